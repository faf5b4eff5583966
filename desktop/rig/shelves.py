"""The shelf: its commands, its stored items, and the window that comes by itself."""

from __future__ import annotations

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from rig.accessibility import App, Rect
from rig.desktop import Desktop
from rig.programs import TOTE, wait_until


def folder(desktop: Desktop) -> Path:
    return desktop.home / ".local/share/tote/shelf"


def saved(desktop: Desktop) -> list[str]:
    """The rows of the stored document, as the window names them."""
    document = folder(desktop) / "shelf.json"
    items = json.loads(document.read_text())["items"] if document.exists() else []
    return [item.get("label", item["title"]) for item in items]


def command(desktop: Desktop, *arguments: str | Path, **options: Any) -> str:
    """Runs `tote shelf`, which must succeed, and returns what it printed."""
    argv = [TOTE, "shelf", *arguments]
    result = subprocess.run(argv, env=desktop.env, capture_output=True, text=True, timeout=120, **options)
    assert result.returncode == 0, result.stderr
    return str(result.stdout)


def listed(desktop: Desktop) -> list[dict[str, Any]]:
    return [json.loads(line) for line in command(desktop, "list", "--json").splitlines()]


def session_env(desktop: Desktop) -> dict[str, str]:
    """As in a user's session, both the compositor and its Xwayland are named."""
    xwayland: dict[str, str] = getattr(desktop, "xwayland", {})
    return {"DISPLAY": xwayland["DISPLAY"]} if xwayland else {}


class DockedShelf:
    """`tote shelf --auto` on X11 or Xwayland."""

    def __init__(self, desktop: Desktop, **env: str) -> None:
        self.desktop = desktop
        self.program = desktop.launch([TOTE, "shelf", "--auto"], {**session_env(desktop), **env})
        self.app = App(desktop, self.program)
        wait_until(self._id, "its hidden window")
        desktop.settle()

    @property
    def frame(self) -> Rect | None:
        """None while it is hidden."""
        info = self._ask("xwininfo", "-id", self._id())
        numbers = re.findall(r"(?:Absolute upper-left .|Width|Height):\s+(-?\d+)", info)
        return Rect(*map(int, numbers)) if "IsViewable" in info else None

    @property
    def is_above(self) -> bool:
        return "_NET_WM_STATE_ABOVE" in self._ask("xprop", "-id", self._id(), "_NET_WM_STATE")

    @property
    def has_focus(self) -> bool:
        return self._id() in self._ask("xprop", "-root", "_NET_ACTIVE_WINDOW")

    def _id(self) -> str:
        self.program.require_running()
        # The program's other window of that name is a tiny one, which never shows.
        match = re.search(r'(0x\w+) "Shelf": .* \d{3,}x\d{3,}\+', self._ask("xwininfo", "-root", "-tree"))
        return match[1] if match else ""

    def _ask(self, *argv: str) -> str:
        env = {**self.desktop.env, **session_env(self.desktop)}
        return subprocess.run(argv, env=env, capture_output=True, text=True, timeout=30).stdout
