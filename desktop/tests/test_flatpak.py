"""`make test-packages`: the gallery and the shelf under Flatpak, on the stand-in runtime. It needs root."""

import json
import sys

import pytest
from rig.apps import PEERS, RIGHT, wait_until_drawn
from rig.flatpak import flatpak_host
from rig.pictures import landscape
from rig.programs import ROOT, wait_for, wait_until
from rig.web import Site
from test_gallery import names
from test_packaging import output

pytestmark = pytest.mark.slow

GALLERY = ("flatpak", "run", "org.tote.Gallery")
SHELF = ("flatpak", "run", "org.tote.Shelf")


@pytest.fixture(scope="module", autouse=True)
def installed():
    output("scripts/build-flatpak", "--stand-in", "--prebuilt", cwd=ROOT)


@pytest.fixture
def host(desktop):
    with flatpak_host(desktop) as host:
        yield host


def peer(host, name, *arguments):
    """A stock GTK or Qt program, outside the sandbox."""
    return host.open(sys.executable, PEERS / f"{name}_peer.py", *arguments, at=RIGHT)


def start(host, *argv):
    wait_until_drawn(app := host.open(*argv))
    return app


def drop_on(host, app, name, *arguments):
    source = peer(host, name, *arguments)
    host.desktop.drag(source.at(), app.at(0.7, 0.7))
    return source


def received(host, point, name):
    """Drags from a point to a program outside, and returns the content of the one file that it gets."""
    target = peer(host, "gtk", "take-files") if name == "gtk" else peer(host, "qt")
    host.desktop.drag(point, target.at())
    (path,) = target.program.records(1)[0]["paths" if name == "gtk" else "urls"]
    target.program.stop()
    return host.path(path).read_bytes()


def shelved(host):
    return [json.loads(line)["name"] for line in host.run(*SHELF, "list", "--json").output().splitlines()]


def wait_for_gallery(folder):
    return wait_until(lambda: next(folder.glob("*/gallery.json"), None), "a gallery").parent


def test_the_shelf_takes_a_file_that_it_cannot_see_and_gives_it_back_after_a_restart(desktop, host):
    (file := desktop.home / "é secret.txt").write_text("for your eyes")
    assert "No such file" in host.run(*SHELF, "add", file).errors()
    shelf = start(host, *SHELF)
    source = drop_on(host, shelf, "gtk", "file", file)
    wait_for(lambda: shelved(host), [file.name])
    source.program.stop()
    shelf.program.stop()

    shelf = start(host, *SHELF)
    for name in ("gtk", "qt"):
        assert received(host, shelf.at(0.5, 0.93), name) == b"for your eyes"


def test_the_gallery_takes_a_file_and_a_download_and_gives_a_file(desktop, host):
    (pictures := desktop.home / "Obrázky").mkdir()
    (desktop.home / ".config/user-dirs.dirs").write_text('XDG_PICTURES_DIR="$HOME/Obrázky"\n')
    picture = landscape(desktop.home / "hill.png", 0, 240)
    gallery = start(host, *GALLERY)
    source = drop_on(host, gallery, "gtk", "file", picture)
    folder = wait_for_gallery(pictures / "Galleries")
    wait_for(lambda: names(folder), ["hill.png"])
    source.program.stop()

    with Site({"/far.png": landscape(desktop.home / "far.png", 1, 240).read_bytes()}) as site:
        source = drop_on(host, gallery, "gtk", "offer", "text/uri-list", f"{site.url}/far.png\r\n")
        wait_for(lambda: names(folder), ["hill.png", "far.png"])
    source.program.stop()

    first_tile = gallery.frame.x + 330, gallery.frame.y + 130
    for name in ("gtk", "qt"):
        assert received(host, first_tile, name) == picture.read_bytes()


@pytest.mark.once
def test_a_user_with_no_pictures_folder_still_keeps_the_gallery(desktop, host):
    drop_on(host, start(host, *GALLERY), "gtk", "file", landscape(desktop.home / "hill.png", 0, 240))
    folder = wait_for_gallery(desktop.home / ".var/app/org.tote.Gallery/Pictures/Galleries")
    wait_for(lambda: names(folder), ["hill.png"])


@pytest.mark.once
@pytest.mark.parametrize("place", ["~", "/tmp", "/home/nobody"])
def test_no_gallery_is_made_where_it_would_be_lost(desktop, host, place):
    refused = host.run(*GALLERY, f"{place.replace('~', str(desktop.home))}/Lost.gallery")
    assert refused.status() == 2 and "the sandbox does not reach" in refused.errors()


@pytest.mark.once
def test_a_source_that_skips_the_portal_needs_a_grant(desktop, host):
    (file := desktop.home / "plain.txt").write_text("words")
    offer = ("gtk", "offer", "text/uri-list", f"{file.as_uri()}\r\n")
    shelf = start(host, *SHELF)
    drop_on(host, shelf, *offer).program.expect("deletes")
    desktop.pause(1); desktop.screenshot(ROOT / ".build/nogrant.png")
    assert shelved(host) == []
    shelf.program.stop()

    assert host.run("flatpak", "run", "--filesystem=home:ro", "org.tote.Shelf", "add", file).status() == 0
    assert shelved(host) == [file.name]
