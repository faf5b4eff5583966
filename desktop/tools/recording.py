"""Remakes the README's recording and the guides' pictures from live drags. Usage: recording.py FOLDER"""

from __future__ import annotations

import sys
import time
from pathlib import Path

from PIL import Image
from rig.accessibility import Point
from rig.desktop import path
from rig.pictures import landscapes
from rig.programs import wait_until
from rig.shelves import DockedShelf, command
from rig.wayland import WestonDesktop
from rig.x11 import X11Desktop


def record_gallery(desktop: WestonDesktop, file: Path) -> None:
    frames: list[Image.Image] = []

    def film(count: int) -> None:
        frames.extend(desktop.picture().resize((980, 518), Image.Resampling.LANCZOS) for _ in range(count))

    def drag(start: Point, *stops: Point) -> None:
        desktop.pick_up(start)
        for stop in stops:
            for point in path(desktop.pointer, stop, 9):
                desktop.move(*point)
                film(1)
            film(4)
        desktop.button(False)
        film(9)

    pictures = landscapes(desktop.root / "photos", 13)
    gallery = desktop.tote("gallery", desktop.root / "Hills.gallery", at=(8, 8))
    desktop.press("ctrl+minus")
    source = desktop.tote("drag", "-a", "-b", "-W", "280", *pictures, at=(1090, 120))
    film(5)
    drag(source.at(0.5, 0.3), gallery.at(0.6, 0.4))
    tiles = gallery.find("Pictures", "list")
    desktop.click(tiles.cell(pictures[0].name).at())
    time.sleep(0.5)
    drag(tiles.cell(pictures[0].name).at(), tiles.at(0.62, 0.1), tiles.at(0.4, 0.5))
    with desktop.holding("ctrl"):
        for index in (2, 3):
            desktop.click(tiles.cell(pictures[index].name).at())
    time.sleep(0.5)
    drag(tiles.cell(pictures[2].name).at(), gallery.find("Trash").at())
    film(8)
    # Only key frames, or what moves would leave traces.
    frames[0].save(file, save_all=True, append_images=frames[1:], duration=90, loop=0, quality=60, kmax=1)
    gallery.program.stop()
    source.program.stop()


def photograph_tour(desktop: WestonDesktop, folder: Path) -> None:
    drags = {
        "hello": ("Red square", "Text field"),
        "person": ("Ada Lovelace, 27", "Drop a person here"),
        "previews": ("Star", "Jar: 0"),
        "planner": ("Translate", "Test on Wayland"),
    }
    for page, (start, end) in drags.items():
        tour = desktop.tote("tour", page, at=(8, 8))
        points = tour.find(start).at(), tour.find(end).at(0.6, 0.4)
        desktop.pick_up(points[0])
        desktop.hover(points[1])
        time.sleep(0.6)
        x, y, width, height = tour.frame
        desktop.picture().crop((x + 214, y + 12, x + width - 12, y + height - 12)).save(
            folder / f"{page}.webp", quality=88
        )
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
        photograph_tour(weston, images)
    with X11Desktop((860, 540)) as x11:
        photograph_shelf(x11, images / "shelf.webp")
