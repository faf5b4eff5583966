"""Measures the gallery with up to 100,000 pictures, for bench.py."""

from __future__ import annotations

import json
import os
import time
from pathlib import Path
from typing import NamedTuple

from rig.accessibility import App
from rig.apps import RIGHT
from rig.pictures import landscape
from rig.x11 import X11Desktop

_SOURCES = 12
_WORDS = ["harbour", "meadow", "Sněžka", "lantern", "orchard"]


class Import(NamedTuple):
    processor_time: float
    longest_wait: float


def make_pictures(folder: Path, count: int) -> list[Path]:
    """Hard links to a few small pictures of mixed shapes, so that the work for each is mostly the gallery's own."""
    sources = [landscape(folder.parent / f"source {index}.jpg", index, 240) for index in range(_SOURCES)]
    folder.mkdir(parents=True)
    files = [folder / f"{_WORDS[index % len(_WORDS)]} {index}.jpg" for index in range(count)]
    for index, file in enumerate(files):
        os.link(sources[index % _SOURCES], file)
    return files


def import_folder(desktop: X11Desktop, pictures: Path, gallery_folder: Path) -> Import:
    """From the drop until the document names every picture, which is when the arrival log goes."""
    os.sync()
    gallery = desktop.tote("gallery", gallery_folder)
    source = desktop.tote("drag", pictures, at=RIGHT)
    window, log = gallery.root.children()[0], gallery_folder / ".tote-arrivals"
    desktop.pick_up(source.at())
    desktop.hover(gallery.at(0.6, 0.5))
    before, longest_wait, has_begun = gallery.program.processor_time, 0.0, False
    desktop.button(False)
    while not has_begun or log.exists():
        asked = time.monotonic()
        assert window.role
        longest_wait = max(longest_wait, time.monotonic() - asked)
        has_begun = has_begun or log.exists()
        time.sleep(0.01)
    spent = gallery.program.processor_time - before
    assert len(json.loads((gallery_folder / "gallery.json").read_text())["images"]) == len(os.listdir(pictures))
    gallery.program.stop()
    source.program.stop()
    return Import(spent, longest_wait)


def search_times(desktop: X11Desktop, gallery: App) -> list[float]:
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
