"""Watches one line of the screen as fast as Xvfb gives it, which is many times for each frame."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby

from Xlib import X
from Xlib.display import Display

from rig.xvfb import XvfbDesktop

Colour = tuple[int, int, int]
Line = list[Colour]


@contextmanager
def filming(desktop: XvfbDesktop, y: float) -> Iterator[list[Line]]:
    """Gives a list that fills with each new look of the line."""
    looks: list[bytes] = []
    lines: list[Line] = []
    is_over = threading.Event()

    def watch() -> None:
        with closing(Display(desktop.server)) as display:
            while not is_over.wait(0.002):
                look = display.screen().root.get_image(0, round(y), desktop.size[0], 1, X.ZPixmap, 0xFFFFFFFF).data
                if looks[-1:] != [look]:
                    looks.append(look)

    camera = threading.Thread(target=watch)
    camera.start()
    try:
        yield lines
    finally:
        is_over.set()
        camera.join()
    lines += [list(zip(look[2::4], look[1::4], look[0::4], strict=True)) for look in looks]


def stretches(line: Line, matches: Callable[[Colour], bool]) -> list[range]:
    """Where the line has a colour."""
    groups = [list(run) for is_match, run in groupby(range(len(line)), lambda x: matches(line[x])) if is_match]
    return [range(run[0], run[-1] + 1) for run in groups]
