"""What the X11 and Wayland desktops share: a private bus and home, programs, and gestures."""

from __future__ import annotations

import os
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Self

from gi.repository import Gio, GLib
from PIL import Image

from rig.accessibility import App, Point, Rect
from rig.programs import TOTE, Program, wait_until

# Linux's key codes.
KEYS = {
    **dict(zip("qwertyuiop", range(16, 26), strict=True)),
    **dict(zip("asdfghjkl", range(30, 39), strict=True)),
    **dict(zip("zxcvbnm", range(44, 51), strict=True)),
    **{"esc": 1, "tab": 15, "enter": 28, "space": 57, "minus": 12, "equal": 13, "slash": 53, "delete": 111},
    **{"ctrl": 29, "shift": 42, "alt": 56, "super": 125, "f2": 60, "f10": 68, "backspace": 14, "f4": 62, "f12": 88},
    **{"home": 102, "up": 103, "left": 105, "right": 106, "end": 107, "down": 108},
}

_SETTLE_LIMIT = 5
# From the display server to the source, on to the receiver, and back.
_MESSAGE_HOPS = 4

_BUS_CONFIG = """<busconfig><type>session</type><listen>{address}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/>
<allow own="*"/></policy></busconfig>"""
# With no shadow, a window's content lies in the middle of its surface.
_GTK_CSS = "window.csd, window.csd:backdrop, decoration, decoration:backdrop { box-shadow: none; margin: 0; }"


def path(start: Point, end: Point, steps: int) -> Iterator[Point]:
    """Evenly spaced points after `start`, up to and including `end`."""
    for step in range(1, steps + 1):
        yield start[0] + (end[0] - start[0]) * step / steps, start[1] + (end[1] - start[1]) * step / steps


class Desktop(ABC):
    """A context manager. Coordinates are screen pixels."""

    name: str

    def __init__(self, size: tuple[int, int] = (2000, 780)) -> None:
        self.size = size
        self.env: dict[str, str] = {}
        self.programs: list[Program] = []
        self._ignored: list[Program] = []
        self.pointer: Point = (0, 0)
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as unwinding:
            unwinding.enter_context(self._cleanup)
            self.root = Path(
                self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="tote-", ignore_cleanup_errors=True))
            )
            self._start_bus()
            self.use_home(self.root / "home")
            self._start()
            unwinding.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    @abstractmethod
    def _start(self) -> None: ...

    @abstractmethod
    def move(self, x: float, y: float) -> None: ...

    @abstractmethod
    def button(self, down: bool, button: int = 1) -> None:
        """1 is the primary button and 3 the secondary."""

    @abstractmethod
    def wheel(self, steps: int) -> None: ...

    @abstractmethod
    def key(self, name: str, down: bool) -> None: ...

    @abstractmethod
    def geometry(self, program: Program) -> Rect | None:
        """Where the program's top window is."""

    @abstractmethod
    def place(self, program: Program, x: int, y: int) -> Rect:
        """Wait for the program's window, and move it."""

    @abstractmethod
    def screenshot(self, file: Path) -> None: ...

    def picture(self) -> Image.Image:
        self.screenshot(file := self.root / "picture.png")
        return Image.open(file).convert("RGB")

    def colour_at(self, point: Point) -> Any:
        return self.picture().getpixel((int(point[0]), int(point[1])))

    def use_home(self, home: Path) -> None:
        """Give later programs a fresh home."""
        for folder in (home / ".config/gtk-3.0", home / ".config/gtk-4.0"):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "gtk.css").write_text(_GTK_CSS)
        self.home = home
        self.env["HOME"] = str(home)

    def launch(
        self,
        argv: Sequence[str | bytes | Path],
        env: Mapping[str, str] | None = None,
        works_in_threads: bool = False,
        **options: Any,
    ) -> Program:
        """Start a program. It is stopped with the desktop."""
        stem = self.root / f"{len(self.programs)}-{Path(os.fsdecode(argv[0])).name}"
        stdout, stderr = Path(f"{stem}.out"), Path(f"{stem}.err")
        with stdout.open("wb") as out, stderr.open("wb") as err:
            streams = {"stdin": subprocess.DEVNULL, "stdout": out, "stderr": err, "cwd": self.root}
            process = subprocess.Popen(
                argv, env={**self.env, **(env or {})}, start_new_session=True, **{**streams, **options}
            )
        program = Program(process, stdout, stderr, works_in_threads)
        self.programs.append(program)
        self._cleanup.callback(program.stop)
        return program

    def open(self, argv: Sequence[str | bytes | Path], at: tuple[int, int] = (20, 40), **options: Any) -> App:
        """Start a program, and put its window somewhere."""
        program = self.launch(argv, **options)
        self.place(program, *at)
        self.settle()
        return App(self, program)

    def tote(self, *arguments: str | bytes | Path, at: tuple[int, int] = (20, 40), **options: Any) -> App:
        return self.open([TOTE, *arguments], at, **options)

    def press(self, *chords: str) -> None:
        """Press chords such as "ctrl+z", one after another."""
        for chord in chords:
            names = chord.split("+")
            for name in names:
                self.key(name, True)
            for name in reversed(names):
                self.key(name, False)
            self.settle()

    @contextmanager
    def holding(self, name: str) -> Iterator[None]:
        self.key(name, True)
        try:
            yield
        finally:
            self.key(name, False)

    def click(self, point: Point, count: int = 1, button: int = 1) -> None:
        self.move(*point)
        self.settle()
        self._click(count, button)
        self.settle()

    def _click(self, count: int, button: int) -> None:
        for _ in range(count):
            self.button(True, button)
            self.button(False, button)

    def settle(self) -> None:
        """Wait until each program has dealt with the input so far, and with the others' answers to it.

        A drop is refused if the button goes up before the receiver has answered, and a loaded machine holds programs up
        for longer than a whole gesture. One that never rests is not waited for beyond a limit.
        """
        deadline = time.monotonic() + _SETTLE_LIMIT
        watched = [program for program in self.programs if program not in self._ignored]
        living = [program for program in watched if program.process.returncode is None]
        for program in living * _MESSAGE_HOPS:
            while program.is_busy and time.monotonic() < deadline:
                time.sleep(0.001)

    def ignore(self, program: Program) -> None:
        """Never wait for a program again."""
        self._ignored.append(program)

    def pause(self, seconds: float) -> None:
        """Rest the hand, for a time that the programs get to see."""
        self.settle()
        time.sleep(seconds)
        self.settle()

    def glide(self, end: Point, steps: int = 6, pace: float = 0.02) -> None:
        for point in path(self.pointer, end, steps):
            self.move(*point)
            start = time.monotonic()
            self.settle()
            time.sleep(max(0, start + pace - time.monotonic()))

    def pick_up(self, point: Point, pace: float = 0.02) -> None:
        """Press, and move far enough for any toolkit to start a drag."""
        self.move(point[0] - 1, point[1])
        self.move(*point)
        self.pause(pace * 3)
        self.button(True)
        self.pause(pace * 3)
        self.glide((point[0] + 24, point[1] + 6), 5, pace)
        self.pause(pace * 4)

    def hold(self, point: Point) -> None:
        """Press until the item lifts, and then start to move it."""
        self.move(point[0] - 1, point[1])
        self.move(*point)
        self.pause(0.06)
        self.button(True)
        self.pause(0.8)
        self.glide((point[0] + 12, point[1] + 3), 3)

    def pick_up_in_window(self, point: Point) -> None:
        """Start a drag that still takes keys, clicks and the wheel."""
        if self.name == "x11":
            self.pick_up(point)
        else:
            self.hold(point)

    def hover(self, point: Point, pace: float = 0.02) -> None:
        """Arrive as a hand does: receivers answer only while the pointer moves."""
        self.glide((point[0] - 3, point[1]), 6, pace)
        self.glide(point, 3, pace * 2)
        self.pause(pace * 4)

    def drag(self, start: Point, end: Point, pace: float = 0.02) -> None:
        """A whole drag. Browsers and file managers need a pace of 0.06 s."""
        self.pick_up(start, pace)
        self.hover(end, pace)
        self.button(False)
        self.settle()

    def call(self, name: str, target: str, member: str, signature: str = "()", *arguments: object) -> Any:
        """Call a method on the private bus, and return the first value of its reply."""
        interface, _, method = member.rpartition(".")
        reply = self.bus.call_sync(
            name,
            target,
            interface,
            method,
            GLib.Variant(signature, arguments),
            None,
            Gio.DBusCallFlags.NONE,
            15000,
            None,
        )
        return next(iter(reply.unpack()), None)

    def ask_bus(self, method: str, name: str) -> Any:
        return self.call("org.freedesktop.DBus", "/org/freedesktop/DBus", f"org.freedesktop.DBus.{method}", "(s)", name)

    def wait_for_name(self, name: str) -> None:
        wait_until(lambda: self.ask_bus("NameHasOwner", name), name)

    def _start_bus(self) -> None:
        run = self.root / "run"
        run.mkdir(mode=0o700)
        address = f"unix:path={run}/bus"
        self.env = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "XDG_RUNTIME_DIR": str(run),
            # One private bus stands in for all three, so nothing reaches the host's.
            **dict.fromkeys(["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS", "AT_SPI_BUS_ADDRESS"], address),
            "GSETTINGS_BACKEND": "keyfile",
            "GSK_RENDERER": "cairo",
            "GIO_USE_VFS": "local",
            "NO_AT_BRIDGE": "1",
            **{name: os.environ[name] for name in ("ASAN_OPTIONS", "G_SLICE") if name in os.environ},
        }
        (run / "bus.conf").write_text(_BUS_CONFIG.format(address=address))
        self.launch(["dbus-daemon", "--nofork", "--print-address", f"--config-file={run}/bus.conf"]).expect("guid=")
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self.bus = Gio.DBusConnection.new_for_address_sync(address, flags, None, None)
        self._cleanup.callback(self.bus.close_sync, None)
        self.launch(["/usr/libexec/at-spi2-registryd"])
        self.wait_for_name("org.a11y.atspi.Registry")
