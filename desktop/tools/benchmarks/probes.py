"""Ways to watch a program from outside, which several benchmarks share."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rig.accessibility import App
from rig.guests import LIBRARY_ENV
from rig.programs import BUILD
from rig.x11 import X11Desktop
from Xlib import X
from Xlib.display import Display

BASELINE = BUILD / "baseline"
# With no screen reader about, a desktop has no accessibility bus.
QUIET = {"GTK_A11Y": "none", **LIBRARY_ENV}

Command = Sequence[str | Path]


def launch_times(
    desktop: X11Desktop, commands: Sequence[Command], runs: int, is_ready: Callable[[Any], bool] = lambda window: True
) -> list[list[float]]:
    """For each command, the times from launch until its window is mapped and `is_ready`.

    The commands take turns, so that a busy moment hits them alike. One round that is not counted fills the caches.
    """
    display = Display(desktop.env["DISPLAY"])
    display.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(runs + 1):
        for command, found in zip(commands, times, strict=True):
            display.sync()
            while display.pending_events():
                display.next_event()
            start = time.monotonic()
            program = desktop.launch(command, QUIET)
            window = _next_mapped_window(display)
            while not is_ready(window):
                program.require_running()
                time.sleep(0.004)
            found.append(time.monotonic() - start)
            program.kill()
            time.sleep(0.1)
    display.close()
    return [found[1:] for found in times]


def _next_mapped_window(display: Display) -> Any:
    while True:
        event = display.next_event()
        if event.type == X.MapNotify:
            return event.window


@contextmanager
def noting_longest_wait(app: App, results: list[float]) -> Iterator[None]:
    """Asks the app's main thread a question every 10 ms, and adds the time of its slowest answer to `results`."""
    window = app.root.children()[0]
    is_over = threading.Event()

    def ask_until_over() -> list[float]:
        waits = []
        while not is_over.wait(0.01):
            asked = time.monotonic()
            assert window.role
            waits.append(time.monotonic() - asked)
        return waits

    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(ask_until_over)
        try:
            yield
        finally:
            is_over.set()
        results.append(max(asking.result()))
