"""Headless mutter, which supplies pointer, keys and touch, and by default a nested weston that hosts the programs.

Weston reports window positions, takes screenshots and carries drags by touch. Weston 10 crashes on a key during such a
drag, and when nested it loses a pointer drag if the screen is touched.
"""

from __future__ import annotations

import re
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from gi.repository import GLib

from rig.accessibility import App, Point, Rect
from rig.desktop import KEYS, Desktop, path
from rig.programs import Program, wait_until

_REMOTE = "org.gnome.Mutter.RemoteDesktop"
_CAST = "org.gnome.Mutter.ScreenCast"
_MUTTER_SETTINGS = """[org/gnome/mutter]
overlay-key=''
[org/gnome/desktop/wm/keybindings]
move-to-corner-nw=['<Super>F12']
"""
_WESTON_CONFIG = """[core]
idle-time=0
[shell]
panel-position=none
background-color=0xff3d3846
binding-modifier=super
locking=false
startup-animation=none
close-animation=none
"""


class MutterDesktop(Desktop):
    """Mutter alone. It tells no positions, so only windows that were placed can be found."""

    name = "mutter-headless"

    def _start(self) -> None:
        run = Path(self.env["XDG_RUNTIME_DIR"])
        self._is_pointer_hidden = False
        self._fingers: dict[int, Point] = {}
        self._placed: dict[int, Rect] = {}
        self.launch(["pipewire"])
        wait_until((run / "pipewire-0").exists, "pipewire")
        settings = self.home / ".config/glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text(_MUTTER_SETTINGS)
        options = ["--headless", "--wayland", "--no-x11", "--sm-disable", "--wayland-display=host"]
        argv = ["mutter", *options, "--virtual-monitor={}x{}".format(*self.size)]
        self.launch(argv)
        self.wait_for_name(_REMOTE)
        self.wait_for_name(_CAST)
        self.env |= {"WAYLAND_DISPLAY": str(run / "host"), "GDK_BACKEND": "wayland", "QT_QPA_PLATFORM": "wayland"}

        # Absolute coordinates need a stream, which must be set up before Start.
        self._session = self.call(_REMOTE, "/org/gnome/Mutter/RemoteDesktop", f"{_REMOTE}.CreateSession")
        session_id = self.call(
            _REMOTE, self._session, "org.freedesktop.DBus.Properties.Get", "(ss)", f"{_REMOTE}.Session", "SessionId"
        )
        link = {"remote-desktop-session-id": GLib.Variant("s", session_id)}
        cast = self.call(_CAST, "/org/gnome/Mutter/ScreenCast", f"{_CAST}.CreateSession", "(a{sv})", link)
        self._stream = self.call(_CAST, cast, f"{_CAST}.Session.RecordMonitor", "(sa{sv})", "", {})
        self.call(_REMOTE, self._session, f"{_REMOTE}.Session.Start")
        self._cleanup.callback(self._stop_input)

        # Devices appear on first use: create them before any client binds the seat.
        self.move(1, 1)
        self.press("shift")
        self.tap((1, 1))

    def move(self, x: float, y: float) -> None:
        self.pointer = x, y
        # After a touch, the first motion only brings the pointer back.
        for _ in range(2 if self._is_pointer_hidden else 1):
            self._inject("PointerMotionAbsolute", "(sdd)", self._stream, x, y)
        self._is_pointer_hidden = False

    def button(self, down: bool, button: int = 1) -> None:
        self._inject("PointerButton", "(ib)", 0x110 if button == 1 else 0x111, down)

    def wheel(self, steps: int) -> None:
        for _ in range(abs(steps)):
            self._inject("PointerAxisDiscrete", "(ui)", 0, 1 if steps > 0 else -1)

    def key(self, name: str, down: bool) -> None:
        self._inject("KeyboardKeycode", "(ub)", KEYS[name], down)

    def touch(self, finger: int, point: Point) -> None:
        self._is_pointer_hidden = True
        self._fingers[finger] = point
        self._inject("TouchDown", "(sudd)", self._stream, finger, *point)

    def slide(self, finger: int, end: Point, steps: int = 8) -> None:
        for point in path(self._fingers[finger], end, steps):
            self._inject("TouchMotion", "(sudd)", self._stream, finger, *point)
        self._fingers[finger] = end
        self.settle()

    def release(self, finger: int) -> None:
        if self._fingers.pop(finger, None):
            self._inject("TouchUp", "(u)", finger)

    def release_all(self) -> None:
        for finger in list(self._fingers):
            self.release(finger)

    def tap(self, point: Point, finger: int = 9) -> None:
        self.settle()
        self.touch(finger, point)
        self.release(finger)
        self.settle()

    def lift(self, finger: int, point: Point) -> None:
        """A long press, and the start of a drag."""
        self.touch(finger, point)
        self.pause(0.8)
        self.slide(finger, (point[0] + 16, point[1] + 16), 4)

    def geometry(self, program: Program) -> Rect | None:
        return self._placed.get(program.pid)

    def place(self, program: Program, x: int, y: int) -> Rect:
        app = App(self, program)
        window = wait_until(lambda: [node for node in app.root.children() if node.extents.width], "a window")[0]
        # A window has its size a few frames before mutter shows it and gives it the keys.
        self.pause(1)
        self.press("super+f12")
        self._pull((10, 10), (x + 10, y + 10))
        self._placed[program.pid] = Rect(x, y, *window.extents[2:])
        return self._placed[program.pid]

    def screenshot(self, file: Path) -> None:
        raise NotImplementedError("screenshots need weston")

    def _pull(self, start: Point, end: Point) -> None:
        with self.holding("super"):
            self.move(*start)
            self.button(True)
            self.glide(end, 3)
            self.pause(0.1)
            self.button(False)

    def _stop_input(self) -> None:
        # Mutter hangs on SIGTERM while remote input is still active.
        with suppress(GLib.Error):
            self.call(_REMOTE, self._session, f"{_REMOTE}.Session.Stop")
        time.sleep(0.2)

    def _inject(self, event: str, signature: str, *arguments: object) -> None:
        self.call(_REMOTE, self._session, f"{_REMOTE}.Session.Notify{event}", signature, *arguments)
        time.sleep(0.02)  # Or events would be merged.


class WestonDesktop(MutterDesktop):
    name = "weston"

    def _start(self) -> None:
        super()._start()
        config = self.root / "weston.ini"
        config.write_text(_WESTON_CONFIG)
        size = "--width={} --height={}".format(*self.size).split()
        self.launch(
            [
                "weston",
                "--backend=wayland-backend.so",
                "--use-pixman",
                "--fullscreen",
                "--debug",
                "--socket=nested",
                f"--config={config}",
                *size,
            ]
        ).expect("launching.*desktop-shell")
        self.env["WAYLAND_DISPLAY"] = f"{self.env['XDG_RUNTIME_DIR']}/nested"
        wait_until(lambda: "background for output" in self.scene(), "the shell")

    def scene(self) -> str:
        return subprocess.check_output(["weston-debug", "scene-graph"], env=self.env, text=True, timeout=30)

    def geometry(self, program: Program) -> Rect | None:
        view = r"xdg_toplevel, PID (\d+),.*\s+position: \((-?\d+), (-?\d+)\) -> \((-?\d+), (-?\d+)\)"
        for owner, left, top, right, bottom in (map(int, match) for match in re.findall(view, self.scene())):
            if program.leads(owner):
                return Rect(left, top, right - left, bottom - top)
        return None

    def place(self, program: Program, x: int, y: int) -> Rect:
        def moved() -> Rect | None:
            program.require_running()
            frame = self.geometry(program)
            if frame and abs(frame.x - x) < 3 and abs(frame.y - y) < 3:
                return frame
            if frame:
                grip = min(frame.width // 2, 150), min(frame.height // 2, 150)
                self._pull((frame.x + grip[0], frame.y + grip[1]), (x + grip[0], y + grip[1]))
            return None

        return wait_until(moved, f"the window of {program.stdout.stem}", 60)

    def resize(self, program: Program, width: int, height: int) -> None:
        """By the lower right corner, to about that size."""
        frame = wait_until(lambda: self.geometry(program), "a window")
        x, y = frame.at(0.9, 0.9)
        with self.holding("shift"):
            self._pull((x, y), (x + width - frame.width, y + height - frame.height))
        wait_until(lambda: abs((self.geometry(program) or frame).width - width) < 3, "the window to be resized")

    def screenshot(self, file: Path) -> None:
        subprocess.check_call(["weston-screenshooter"], env=self.env, cwd=self.root, timeout=30)
        shutil.move(next(self.root.glob("wayland-screenshot*.png")), file)
