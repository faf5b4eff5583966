"""Mutter, GNOME's compositor, in a window. Unlike the headless one it has screenshots and Xwayland, but no touch."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from rig.accessibility import Rect
from rig.nested import Addresses, NestedDesktop
from rig.programs import Program, wait_until

_SETTINGS = """[org/gnome/mutter]
overlay-key=''
check-alive-timeout=uint32 0
[org/gnome/desktop/wm/keybindings]
always-on-top=['F12']
"""
_TALLEST_TOOLTIP = 60


class WindowLog:
    """Mutter tells of its windows only in its debug log, which names no process."""

    def __init__(self, file: Path) -> None:
        self.frames: dict[str, Rect] = {}
        self.bottom_to_top: list[str] = []
        self._file = file
        self._read = 0
        self._constrained = ""

    def catch_up(self) -> None:
        with self._file.open("rb") as log:
            log.seek(self._read)
            news = log.read().rpartition(b"\n")[0]
        self._read += len(news)
        for line in news.decode(errors="replace").splitlines():
            self._learn(line)

    def _learn(self, line: str) -> None:
        if match := re.search(r"Constraining (\w+).* in move", line):
            self._constrained = match[1]
        elif match := re.search(r"current is (-?\d+),(-?\d+) \+?(\d+)[,x](\d+) after", line):
            self.frames[self._constrained] = Rect(*map(int, match.groups()))
        elif "Bottom to top" in line:
            self.bottom_to_top = []
        elif match := re.search(r"STACK: +\d+:\d+ - (\w+)", line):
            self.bottom_to_top.append(match[1])


class GnomeDesktop(NestedDesktop):
    name = "mutter"
    _log: WindowLog | None = None

    def _start_compositor(self) -> Addresses:
        run = Path(self.env["XDG_RUNTIME_DIR"])
        settings = self.home / ".config/glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text(_SETTINGS)
        env = {"MUTTER_DEBUG_DUMMY_MODE_SPECS": "{}x{}".format(*self.size), "MUTTER_DEBUG": "geometry,stack"}
        self._launch_compositor(["mutter", "--nested", "--wayland", "--sm-disable", "--wayland-display=gnome"], env)
        self._owners: dict[str, Program] = {}
        self._log = WindowLog(self.compositor.stderr)
        display = self.compositor.expect(r"Using public X11 display (:\d+)", 90)[1]
        self.wait_for_name("org.gnome.Mutter.DisplayConfig")
        self.env["XAUTHORITY"] = str(next(run.glob(".mutter-Xwaylandauth.*")))
        return Addresses(run / "gnome", display)

    def launch(
        self,
        argv: Sequence[str | bytes | Path],
        env: Mapping[str, str] | None = None,
        works_in_threads: bool = False,
        **options: Any,
    ) -> Program:
        self._frames_by_owner()
        return super().launch(argv, env, works_in_threads, **options)

    def geometry(self, program: Program) -> Rect | None:
        frames = [frame for owner, frame in self._frames_by_owner() if owner is program]
        # The log tells a tooltip from a window only by its size.
        windows = frames[:1] + [frame for frame in frames[1:] if frame.height > _TALLEST_TOOLTIP]
        return windows[-1] if windows else None

    def place(self, program: Program, x: int, y: int) -> Rect:
        def moved() -> Rect | None:
            program.require_running()
            before = self.geometry(program)
            self.pause(0.1)  # The log may end in the middle of a window's first placement.
            frame = self.geometry(program)
            if frame != before:
                return None
            if frame and abs(frame.x - x) < 3 and abs(frame.y - y) < 3:
                return frame
            if frame:
                self._pull(frame, x, y)
            return None

        return wait_until(moved, f"the window of {program.stdout.stem}", 60)

    def keep_above(self, program: Program) -> None:
        """It must have the keys."""
        self.press("f12")

    def _frames_by_owner(self) -> list[tuple[Program, Rect]]:
        """From the bottom to the top. A new window is taken to be that of the newest program."""
        if not self._log:
            return []
        self._log.catch_up()
        shown = [window for window in self._log.bottom_to_top if window in self._log.frames]
        for window, owner in list(self._owners.items()):
            # Xwayland gives the names of a program's windows to the next program.
            if window not in shown and owner.process.poll() is not None:
                del self._owners[window]
        return [(self._owners.setdefault(window, self.programs[-1]), self._log.frames[window]) for window in shown]

    def _pull(self, frame: Rect, x: int, y: int) -> None:
        # A window grows from its middle as it opens, and only that is sure to be under the pointer.
        across, down = frame.width // 2, frame.height // 2
        self.move(frame.x + across, frame.y + down)
        self.pause(0.1)
        # Mutter 48 takes a key for stuck if it is held until the window is let go.
        with self.holding("super"):
            self.button(True)
        self.pause(0.1)
        self.glide((x + across, y + down), 2)
        self.pause(0.1)
        self.button(False)
        self.settle()
