"""A GTK 3 window that drags a file, and deletes it as such programs do.

Usage: gtk3_peer.py move-only FILE | attachment FILE
"""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

import gi

gi.require_versions({"Gtk": "3.0", "Gdk": "3.0"})
from gi.repository import Gdk, Gtk  # noqa: E402

IS_ATTACHMENT = sys.argv[1] == "attachment"
FILE = Path(sys.argv[2])


def on_get(_widget: object, _context: object, selection: Any, *_: object) -> None:
    selection.set_uris([FILE.as_uri()])


def on_end(*_: object) -> None:
    if IS_ATTACHMENT:
        FILE.unlink()
    print(json.dumps({"exists": FILE.exists()}), flush=True)


formats = ["text/uri-list", "application/x-moz-file-promise"] if IS_ATTACHMENT else ["text/uri-list"]
action = Gdk.DragAction.COPY if IS_ATTACHMENT else Gdk.DragAction.MOVE
box = Gtk.EventBox(child=Gtk.Label(label=sys.argv[1]))
box.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [Gtk.TargetEntry.new(name, 0, 0) for name in formats], action)
box.connect("drag-data-get", on_get)
box.connect("drag-data-delete", lambda *_: FILE.unlink())
box.connect("drag-end", on_end)
Gtk.Window(title="gtk3-peer", default_width=300, default_height=300, child=box).show_all()
Gtk.main()
