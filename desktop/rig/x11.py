"""Xvfb with Openbox."""

from __future__ import annotations

import re
from contextlib import closing

from Xlib import X
from Xlib.display import Display
from Xlib.ext import res
from Xlib.protocol.event import ClientMessage

from rig.accessibility import Rect
from rig.programs import Program, wait_until
from rig.xvfb import XvfbDesktop

_ADD_STATE = 1


class X11Desktop(XvfbDesktop):
    name = "x11"

    def _start(self) -> None:
        self._start_server()
        self.env |= {"DISPLAY": self.server, "GDK_BACKEND": "x11", "QT_QPA_PLATFORM": "xcb"}
        self._display = self._cleanup.enter_context(closing(Display(self.env["DISPLAY"])))
        self.launch(["openbox", "--startup", "echo started"]).expect("started")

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
            program.require_running()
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

    def keep_above(self, program: Program) -> None:
        self._ask_manager(program, "_NET_WM_STATE", _ADD_STATE, self._display.intern_atom("_NET_WM_STATE_ABOVE"))

    def close(self, program: Program) -> None:
        """As its window's button does."""
        self._ask_manager(program, "_NET_CLOSE_WINDOW", 0, 0)

    def _ask_manager(self, program: Program, message: str, first: int, second: int) -> None:
        window = self._display.create_resource_object("window", int(self.window(program) or "", 16))
        kind = self._display.intern_atom(message)
        request = ClientMessage(window=window, client_type=kind, data=(32, [first, second, 0, 0, 0]))
        self._display.screen().root.send_event(request, event_mask=X.SubstructureRedirectMask)
        self._display.sync()
