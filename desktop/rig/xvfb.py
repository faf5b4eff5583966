"""An X server in memory, which supplies pointer, keys and screenshots. There is no touch."""

from __future__ import annotations

import subprocess
from pathlib import Path

from PIL import Image, ImageGrab

from rig.desktop import KEYS, Desktop


class XvfbDesktop(Desktop):
    def _start_server(self, *options: str) -> None:
        screen = "{}x{}x24".format(*self.size)
        server = self.launch(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *options, "-screen", "0", screen]
        )
        self.server = ":" + server.expect(r"^(\d+)$")[1]

    def run(self, *argv: object) -> str:
        """Run a tool, and return what it printed. Windows come and go, so it may fail."""
        env = {**self.env, "DISPLAY": self.server}
        return subprocess.run([str(word) for word in argv], env=env, capture_output=True, text=True, timeout=30).stdout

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

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.server).convert("RGB")

    def screenshot(self, file: Path) -> None:
        self.picture().save(file, compress_level=1)
