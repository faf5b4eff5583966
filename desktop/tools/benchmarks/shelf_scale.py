"""How the shelf's work grows, up to 100,000 items."""

from __future__ import annotations

import os
import shutil
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rig.accessibility import App
from rig.apps import RIGHT
from rig.programs import BUILD, wait_until
from rig.shelves import command, folder, saved
from rig.x11 import X11Desktop

from tools.benchmarks.figures import Row, bound, milliseconds, ratio
from tools.benchmarks.probes import noting_longest_wait

_PATIENCE = 300


class Runs:
    """What each step took in each run, and the slowest answer of the shelf's main thread during it."""

    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.longest_waits: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(self, step: str) -> Iterator[None]:
        start = time.monotonic()
        yield
        self.seconds[step].append(time.monotonic() - start)


def huge_shelf(desktop: X11Desktop) -> Iterator[Row]:
    small, large, huge = Runs(), Runs(), Runs()
    # Files in a temporary folder would be copied as well.
    with tempfile.TemporaryDirectory(dir=BUILD) as place:
        files = _make_files(Path(place), 100_000)
        # A shared core may be slow for minutes at a time, so the sizes take turns.
        for _ in range(3):
            for runs, count in ((small, 1000), (large, 10_000), (huge, 100_000)):
                _measure(desktop, files[:count], runs)
    for step, work in (
        ("add", "`tote shelf add` of 10,000 files"),
        ("list", "`tote shelf list --json` of 10,000"),
        ("open", "Opening a shelf of 10,000"),
        ("drop", "A drop of 10,000 files on the shelf"),
    ):
        yield ratio(work, large.seconds[step], "1,000 files", small.seconds[step], 12)
        yield ratio("The same for 100,000", huge.seconds[step], "10,000 files", large.seconds[step], 12)
    for step, work in (
        ("add", "while a script adds 100,000"),
        ("drop", "in a drop of 100,000"),
        ("edit", "as the user searches them, removes one and undoes that"),
        ("lift", "as they are all lifted"),
    ):
        yield bound(f"The shelf's longest wait {work}", milliseconds(huge.longest_waits[step]), 250, "ms")


def _make_files(place: Path, count: int) -> list[Path]:
    files = [place / f"{'report' if index % 100 else 'minutes'} {index}.txt" for index in range(count)]
    for file in files:
        file.touch()
    os.sync()
    return files


def _measure(desktop: X11Desktop, files: list[Path], runs: Runs) -> None:
    (names := desktop.root / "names").write_text("".join(f"{file}\n" for file in files))
    _add_by_script(desktop, names, len(files), runs)
    shelf = _open(desktop, len(files), runs)
    _edit_and_lift(shelf, len(files), runs)
    _discard(shelf)
    _drop(desktop, names, len(files), runs)


def _wait_for_count(shelf: App, count: int) -> None:
    wait_until(lambda: f"Drag all {count}" in shelf.labels(), f"{count} rows", _PATIENCE)


def _discard(shelf: App) -> None:
    shelf.program.kill()
    shutil.rmtree(folder(shelf.desktop))


def _add_by_script(desktop: X11Desktop, names: Path, count: int, runs: Runs) -> None:
    """Adding is over when the running shelf has saved the items, and so deleted the letter."""
    shelf = desktop.tote("shelf")
    with noting_longest_wait(shelf, runs.longest_waits["add"]), runs.timing("add"), names.open() as stdin:
        command(desktop, "add", "-I", stdin=stdin)
        while any((folder(desktop) / "inbox").iterdir()):
            time.sleep(0.002)
    with runs.timing("list"):
        assert command(desktop, "list", "--json").count("\n") == count
    shelf.program.stop()


def _open(desktop: X11Desktop, count: int, runs: Runs) -> App:
    with runs.timing("open"):
        shelf = desktop.tote("shelf")
        _wait_for_count(shelf, count)
    return shelf


def _edit_and_lift(shelf: App, count: int, runs: Runs) -> None:
    desktop = shelf.desktop
    desktop.click(shelf.find("Shelf", "list").cells()[0].at())
    with noting_longest_wait(shelf, runs.longest_waits["edit"]):
        desktop.press("delete")
        _wait_for_count(shelf, count - 1)
        desktop.press("ctrl+z")
        _wait_for_count(shelf, count)
        desktop.press(*"minutes")
        _wait_for_count(shelf, count // 100)
        desktop.press("esc")
        _wait_for_count(shelf, count)
    with noting_longest_wait(shelf, runs.longest_waits["lift"]):
        desktop.pick_up(shelf.find("Drag everything").at())
        desktop.hover(RIGHT)
        desktop.press("esc")
        desktop.button(False)


def _drop(desktop: X11Desktop, names: Path, count: int, runs: Runs) -> None:
    """Its cost is the shelf's processor time from the drag's start until the items are saved."""
    shelf = desktop.tote("shelf")
    with names.open() as stdin:
        source = desktop.tote("drag", "-A", "-I", at=RIGHT, stdin=stdin)
    wait_until(lambda: f"{count} files" in source.labels(), "the source", _PATIENCE)
    document = folder(desktop) / "shelf.json"
    before = shelf.program.processor_time
    with noting_longest_wait(shelf, runs.longest_waits["drop"]):
        desktop.pick_up(source.at())
        desktop.hover(shelf.at())
        desktop.button(False)
        wait_until(lambda: document.read_bytes().count(b'"original"') == count, "the save", _PATIENCE)
    runs.seconds["drop"].append(shelf.program.processor_time - before)
    assert len(saved(desktop)) == count
    source.program.kill()
    _discard(shelf)
