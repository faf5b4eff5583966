"""What `make run` shows where there is no display: real drags, checked, with screenshots. Usage: demo.py FOLDER"""

from __future__ import annotations

import sys
import time
from pathlib import Path

from rig.accessibility import Point
from rig.pictures import landscapes
from rig.programs import wait_for
from rig.x11 import X11Desktop


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with X11Desktop((1400, 720)) as desktop:

        def drag(start: Point, end: Point, name: str) -> None:
            desktop.pick_up(start)
            desktop.hover(end)
            time.sleep(0.5)
            desktop.screenshot(folder / f"{name}.png")
            desktop.button(False)

        tour = desktop.tote("tour")
        drag(tour.find("Red square").at(), tour.find("Drop text here").at(), "hello")
        print("The tour's label shows:", tour.wait_for_label("Hello World").name)
        wait_for(lambda: "Drop text here" in tour.labels(), False)

        desktop.click(tour.find("Places").at())
        places = tour.find("Places", "list")
        drag(places.cell("Prague").at(), places.cell("Ostrava").at(), "places")
        wait_for(lambda: places.names()[:3], ["Brno", "Ostrava", "Prague"])
        print("The tour's table shows:", ", ".join(places.names()[:3]))
        tour.program.stop()

        files = landscapes(desktop.root, 3)
        source, target = desktop.tote("drag", "-a", "-x", "-b", *files), desktop.tote("drop", "--json", at=(520, 40))
        drag(source.at(), target.at(), "terminal")
        assert [item["path"] for item in target.program.records(3)] == [str(file) for file in files]
        assert source.program.status() == 0
        print("tote drop printed:", target.program.output(), sep="\n", end="")
    print(f"There is no display, so these drags ran on a private one. Screenshots: {folder.resolve()}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
