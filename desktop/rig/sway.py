"""Sway, with floating windows."""

from __future__ import annotations

import json
import os
import pwd
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rig.accessibility import Rect
from rig.nested import Addresses, NestedDesktop
from rig.programs import Program, wait_until

_CONFIG = """default_border none
default_floating_border none
for_window [title=".*"] floating enable
output * resolution {}x{}
swaybg_command -
xwayland force
exec echo "ready $SWAYSOCK $WAYLAND_DISPLAY $DISPLAY"
"""


class SwayDesktop(NestedDesktop):
    name = "sway"

    def _start_compositor(self) -> Addresses:
        folder = self.root / "sway"
        folder.mkdir(mode=0o700)
        (folder / "config").write_text(_CONFIG.format(*self.size))
        as_nobody = self._hand_to_nobody(folder) if os.getuid() == 0 else []
        env = {"XDG_RUNTIME_DIR": str(folder), "HOME": str(folder), "WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"}
        # Otherwise a window may be reported at its new place 200 ms before it takes input there.
        self._launch_compositor([*as_nobody, "sway", "-Dnoatomic", "-c", folder / "config"], env)
        self._ipc, socket, display = self.compositor.expect(r"^ready (\S+) (\S+) (\S+)$", 90).groups()
        if as_nobody:
            # This Xwayland is nobody's, and the programs are root's.
            self.launch([*as_nobody, "xhost", "+si:localuser:root"], {"DISPLAY": display}).status(60)
            # Some of them run without root's power over files.
            for path in (folder, folder / socket):
                os.chown(path, -1, 0)
                path.chmod(0o770)
        return Addresses(folder / socket, display)

    def _hand_to_nobody(self, folder: Path) -> list[str]:
        """Sway refuses to run as root. Returns the words that start a command as `nobody`."""
        user = pwd.getpwnam("nobody")
        self.root.chmod(0o711)
        os.chown(folder, user.pw_uid, user.pw_gid)
        return ["setpriv", f"--reuid={user.pw_uid}", f"--regid={user.pw_gid}", "--clear-groups"]

    def geometry(self, program: Program) -> Rect | None:
        window = self._window(program)
        return Rect(**window["rect"]) if window else None

    def place(self, program: Program, x: int, y: int) -> Rect:
        def moved() -> Rect | None:
            program.require_running()
            if window := self._window(program):
                self._command(f"[con_id={window['id']}] move absolute position {x} {y}")
            frame = self.geometry(program)
            return frame if frame and frame[:2] == (x, y) else None

        return wait_until(moved, f"the window of {program.stdout.stem}", 60)

    def keep_above(self, program: Program) -> None:
        """Floating windows lie above tiled ones."""
        for window in _windows(self._command("-t", "get_tree")):
            if not program.leads(window["pid"]):
                self._command(f"[con_id={window['id']}] floating disable")

    def _command(self, *words: object) -> Any:
        return json.loads(self.run("swaymsg", "-r", "-s", self._ipc, *words))

    def _window(self, program: Program) -> Any:
        """The topmost one."""
        windows = [node for node in _windows(self._command("-t", "get_tree")) if program.leads(node["pid"])]
        return windows[-1] if windows else None


def _windows(node: Any) -> Iterator[Any]:
    """From the bottom to the top."""
    if node.get("pid"):
        yield node
    for child in node["nodes"] + node["floating_nodes"]:
        yield from _windows(child)
