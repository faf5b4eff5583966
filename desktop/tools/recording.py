"""Remakes the README's recordings and the guides' pictures from live drags. Usage: recording.py FOLDER"""

from __future__ import annotations

import sys
import time
from pathlib import Path

from PIL import Image, ImageOps
from rig.accessibility import App, Point
from rig.desktop import Desktop, path
from rig.guests import LIBRARY_ENV, PYTHON
from rig.pictures import landscapes
from rig.programs import wait_until
from rig.readme import readme_blocks
from rig.shelves import DockedShelf, command
from rig.wayland import WestonDesktop
from rig.x11 import X11Desktop

Area = tuple[float, float, float, float]


class Recording:
    """Takes pictures of a part of the screen while it plays drags."""

    def __init__(self, desktop: Desktop, area: Area, scale: float = 1) -> None:
        self.desktop = desktop
        self.area = area
        self.scale = scale
        self.frames: list[Image.Image] = []

    def film(self, count: int) -> None:
        for _ in range(count):
            frame = self.desktop.picture().crop(self.area)
            self.frames.append(ImageOps.scale(frame, self.scale, Image.Resampling.LANCZOS))

    def drag(self, start: Point, *stops: Point) -> None:
        self.desktop.pick_up(start)
        for stop in stops:
            for point in path(self.desktop.pointer, stop, 9):
                self.desktop.move(*point)
                self.film(1)
            self.film(4)
        self.desktop.button(False)
        self.film(9)

    def save(self, file: Path, quality: int) -> None:
        first, *later = self.frames
        # Only key frames, or what moves would leave traces.
        first.save(file, save_all=True, append_images=later, duration=90, loop=0, quality=quality, kmax=1)


def record_gallery(desktop: WestonDesktop, file: Path) -> None:
    recording = Recording(desktop, (0, 0, *desktop.size), scale=0.7)
    pictures = landscapes(desktop.root / "photos", 13)
    gallery = desktop.tote("gallery", desktop.root / "Hills.gallery", at=(8, 8))
    desktop.press("ctrl+minus")
    source = desktop.tote("drag", "-a", "-b", "-W", "280", *pictures, at=(1090, 120))
    recording.film(5)
    recording.drag(source.at(0.5, 0.3), gallery.at(0.6, 0.4))
    tiles = gallery.find("Pictures", "list")
    desktop.click(tiles.cell(pictures[0].name).at())
    time.sleep(0.5)
    recording.drag(tiles.cell(pictures[0].name).at(), tiles.at(0.62, 0.1), tiles.at(0.4, 0.5))
    with desktop.holding("ctrl"):
        for index in (2, 3):
            desktop.click(tiles.cell(pictures[index].name).at())
    time.sleep(0.5)
    recording.drag(tiles.cell(pictures[2].name).at(), gallery.find("Trash").at())
    recording.film(8)
    recording.save(file, quality=60)
    gallery.program.stop()
    source.program.stop()


def record_python_example(desktop: WestonDesktop, file: Path) -> None:
    program = desktop.root / "fruit.py"
    program.write_text(readme_blocks("python")[0])
    app = desktop.open([PYTHON, program], (40, 24), env=LIBRARY_ENV)
    x, y, width, height = app.frame
    recording = Recording(desktop, (x - 24, y - 12, x + width + 24, y + height + 12))
    recording.film(5)
    for name, place in (("Apple", "Pear"), ("Plum", "Cherry")):
        recording.drag(app.find(name, "label").at(0.6, 0.5), app.find(place, "label").at(0.63, 0.5))
    recording.save(file, quality=80)
    app.program.stop()


def record_planner(desktop: WestonDesktop, file: Path) -> None:
    tour = desktop.tote("tour", "planner", at=(8, 8))
    left, top, right, _ = page_area(tour)
    recording = Recording(desktop, (left, top + 48, right, top + 400))
    recording.film(5)
    for card, place in (("Translate", "Test on Wayland"), ("Answer the translators", "Sketch the icon")):
        recording.drag(tour.find(card).at(), tour.find(place).at(0.6, 0.4))
    recording.save(file, quality=70)
    tour.program.stop()


def page_area(tour: App) -> Area:
    """The tour's window without its sidebar and its shadow."""
    x, y, width, height = tour.frame
    return x + 214, y + 12, x + width - 12, y + height - 12


def photograph_tour(desktop: WestonDesktop, folder: Path) -> None:
    drags = {
        "hello": ("Red square", "Text field"),
        "person": ("Ada Lovelace, 27", "Drop a person here"),
        "previews": ("Star", "Jar: 0"),
    }
    for page, (start, end) in drags.items():
        tour = desktop.tote("tour", page, at=(8, 8))
        points = tour.find(start).at(), tour.find(end).at(0.6, 0.4)
        desktop.pick_up(points[0])
        desktop.hover(points[1])
        time.sleep(0.6)
        desktop.picture().crop(page_area(tour)).save(folder / f"{page}.webp", quality=88)
        desktop.button(False)
        tour.program.stop()


def photograph_shelf(desktop: X11Desktop, file: Path) -> None:
    desktop.launch(["xcompmgr"])
    pictures = landscapes(desktop.home / "photos", 4)
    command(desktop, "add", pictures[0], "--text", "Meet at the north gate at ten", "https://example.com/trails")
    source = desktop.tote("drag", "-b", *pictures[1:], at=(40, 150))
    shelf = DockedShelf(desktop)
    desktop.pick_up(source.at(0.3, 0.5))
    desktop.hover(source.at(1.1, 0.5))
    frame = wait_until(lambda: shelf.frame, "the shelf")
    desktop.hover(frame.at(0.3, 0.4))
    time.sleep(0.8)
    desktop.picture().save(file, quality=88)
    desktop.button(False)


if __name__ == "__main__":
    images = Path(sys.argv[1])
    images.mkdir(parents=True, exist_ok=True)
    with WestonDesktop((1400, 740)) as weston:
        record_gallery(weston, images / "gallery.webp")
        record_python_example(weston, images / "fruit.webp")
        record_planner(weston, images / "planner.webp")
        photograph_tour(weston, images)
    with X11Desktop((860, 540)) as x11:
        photograph_shelf(x11, images / "shelf.webp")
