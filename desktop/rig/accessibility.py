"""Finds a program's widgets as a screen reader does, over AT-SPI."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from gi.repository import Gio, GLib

from rig.programs import Program, wait_until

if TYPE_CHECKING:
    from rig.desktop import Desktop

Point = tuple[float, float]

_ACCESSIBLE = "org.a11y.atspi.Accessible"
_ROOT = "/org/a11y/atspi/accessible/root"
_LABELLED_BY = 2
_CHECKED, _FOCUSED, _SELECTED, _SENSITIVE = 4, 12, 23, 24


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def at(self, across: float = 0.5, down: float = 0.5) -> Point:
        return self.x + self.width * across, self.y + self.height * down

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.width and self.y <= point[1] < self.y + self.height


@dataclass(frozen=True)
class Node:
    """One widget."""

    app: App
    bus_name: str
    path: str

    def call(self, member: str, signature: str = "()", *arguments: object) -> Any:
        return self.app.desktop.call(self.bus_name, self.path, member, signature, *arguments)

    @property
    def name(self) -> str:
        return str(self.call("org.freedesktop.DBus.Properties.Get", "(ss)", _ACCESSIBLE, "Name"))

    @property
    def label(self) -> str:
        """Its name, or else the text of what labels it, which is all that a current GTK's menu items have."""
        relations = dict(self.call(f"{_ACCESSIBLE}.GetRelationSet"))
        return self.name or "".join(Node(self.app, *other).text for other in relations.get(_LABELLED_BY, []))

    @property
    def role(self) -> str:
        return str(self.call(f"{_ACCESSIBLE}.GetRoleName"))

    @property
    def text(self) -> str:
        length = self.call("org.freedesktop.DBus.Properties.Get", "(ss)", "org.a11y.atspi.Text", "CharacterCount")
        return str(self.call("org.a11y.atspi.Text.GetText", "(ii)", 0, length))

    @property
    def is_selected(self) -> bool:
        return self._has(_SELECTED)

    @property
    def is_checked(self) -> bool:
        return self._has(_CHECKED)

    @property
    def is_focused(self) -> bool:
        return self._has(_FOCUSED)

    @property
    def is_enabled(self) -> bool:
        return self._has(_SENSITIVE)

    @property
    def extents(self) -> Rect:
        """Within the window."""
        return Rect(*self.call("org.a11y.atspi.Component.GetExtents", "(u)", 1))

    @property
    def frame(self) -> Rect:
        """On the screen, once it has stopped moving."""

        def steady() -> Rect | None:
            before = self.extents
            time.sleep(0.05)
            return before if before == self.extents and before.width > 0 else None

        (x, y, width, height), (left, top) = wait_until(steady, f"{self.name} to be laid out"), self.app.origin
        return Rect(x + left, y + top, width, height)

    def at(self, across: float = 0.5, down: float = 0.5) -> Point:
        return self.frame.at(across, down)

    def children(self) -> list[Node]:
        return [Node(self.app, name, path) for name, path in self.call(f"{_ACCESSIBLE}.GetChildren")]

    def walk(self) -> Iterator[Node]:
        """All that is inside. Widgets may vanish on the way."""
        with suppress(GLib.Error):
            for child in self.children():
                yield child
                yield from child.walk()

    def search(self, name: str | None = None, role: str | None = None) -> list[Node]:
        return list(self._matching(lambda node: node._is(name, role)))

    def first(self, matches: Callable[[Node], bool], what: str) -> Node:
        """Wait for a widget. The search ends at the first, since a toast does not stay for long."""
        return wait_until(lambda: next(self._matching(matches), None), what)

    def find(self, name: str | None = None, role: str | None = None) -> Node:
        try:
            return self.first(lambda node: node._is(name, role), f"a {role or 'widget'} called {name!r}")
        except TimeoutError as error:
            raise TimeoutError(f"{error} among {[node.name for node in self.search(role=role)]}") from None

    def press(self, name: str) -> None:
        """Activate a button as a screen reader would: for those that slide in, or whose place differs by version."""
        # GTK 4.8 says some names twice.
        button = self.first(lambda node: node.name in (name, f"{name} {name}") and node.role.endswith("button"), name)
        button.call("org.a11y.atspi.Action.DoAction", "(i)", 0)

    def cells(self) -> list[Node]:
        """The cells that a list shows, in reading order."""
        found, bounds = [], self.extents
        for node in self.children():
            with suppress(GLib.Error):
                if node.role == "list item" and bounds.holds((extents := node.extents).at()):
                    found.append((extents.y, extents.x, node))
        return [node for _, _, node in sorted(found, key=lambda cell: cell[:2])]

    def names(self) -> list[str]:
        with suppress(GLib.Error):
            return [cell.name for cell in self.cells()]
        return []

    def cell(self, name: str) -> Node:
        return wait_until(lambda: [cell for cell in self.cells() if cell.name == name], f"the cell {name}")[0]

    def _is(self, name: str | None, role: str | None) -> bool:
        return (name is None or name == self.name) and (role is None or role == self.role)

    def _matching(self, matches: Callable[[Node], bool]) -> Iterator[Node]:
        for node in self.walk():
            with suppress(GLib.Error):
                if matches(node):
                    yield node

    def _has(self, state: int) -> bool:
        return bool(self.call(f"{_ACCESSIBLE}.GetState")[0] >> state & 1)


class App:
    """A program with a window."""

    def __init__(self, desktop: Desktop, program: Program) -> None:
        self.desktop, self.program = desktop, program
        self._root: Node | None = None

    @property
    def frame(self) -> Rect:
        return wait_until(lambda: self.desktop.geometry(self.program), "a window")

    def at(self, across: float = 0.5, down: float = 0.5) -> Point:
        return self.frame.at(across, down)

    @property
    def root(self) -> Node:
        self._root = self._root or wait_until(self._find_root, "the program to join the accessibility bus")
        return self._root

    @property
    def origin(self) -> tuple[int, int]:
        frame, content = self.frame, self.root.children()[-1].extents
        left = frame.x + (frame.width - content.width) // 2 - content.x
        top = frame.y + (frame.height - content.height) // 2 - content.y
        # Where a window draws its own border, GTK 4.22 takes that off each widget's place once more.
        return left - min(content.x, 0), top - min(content.y, 0)

    def find(self, name: str | None = None, role: str | None = None) -> Node:
        return self.root.find(name, role)

    def take_keys(self) -> None:
        """After a drag, weston gives the keys to nobody until a window is clicked."""
        if self.desktop.name == "weston":
            self.desktop.click((self.at(0.72)[0], self.frame.y + 34))

    def menu_item(self, title: str) -> Node:
        return self.root.first(lambda node: "menu item" in node.role and node.label == title, title)

    def choose(self, *titles: str, at: Point | None = None) -> None:
        """From the context menu at a point, or else from the main menu."""
        if at:
            self.desktop.click(at, button=3)
        else:
            self.desktop.press("f10")
        for title in titles:
            self.menu_item(title).call("org.a11y.atspi.Action.DoAction", "(i)", 0)
        wait_until(lambda: not self.root.search(role="menu item"), "the menu to close")

    def answer(self, text: str, button: str) -> None:
        """Fill in the field of a dialog, and close that."""
        dialog = wait_until(lambda: self.root.children()[1:], "the dialog")[0]
        field = dialog.first(lambda node: node.role.startswith(("text", "entry")), "its field")
        field.call("org.a11y.atspi.EditableText.SetTextContents", "(s)", text)
        dialog.press(button)
        wait_until(lambda: len(self.root.children()) == 1, "the dialog to close")

    def labels(self) -> list[str]:
        with suppress(GLib.Error):
            return [node.name for node in self.root.search(role="label")]
        return []

    def wait_for_label(self, part: str) -> Node:
        try:
            return self.root.first(lambda node: part in node.name and node.role == "label", f"a label with {part!r}")
        except TimeoutError as error:
            raise TimeoutError(f"{error} among {self.labels()}") from None

    def _find_root(self) -> Node | None:
        for name, path in self.desktop.call("org.a11y.atspi.Registry", _ROOT, f"{_ACCESSIBLE}.GetChildren"):
            with suppress(GLib.Error):
                if self.desktop.ask_bus("GetConnectionUnixProcessID", name) == self.program.pid:
                    return Node(self, name, path)
        return None


class Listener:
    """Hears what a screen reader would speak: announcements, and new descriptions of widgets."""

    def __init__(self, desktop: Desktop) -> None:
        self._heard: list[str] = []
        self._bus = desktop.bus
        self._subscription = desktop.bus.signal_subscribe(
            None, "org.a11y.atspi.Event.Object", None, None, None, Gio.DBusSignalFlags.NONE, self._hear
        )
        desktop.ask_bus("NameHasOwner", "org.a11y.atspi.Registry")

    def expect(self, start: str) -> str:
        """Wait for an utterance, and forget it and those before."""

        def heard() -> str | None:
            while GLib.MainContext.default().iteration(False):
                pass
            return next((text for text in self._heard if text.startswith(start)), None)

        try:
            text = wait_until(heard, repr(start))
        except TimeoutError as error:
            raise TimeoutError(f"{error}; heard {self._heard}") from None
        del self._heard[: self._heard.index(text) + 1]
        return text

    def close(self) -> None:
        self._bus.signal_unsubscribe(self._subscription)

    def _hear(self, _bus: object, _sender: str, _path: str, _interface: str, member: str, parameters: Any) -> None:
        kind, _, _, value, *_ = parameters.unpack()
        if member == "Announcement" or kind == "accessible-description":
            self._heard.append(str(value))
