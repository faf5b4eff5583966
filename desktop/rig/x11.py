"""Xvfb with Openbox."""

from __future__ import annotations

import re
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

from Xlib.display import Display
from Xlib.ext import res

from rig.accessibility import Rect
from rig.desktop import KEYS, Desktop
from rig.programs import Program, wait_until


class X11Desktop(Desktop):
    name = "x11"

    def _start(self) -> None:
        server = self.launch(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "{}x{}x24".format(*self.size)]
        )
        self.env |= {"DISPLAY": ":" + server.expect(r"^(\d+)$")[1], "GDK_BACKEND": "x11", "QT_QPA_PLATFORM": "xcb"}
        self._display = self._cleanup.enter_context(closing(Display(self.env["DISPLAY"])))
        self.launch(["openbox", "--startup", "echo started"]).expect("started")

    def run(self, *argv: object) -> str:
        """Run a tool, and return what it printed. Windows come and go, so it may fail."""
        return subprocess.run(
            [str(word) for word in argv], env=self.env, capture_output=True, text=True, timeout=30
        ).stdout

    def move(self, x: float, y: float) -> None:
        self.pointer = x, y
        self.run("xdotool", "mousemove", round(x), round(y))

    def button(self, down: bool, button: int = 1) -> None:
        self.run("xdotool", "mousedown" if down else "mouseup", button)

    def _click(self, count: int, button: int) -> None:
        self.run("xdotool", "click", "--repeat", count, "--delay", 10, button)

    def wheel(self, steps: int) -> None:
        self.run("xdotool", "click", "--repeat", abs(steps), "--delay", 20, 5 if steps > 0 else 4)

    def key(self, name: str, down: bool) -> None:
        # xdotool takes a single digit for that digit's key.
        self.run("xdotool", "keydown" if down else "keyup", "Escape" if name == "esc" else KEYS[name] + 8)

    def window(self, program: Program) -> str | None:
        """The topmost window of the program or one of its children."""
        for window in reversed(re.findall(r"0x\w+", self.run("xprop", "-root", "_NET_CLIENT_LIST_STACKING"))):
            # The server is asked, because a window in a sandbox names no process.
            query = {"client": int(window, 16), "mask": res.LocalClientPIDMask}
            if any(program.leads(owner.value[0]) for owner in self._display.res_query_client_ids([query]).ids):
                return str(window)
        return None

    def geometry(self, program: Program) -> Rect | None:
        window = self.window(program)
        info = self.run("xwininfo", "-id", window) if window else ""
        numbers = re.findall(r"(?:Absolute upper-left .|Width|Height):\s+(-?\d+)", info)
        return Rect(*map(int, numbers)) if "IsViewable" in info else None

    def place(self, program: Program, x: int, y: int) -> Rect:
        def moved() -> Rect | None:
            if program.process.poll() is not None:
                raise RuntimeError(f"{program.stdout.stem} ended: {program.errors()}")
            frame = self.geometry(program)
            if frame and abs(frame.x - x) < 30 and abs(frame.y - y) < 30:
                return frame
            if frame:
                self.run("xdotool", "windowmove", self.window(program), x, y)
            return None

        return wait_until(moved, f"the window of {program.stdout.stem}", 60)

    def resize(self, program: Program, width: int, height: int) -> None:
        self.run("xdotool", "windowsize", self.window(program), width, height)
        wait_until(lambda: (self.geometry(program) or ())[2:] == (width, height), "the window to be resized")

    def activate(self, program: Program) -> None:
        self.run("xdotool", "windowactivate", "--sync", self.window(program))

    def screenshot(self, file: Path) -> None:
        # ImageMagick reads brackets in a name as options.
        self.run("import", "-silent", "-window", "root", "-quality", "10", plain := self.root / "screenshot.png")
        shutil.move(plain, file)
