"""The Flatpak apps that `scripts/build-flatpak --stand-in` has installed, beside the real document portal."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from gi.repository import GLib

from rig.accessibility import App, Node
from rig.apps import wait_until_drawn
from rig.desktop import Desktop
from rig.programs import ROOT, Program, wait_until

_INSTALLATION = ROOT / ".build/flatpak/installation"
_RUNTIME = f"/run/user/{os.getuid()}"
_REGISTRY = "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"


class _SandboxedApp(App):
    """It is found by its id, since the process that the accessibility bus sees is a proxy."""

    def __init__(self, app: App, app_id: str) -> None:
        super().__init__(app.desktop, app.program)
        self._id = app_id

    def _find_root(self) -> Node | None:
        for name, path in self.desktop.call(*_REGISTRY, "org.a11y.atspi.Accessible.GetChildren"):
            with suppress(GLib.Error):
                if (node := Node(self, name, path)).name == self._id:
                    return node
        return None


@dataclass(frozen=True)
class FlatpakHost:
    """A user's session. Its programs have mounts of their own, with a runtime folder in the usual place.

    The portal's paths are the same inside and outside a sandbox only if that folder is /run/user/UID.
    """

    desktop: Desktop
    holder: Program

    def command(self, *argv: str | Path) -> list[str | Path]:
        settings = [f"XDG_RUNTIME_DIR={_RUNTIME}", f"FLATPAK_USER_DIR={_INSTALLATION}"]
        if display := self.desktop.env.get("WAYLAND_DISPLAY"):
            settings.append(f"WAYLAND_DISPLAY={Path(self.desktop.env['XDG_RUNTIME_DIR'], display)}")
        return ["nsenter", f"--target={self.holder.pid}", "--mount", "env", *settings, *argv]

    def open(self, *argv: str | Path, at: tuple[int, int] = (20, 40)) -> App:
        return self.desktop.open(self.command(*argv), at)

    def open_flatpak(self, app_id: str, *options: str, at: tuple[int, int] = (20, 40)) -> App:
        """`options` are those of `flatpak run`."""
        wait_until_drawn(app := self.open("flatpak", "run", *options, app_id, at=at))
        return _SandboxedApp(app, app_id)

    def run(self, *argv: str | Path) -> Program:
        """Wait until a command has ended."""
        program = self.desktop.launch(self.command(*argv))
        program.status()
        return program

    def path(self, path: str) -> Path:
        """Where a test finds the file that these programs know by `path`."""
        return Path(f"/proc/{self.holder.pid}/root{path}")


@contextmanager
def flatpak_host(desktop: Desktop) -> Iterator[FlatpakHost]:
    """It needs root."""
    script = f"mount -t tmpfs none /run && mkdir -p -m 700 {_RUNTIME} && echo ready && exec sleep infinity"
    holder = desktop.launch(["unshare", "--mount", "sh", "-c", script])
    holder.expect("ready")
    host = FlatpakHost(desktop, holder)
    store = desktop.launch(host.command("/usr/libexec/xdg-permission-store"))
    desktop.wait_for_name("org.freedesktop.impl.portal.PermissionStore")
    portal = desktop.launch(host.command("/usr/libexec/xdg-document-portal"))
    try:
        wait_until(host.path(f"{_RUNTIME}/doc/by-app").exists, "the portal's file system")
        yield host
    finally:
        portal.stop()
        store.stop()
