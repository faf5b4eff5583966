"""KWin, drawing with QPainter. Windows are found and moved by its scripts, which answer through its log."""

from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import Any

from rig.accessibility import Rect
from rig.nested import Addresses, NestedDesktop
from rig.programs import Program, wait_until

# KWin 6 has `stackingOrder`, and KWin 5 `clientList`.
_SCRIPT = """
const all = workspace.stackingOrder || workspace.clientList().sort((a, b) => a.stackingOrder - b.stackingOrder);
const windows = Array.from(all).filter(window => window.normalWindow || window.dialog);
const find = id => windows.find(window => String(window.internalId) == id);
const answer = (() => {{ {body} }})();
console.warn("answer {number}: " + JSON.stringify(answer || null));
"""
_LIST_WINDOWS = """
return windows.map(window => {
    const frame = window.clientGeometry || window.frameGeometry;
    return {id: String(window.internalId), pid: window.pid, rect: [frame.x, frame.y, frame.width, frame.height]};
});
"""
_MOVE_WINDOW = """
const window = find("{id}");
window.frameGeometry = {{x: {x}, y: {y}, width: window.frameGeometry.width, height: window.frameGeometry.height}};
"""


class KWinDesktop(NestedDesktop):
    name = "kwin"

    def _start_compositor(self) -> Addresses:
        self._script_count = 0
        ready = self.root / "ready"
        ready.write_text('#!/bin/sh\necho "ready $DISPLAY"\n')
        ready.chmod(0o755)
        # A plain copy: the installed file asks for a real-time capability, which containers do not have.
        binary = shutil.copyfile("/usr/bin/kwin_wayland", self.root / "kwin_wayland")
        binary.chmod(0o755)
        window = "--x11-display {} --width {} --height {}".format(self.server, *self.size).split()
        argv = [binary, *window, "--socket", "kwin", "--no-lockscreen", "--no-global-shortcuts", "--xwayland", ready]
        self._launch_compositor(argv, {"KWIN_COMPOSE": "Q", "QT_FORCE_STDERR_LOGGING": "1"})
        display = self.compositor.expect(r"^ready (\S+)$", 120)[1]
        return Addresses(Path(self.env["XDG_RUNTIME_DIR"]) / "kwin", display)

    def geometry(self, program: Program) -> Rect | None:
        window = self._window(program)
        return Rect(*map(round, window["rect"])) if window else None

    def place(self, program: Program, x: int, y: int) -> Rect:
        def moved() -> Rect | None:
            program.require_running()
            if window := self._window(program):
                self._run_script(_MOVE_WINDOW.format(id=window["id"], x=x, y=y))
            frame = self.geometry(program)
            return frame if frame and abs(frame.x - x) < 40 and abs(frame.y - y) < 40 else None

        return wait_until(moved, f"the window of {program.stdout.stem}", 60)

    def keep_above(self, program: Program) -> None:
        self._run_script(f"find('{self._window(program)['id']}').keepAbove = true")

    def _window(self, program: Program) -> Any:
        """The topmost one."""
        windows = [window for window in self._run_script(_LIST_WINDOWS) if program.leads(window["pid"])]
        return windows[-1] if windows else None

    def _run_script(self, body: str) -> Any:
        self._script_count += 1
        file = self.root / f"script{self._script_count}.js"
        file.write_text(_SCRIPT.format(number=self._script_count, body=body))
        self._call_scripting("loadScript", "(ss)", str(file), file.stem)
        self._call_scripting("start", "()")
        answer = self.compositor.expect(rf"answer {self._script_count}: (.*)\n")[1]
        self._call_scripting("unloadScript", "(s)", file.stem)
        return json.loads(answer)

    def _call_scripting(self, method: str, signature: str, *arguments: str) -> None:
        self.call("org.kde.KWin", "/Scripting", f"org.kde.kwin.Scripting.{method}", signature, *arguments)
