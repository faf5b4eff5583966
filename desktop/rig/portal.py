"""The real FileTransfer portal, on a desktop's private bus."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gi.repository import Gio, GLib

from rig.desktop import Desktop

PORTAL_FORMAT = "application/vnd.portal.filetransfer"

_ADDRESS = "org.freedesktop.portal.Documents", "/org/freedesktop/portal/documents"
_INTERFACE = "org.freedesktop.portal.FileTransfer"


@contextmanager
def document_portal(desktop: Desktop) -> Iterator[None]:
    """It is stopped gently, so that it unmounts its file system."""
    desktop.launch(["/usr/libexec/xdg-permission-store"])
    desktop.wait_for_name("org.freedesktop.impl.portal.PermissionStore")
    portal = desktop.launch(["/usr/libexec/xdg-document-portal"])
    try:
        desktop.wait_for_name("org.freedesktop.portal.Documents")
        yield
    finally:
        portal.stop()


def export(desktop: Desktop, file: Path) -> str:
    """Returns the key of a new transfer."""
    key = str(desktop.call(*_ADDRESS, f"{_INTERFACE}.StartTransfer", "(a{sv})", {}))
    descriptors = Gio.UnixFDList()
    with file.open() as opened:
        arguments = GLib.Variant("(saha{sv})", (key, [descriptors.append(opened.fileno())], {}))
    desktop.bus.call_with_unix_fd_list_sync(*_ADDRESS, _INTERFACE, "AddFiles", arguments, None, 0, -1, descriptors)
    return key


def retrieve(desktop: Desktop, key: str) -> list[str] | None:
    """None if the portal does not know the key."""
    try:
        return list(desktop.call(*_ADDRESS, f"{_INTERFACE}.RetrieveFiles", "(sa{sv})", key, {}))
    except GLib.Error:
        return None
