"""How importing and searching grow, up to 100,000 pictures."""

from __future__ import annotations

import json
import os
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from rig.accessibility import App
from rig.apps import RIGHT
from rig.pictures import landscape
from rig.programs import wait_until
from rig.x11 import X11Desktop

from tools.benchmarks.figures import Row, bound, milliseconds, ratio
from tools.benchmarks.probes import noting_longest_wait

# A shared core may be slow for minutes at a time, so the sizes take turns, around the one that is too long to repeat.
_IMPORTS = [1000, 10_000, 1000, 10_000, 100_000, 10_000, 1000, 10_000, 1000]
_SOURCES = 12
_WORDS = ["harbour", "meadow", "Sněžka", "lantern", "orchard"]


def huge_gallery(desktop: X11Desktop) -> Iterator[Row]:
    pictures = {count: desktop.root / f"{count}/pictures" for count in _IMPORTS}
    for count, folder in pictures.items():
        _make_pictures(folder, count)
    costs: dict[int, list[float]] = defaultdict(list)
    waits: dict[int, list[float]] = defaultdict(list)
    galleries: dict[int, Path] = {}
    for run, count in enumerate(_IMPORTS):
        galleries[count] = desktop.root / f"{run}.gallery"
        costs[count].append(_import_folder(desktop, pictures[count], galleries[count], waits[count]))
    yield ratio("Processor time to import 10,000 pictures", costs[10_000], "1,000 pictures", costs[1000], 12)
    yield ratio("The same for 100,000", costs[100_000], "10,000 pictures", costs[10_000], 12)
    yield bound("The gallery's longest wait in the import of 100,000", milliseconds(waits[100_000]), 50, "ms")
    times = _search_times(desktop, desktop.tote("gallery", galleries[100_000]))
    yield bound("Answering a key that is typed in a search of 100,000", milliseconds(times), 100, "ms")


def _make_pictures(folder: Path, count: int) -> None:
    """Hard links to a few small pictures of mixed shapes, so that the work for each is mostly the gallery's own."""
    sources = [landscape(folder.parent / f"source {index}.jpg", index, 240) for index in range(_SOURCES)]
    folder.mkdir(parents=True)
    files = [folder / f"{_WORDS[index % len(_WORDS)]} {index}.jpg" for index in range(count)]
    for index, file in enumerate(files):
        os.link(sources[index % _SOURCES], file)


def _import_folder(desktop: X11Desktop, pictures: Path, gallery_folder: Path, waits: list[float]) -> float:
    """The processor time from the drop until the document names every picture, which is when the arrival log goes."""
    os.sync()
    gallery = desktop.tote("gallery", gallery_folder)
    source = desktop.tote("drag", pictures, at=RIGHT)
    log = gallery_folder / ".tote-arrivals"
    desktop.pick_up(source.at())
    desktop.hover(gallery.at(0.6, 0.5))
    before = gallery.program.processor_time
    with noting_longest_wait(gallery, waits):
        desktop.button(False)
        wait_until(log.exists, "the import to begin")
        wait_until(lambda: not log.exists(), "the import to end", 600)
    spent = gallery.program.processor_time - before
    assert len(json.loads((gallery_folder / "gallery.json").read_text())["images"]) == len(os.listdir(pictures))
    gallery.program.stop()
    source.program.stop()
    return spent


def _search_times(desktop: X11Desktop, gallery: App) -> list[float]:
    """From each key until the header has the new count and the main thread is idle. Each key changes the count."""
    subtitle = gallery.wait_for_label(" pictures")
    desktop.press("ctrl+f")
    times = []
    for query in ["or", "an", "sn", "me", "er"]:
        for key in [*query, "backspace"]:
            desktop.pause(0.5)
            before, start = subtitle.name, time.monotonic()
            desktop.key(key, True)
            desktop.key(key, False)
            while subtitle.name == before:
                time.sleep(0.002)
            while gallery.program.is_busy:
                time.sleep(0.001)
            times.append(time.monotonic() - start)
        desktop.press("backspace")
    return times
