"""Measures the shelf with up to 100,000 items, for bench.py."""

from __future__ import annotations

import os
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rig.accessibility import App, Node
from rig.apps import RIGHT
from rig.programs import wait_until
from rig.shelves import command, folder, saved
from rig.x11 import X11Desktop

_PATIENCE = 300


class Run:
    """What each step took, and the slowest answer of the shelf's main thread during it."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}
        self.longest_waits: dict[str, float] = {}

    @contextmanager
    def timing(self, step: str) -> Iterator[None]:
        start = time.monotonic()
        yield
        self.seconds[step] = time.monotonic() - start

    @contextmanager
    def asking(self, step: str, window: Node) -> Iterator[None]:
        waits, is_over = [0.0], threading.Event()

        def ask() -> None:
            while not is_over.wait(0.01):
                asked = time.monotonic()
                assert window.role
                waits.append(time.monotonic() - asked)

        asker = threading.Thread(target=ask)
        asker.start()
        try:
            yield
        finally:
            is_over.set()
            asker.join()
        self.longest_waits[step] = max(waits)


def make_files(place: Path, count: int) -> list[Path]:
    files = [place / f"{'report' if index % 100 else 'minutes'} {index}.txt" for index in range(count)]
    for file in files:
        file.touch()
    os.sync()
    return files


def measure(desktop: X11Desktop, files: list[Path]) -> Run:
    run = Run()
    (names := desktop.root / "names").write_text("".join(f"{file}\n" for file in files))
    _add_by_script(desktop, names, len(files), run)
    shelf = _open(desktop, len(files), run)
    _edit_and_lift(shelf, len(files), run)
    _discard(shelf)
    _drop(desktop, names, len(files), run)
    return run


def _wait_for_count(shelf: App, count: int) -> None:
    wait_until(lambda: f"Drag all {count}" in shelf.labels(), f"{count} rows", _PATIENCE)


def _discard(shelf: App) -> None:
    shelf.program.kill()
    shutil.rmtree(folder(shelf.desktop))


def _add_by_script(desktop: X11Desktop, names: Path, count: int, run: Run) -> None:
    """Adding is over when the running shelf has saved the items, and so deleted the letter."""
    shelf = desktop.tote("shelf")
    with run.asking("add", shelf.root.children()[0]), run.timing("add"), names.open() as stdin:
        command(desktop, "add", "-I", stdin=stdin)
        while any((folder(desktop) / "inbox").iterdir()):
            time.sleep(0.002)
    with run.timing("list"):
        assert command(desktop, "list", "--json").count("\n") == count
    shelf.program.stop()


def _open(desktop: X11Desktop, count: int, run: Run) -> App:
    with run.timing("open"):
        shelf = desktop.tote("shelf")
        _wait_for_count(shelf, count)
    return shelf


def _edit_and_lift(shelf: App, count: int, run: Run) -> None:
    desktop, window = shelf.desktop, shelf.root.children()[0]
    desktop.click(shelf.find("Shelf", "list").cells()[0].at())
    with run.asking("edit", window):
        desktop.press("delete")
        _wait_for_count(shelf, count - 1)
        desktop.press("ctrl+z")
        _wait_for_count(shelf, count)
        desktop.press(*"minutes")
        _wait_for_count(shelf, count // 100)
        desktop.press("esc")
        _wait_for_count(shelf, count)
    with run.asking("lift", window):
        desktop.pick_up(shelf.find("Drag everything").at())
        desktop.hover(RIGHT)
        desktop.press("esc")
        desktop.button(False)


def _drop(desktop: X11Desktop, names: Path, count: int, run: Run) -> None:
    """Its cost is the shelf's processor time from the drag's start until the items are saved."""
    shelf = desktop.tote("shelf")
    with names.open() as stdin:
        source = desktop.tote("drag", "-A", "-I", at=RIGHT, stdin=stdin)
    wait_until(lambda: f"{count} files" in source.labels(), "the source", _PATIENCE)
    document = folder(desktop) / "shelf.json"
    before = shelf.program.processor_time
    with run.asking("drop", shelf.root.children()[0]):
        desktop.pick_up(source.at())
        desktop.hover(shelf.at())
        desktop.button(False)
        wait_until(lambda: document.read_bytes().count(b'"original"') == count, "the save", _PATIENCE)
    run.seconds["drop"] = shelf.program.processor_time - before
    assert len(saved(desktop)) == count
    source.program.kill()
    _discard(shelf)
