"""Large transfers between two apps, on X11 and on Wayland."""

from __future__ import annotations

import mmap
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from rig.accessibility import App
from rig.apps import fixture
from rig.desktop import Desktop
from rig.wayland import WestonDesktop
from rig.x11 import X11Desktop

from tools.benchmarks.figures import Row, bound, ratio
from tools.benchmarks.probes import BASELINE

_MADV_POPULATE_WRITE = 23
_LARGE_FILE_MEGABYTES = 2048
_MAKER = f"dd if=/dev/zero bs=1M count={_LARGE_FILE_MEGABYTES} status=none"
# A provider's handler must finish its file before anything is sent. The second peer need not, so it writes only once.
_MADE_AND_PIPED = f"{_MAKER} of=made.bin && cat made.bin | cat >piped.bin"
_MADE_IN_THE_PIPE = f"{_MAKER} | cat >piped.bin"


def transfer(x11: X11Desktop) -> Iterator[Row]:
    for name, desktop in _both_servers(x11):
        tote = fixture(desktop, "source", "bytes", "200", at=(20, 40)), fixture(desktop, "sink", at=(500, 40))
        gdk = desktop.open([BASELINE, "send", "200"], (1000, 40)), desktop.open([BASELINE, "receive"], (1500, 40))
        ours, peer = [], []
        for _ in range(15):
            ours.append(_time_of_drop(*tote, megabytes=200))
            peer.append(_time_of_drop(*gdk, megabytes=200))
        yield ratio(f"200 MB on {name}", ours, "GDK alone", peer, 0.8)


def large_file(x11: X11Desktop) -> Iterator[Row]:
    for name, desktop in _both_servers(x11):
        source = fixture(desktop, "source", "made", str(_LARGE_FILE_MEGABYTES), at=(20, 40))
        sink = fixture(desktop, "sink", "file")
        at_rest = [app.program.memory() for app in (source, sink)]
        ours, made_and_piped, made_in_the_pipe = [], [], []
        for _ in range(5):
            ours.append(_time_of_drop(source, sink, _LARGE_FILE_MEGABYTES))
            (desktop.root / "made.bin").unlink()
            shutil.rmtree(desktop.home / ".cache/tote/transfers")
            (desktop.home / ".cache/tote/transfers").mkdir()
            made_and_piped.append(_time_of_script(_MADE_AND_PIPED, desktop.root))
            made_in_the_pipe.append(_time_of_script(_MADE_IN_THE_PIPE, desktop.root))
        work = f"A file of 2 GB made on demand and streamed on {name}"
        yield ratio(work, ours, "A file, and then a pipe", made_and_piped, 1.2)
        yield ratio("The same", ours, "Only a pipe", made_in_the_pipe, 1.2)
        added = sum(app.program.memory() for app in (source, sink)) - sum(at_rest)
        yield bound("Memory that those transfers add to both apps together", [added], 32, "MB")


def _both_servers(x11: X11Desktop) -> Iterator[tuple[str, Desktop]]:
    yield "X11", x11
    with WestonDesktop() as wayland:
        yield "Wayland", wayland


def _time_of_drop(source: App, sink: App, megabytes: int) -> float:
    """From the drop until the receiver has all the bytes, by the receiver's clock."""
    earlier_drops = len(sink.program.records())
    desktop = source.desktop
    desktop.pick_up(source.at())
    desktop.hover(sink.at())
    _warm_memory(megabytes)
    desktop.button(False)
    # A source that makes a file waits for this sign, or it would have a head start.
    (desktop.root / "dropped").touch()
    record = sink.program.records(earlier_drops + 1, 120)[-1]
    assert record["bytes"] == megabytes << 20
    time.sleep(0.6)
    return float(record["seconds"])


def _time_of_script(script: str, folder: Path) -> float:
    _warm_memory(_LARGE_FILE_MEGABYTES)
    start = time.monotonic()
    subprocess.run(["sh", "-c", script], cwd=folder, check=True)
    seconds = time.monotonic() - start
    assert (folder / "piped.bin").stat().st_size == _LARGE_FILE_MEGABYTES << 20
    for file in folder.glob("*.bin"):
        file.unlink()
    return seconds


def _warm_memory(megabytes: int) -> None:
    """A virtual machine gives memory that lies unused back to its host, and getting it again can take longer than the
    transfer. So every contestant starts just after the memory for a few copies has been in use."""
    with mmap.mmap(-1, 3 * megabytes << 20, flags=mmap.MAP_PRIVATE) as memory:
        # The host takes memory back in huge pages.
        memory.madvise(mmap.MADV_HUGEPAGE)
        memory.madvise(_MADV_POPULATE_WRITE)
