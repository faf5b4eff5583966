"""What the Wayland compositors that run in a window of Xvfb share."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rig.confinement import confined
from rig.programs import Program, wait_until
from rig.xvfb import XvfbDesktop


class Addresses(NamedTuple):
    wayland_socket: Path
    xwayland_display: str


class NestedDesktop(XvfbDesktop):
    """`env` leads a program to the compositor. With `xwayland` laid over it, it leads to the compositor's X server."""

    compositor: Program
    xwayland: dict[str, str]

    def _start(self) -> None:
        # Keys repeat in the compositor's clients, so they must not in Xvfb too.
        self._start_server("-r")
        socket, display = self._start_compositor()
        wait_until(socket.exists, "the compositor")
        self.env |= {"WAYLAND_DISPLAY": str(socket), "GDK_BACKEND": "wayland", "QT_QPA_PLATFORM": "wayland"}
        self.xwayland = {"DISPLAY": display, "GDK_BACKEND": "x11", "QT_QPA_PLATFORM": "xcb", "WAYLAND_DISPLAY": ""}
        self._focus_compositor()
        # Devices appear on first use: create them before any client binds the seat.
        self.move(2, 2)
        self.press("shift")

    @abstractmethod
    def _start_compositor(self) -> Addresses: ...

    def _launch_compositor(self, argv: Sequence[object], env: dict[str, str]) -> None:
        # Mesa must draw on the main thread, or a compositor that is busy with a frame would look idle.
        self.compositor = self.launch(confined(argv), {"DISPLAY": self.server, "LP_NUM_THREADS": "0", **env})

    def _focus_compositor(self) -> None:
        """There is no window manager to give the compositor's window the keys."""
        pattern = r"(0x\w+) .* {}x{}\+0\+0".format(*self.size)
        window = wait_until(lambda: re.search(pattern, self.run("xwininfo", "-root", "-children")), "its window", 90)
        self.run("xdotool", "windowfocus", window[1])
