"""`make soak`: many real drags and many kills."""

import json
import os
import random
import subprocess
import time
from pathlib import Path

import pytest
from rig.apps import RIGHT, fixture
from rig.pictures import landscapes
from rig.programs import TOTE, wait_for, wait_until
from rig.shelves import saved
from test_gallery import make_gallery, names, tiles

pytestmark = pytest.mark.slow
DRAGS, KILLS = int(os.environ.get("TOTE_SOAK_DRAGS", 1000)), int(os.environ.get("TOTE_SOAK_KILLS", 200))


def holdings(desktop, apps, role):
    app = apps[role]
    windows = (
        desktop.run("xwininfo", "-root", "-tree").count("\n")
        if desktop.name == "x11"
        else desktop.scene().count("View ")
    )
    files = len(list((desktop.home / role / "tote/transfers").glob("*")))
    return {"descriptors": len(list(Path(f"/proc/{app.program.pid}/fd").iterdir())), "windows": windows, "files": files}


@pytest.mark.parametrize("survivor", ["source", "sink"])
def test_drags_with_peers_killed_at_random_leave_nothing_behind(desktop, survivor):
    chance = random.Random(1)
    caches = {role: {"XDG_CACHE_HOME": str(desktop.home / role)} for role in ("source", "sink")}
    start = {
        "source": lambda: fixture(desktop, "source", "bytes", "3", at=(20, 40), env=caches["source"]),
        "sink": lambda: fixture(desktop, "sink", "file", at=(400, 40), env=caches["sink"]),
    }
    apps = {role: begin() for role, begin in start.items()}
    victim = "sink" if survivor == "source" else "source"
    ends = apps["source"].at(), apps["sink"].at()

    def drag(kill_at=None):
        delivered = apps["sink"].program.output().count('"bytes"')
        steps = [
            lambda: desktop.pick_up(ends[0], 0.004),
            lambda: desktop.hover(ends[1], 0.01),
            lambda: desktop.button(False),
        ]
        for index, step in enumerate(steps):
            step()
            if index == kill_at:
                apps[victim].program.kill()
        if kill_at is None:
            wait_for(lambda: apps["sink"].program.output().count('"bytes"'), delivered + 1)
        else:
            apps[victim] = start[victim]()
            wait_for(lambda: len(apps["sink"].root.children()), 1)

    for _ in range(10):
        drag()
    time.sleep(1)
    before, memory = holdings(desktop, apps, survivor), apps[survivor].program.memory("VmRSS")
    for _ in range(DRAGS // 4):
        drag(chance.randrange(3) if chance.random() < 0.06 else None)
    drag()
    wait_for(lambda: {name: n for name, n in holdings(desktop, apps, survivor).items() if n > before[name]}, {})
    assert apps[survivor].program.memory("VmRSS") < memory + 24
    # A killed sink can't remove a file that it had been handed, but it leaves no parts.
    assert {file.stat().st_size for file in desktop.home.glob("sink/tote/transfers/*/*")} <= {3 << 20}


@pytest.mark.once
def test_a_gallery_that_is_killed_in_mid_change_holds_all_that_was_saved(desktop):
    chance, folder = random.Random(2), make_gallery(desktop.home / "A.gallery", 3)
    source = desktop.tote("drag", "-A", *landscapes(desktop.home / "new", 4), at=RIGHT)
    for _ in range(KILLS // 2):
        gallery = desktop.tote("gallery", folder)
        wait_until(tiles(gallery).names, "the document to open")
        desktop.drag(source.at(), gallery.at(0.6, 0.3), 0.005)
        time.sleep(chance.uniform(0, 0.4))
        seen = set(names(folder))
        gallery.program.kill()
        assert seen <= set(names(folder)) and all(
            (folder / "images" / name).stat().st_size > 1000 for name in names(folder)
        )
    assert len(names(folder)) > 3


@pytest.mark.once
def test_a_shelf_that_is_killed_in_mid_change_holds_all_that_it_was_given(desktop):
    chance, given = random.Random(3), []
    for index in range(KILLS // 2):
        shelf = desktop.tote("shelf")
        (file := desktop.home / f"{index}.txt").write_text("x")
        subprocess.run([TOTE, "shelf", "add", file], env=desktop.env, check=True)
        given.append(file.name)
        time.sleep(chance.uniform(0, 0.03))
        shelf.program.kill()
        assert saved(desktop) == given[: len(saved(desktop))]
    desktop.tote("shelf")
    wait_for(lambda: saved(desktop), given)
    assert json.loads((desktop.home / ".local/share/tote/shelf/shelf.json").read_text())["version"] == 1
