"""The gallery: large photos, and opening a large gallery."""

from __future__ import annotations

import json
import os
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image
from rig.accessibility import App
from rig.apps import RIGHT
from rig.pictures import landscape
from rig.programs import TOTE, wait_until
from rig.x11 import X11Desktop
from Xlib import X

from tools.benchmarks.figures import FRAME, Row, bound, milliseconds, ratio
from tools.benchmarks.probes import QUIET, Command, launch_times, noting_longest_wait

_PHOTO_COUNT = 60
_OUR_THUMBNAILS = "tote/thumbnails-1/[!.]*"
_GTHUMB_THUMBNAILS = "thumbnails/*/*.png"
# Both windows open at the same size, and make all the thumbnails at gThumb's usual 128 by 96 pixels.
_OUR_WINDOW = {"version": 1, "width": 1900, "height": 740, "isMaximized": False, "tileSize": 96, "arrangement": "rows"}
_GTHUMB_WINDOW = "[org/gnome/gthumb/browser]\nwindow-width=1900\nwindow-height=740\n"


def photos(desktop: X11Desktop) -> Iterator[Row]:
    folder = _make_photos(desktop.home / "photos")
    _write(desktop.home / ".local/share/tote/gallery-window.json", json.dumps(_OUR_WINDOW))
    _write(desktop.home / ".config/glib-2.0/settings/keyfile", _GTHUMB_WINDOW)
    ours, peer = [], []
    for _ in range(8):
        ours.append(_time_to_last_thumbnail(desktop, [TOTE, "gallery", folder], _OUR_THUMBNAILS))
        peer.append(_time_to_last_thumbnail(desktop, ["gthumb", folder], _GTHUMB_THUMBNAILS))
    # The first round reads the programs from the disk.
    yield ratio("60 photos of 12 megapixels, from launch to the last thumbnail", ours[1:], "gThumb", peer[1:], 0.5)


def photo_drop(desktop: X11Desktop) -> Iterator[Row]:
    source = desktop.tote("drag", "-A", *_make_photos(desktop.home / "photos").iterdir(), at=RIGHT)
    waits: list[float] = []
    for run in range(5):
        gallery = desktop.tote("gallery", desktop.root / f"{run}.gallery")
        desktop.pick_up(source.at())
        desktop.hover(gallery.at(0.6, 0.5))
        with noting_longest_wait(gallery, waits):
            desktop.button(False)
            _wait_for_thumbnails(desktop, _OUR_THUMBNAILS)
        gallery.program.stop()
        _remove_thumbnails(desktop, _OUR_THUMBNAILS)
    work = "The gallery's longest wait while it imports a drop of those photos"
    yield bound(work, milliseconds(waits), round(2000 * FRAME), "ms")


def _make_photos(folder: Path) -> Path:
    first = landscape(folder / "0.jpg", 5)
    scene = Image.open(first).resize((4000, 3000))
    grain = Image.effect_noise(scene.size, 40).convert("RGB")
    Image.blend(scene, grain, 0.1).save(first, quality=88)
    for index in range(1, _PHOTO_COUNT):
        shutil.copy(first, folder / f"{index}.jpg")
    os.sync()
    return folder


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def _time_to_last_thumbnail(desktop: X11Desktop, command: Command, thumbnails: str) -> float:
    start = time.monotonic()
    program = desktop.launch(command, QUIET)
    _wait_for_thumbnails(desktop, thumbnails)
    seconds = time.monotonic() - start
    program.kill()
    _remove_thumbnails(desktop, thumbnails)
    return seconds


def _wait_for_thumbnails(desktop: X11Desktop, pattern: str) -> None:
    cache = desktop.home / ".cache"
    wait_until(lambda: len(list(cache.glob(pattern))) >= _PHOTO_COUNT, pattern, 120)


def _remove_thumbnails(desktop: X11Desktop, pattern: str) -> None:
    for file in (desktop.home / ".cache").glob(pattern):
        file.unlink()


def large_gallery(desktop: X11Desktop) -> Iterator[Row]:
    large, small = (_make_gallery(desktop.root / f"{count}.gallery", count) for count in (100_000, 100))
    os.sync()
    commands: list[Command] = [[TOTE, "gallery", large], [TOTE, "gallery", small]]
    large_times, small_times = launch_times(desktop, commands, 9, is_ready=_is_full_of_pictures)
    work = "A gallery of 100,000 pictures, from launch to its first screen"
    yield ratio(work, large_times, "100 pictures", small_times, 1.5)
    rounds = [(_time_until_whole(desktop, large), _time_until_whole(desktop, small)) for _ in range(5)]
    large_times, small_times = map(list, zip(*rounds, strict=True))
    yield ratio(
        "The same until all of it is read, and it can be changed", large_times, "100 pictures", small_times, 1.5
    )

    gallery = desktop.tote("gallery", large)
    gallery.wait_for_label(" pictures")
    tiles = gallery.find("Pictures", "list")
    desktop.click(tiles.cells()[0].at())
    while "99999.jpg" not in tiles.names():
        desktop.run("xdotool", "key", "--repeat", 100, "--delay", 16, "Next")
        desktop.settle()
    yield bound("Its peak memory, after paging through all of them", [gallery.program.memory()], 250, "MB")


def _time_until_whole(desktop: X11Desktop, folder: Path) -> float:
    """The header gives the count of pictures only then."""
    start = time.monotonic()
    gallery = App(desktop, desktop.launch([TOTE, "gallery", folder]))
    gallery.wait_for_label(" pictures")
    seconds = time.monotonic() - start
    gallery.program.kill()
    return seconds


def _make_gallery(folder: Path, count: int) -> Path:
    """The pictures are magenta, which nothing else on the screen is."""
    (folder / "images").mkdir(parents=True)
    # A file can have only so many hard links.
    originals = [folder / f"images/{index}.jpg" for index in range(4)]
    for original in originals:
        Image.new("RGB", (900, 600), "magenta").save(original)
    for index in range(len(originals), count):
        os.link(originals[index % len(originals)], folder / f"images/{index}.jpg")
    images = [
        {"url": f"https://example.com/photos/{index}.jpg", "aspectRatio": 1.5, "file": f"images/{index}.jpg"}
        for index in range(count)
    ]
    (folder / "gallery.json").write_text(json.dumps({"version": 1, "images": images}, indent=2))
    return folder


def _is_full_of_pictures(window: Any) -> bool:
    """Whether pictures cover a line down the last column, but for the header bar and the spaces between the rows."""
    size = window.get_geometry()
    line = window.get_image(size.width - 60, 0, 1, size.height, X.ZPixmap, 0xFFFFFFFF).data
    pixels = Image.frombytes("RGB", (1, size.height), bytes(line), "raw", "BGRX")
    covered = sum(red > 240 and green < 16 and blue > 240 for red, green, blue in pixels.getdata())
    return bool(covered > 0.8 * size.height)
