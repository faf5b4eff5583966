"""A stock GTK 4 window that offers any bytes, or misbehaves on purpose.

Usage: gtk_peer.py offer MIME TEXT [MIME TEXT…] | die | stall | never-read | die-reading | read MIME | direct-save FOLDER
"""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path
from typing import Any

import gi

gi.require_versions({"Gtk": "4.0", "Gdk": "4.0"})
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

MODE = sys.argv[1]


class Faulty(Gdk.ContentProvider):
    """Sends the first megabyte of a picture, and no more."""

    def do_ref_formats(self) -> Any:
        return Gdk.ContentFormats.new(["image/png"])

    def do_write_mime_type_async(self, _mime: str, stream: Any, *_: object) -> None:
        held.append(stream)
        stream.write_bytes_async(GLib.Bytes(b"\x89PNG\r\n\x1a\n" + bytes(1 << 20)), 0, None, lambda *_: None)
        if MODE == "die":
            GLib.timeout_add(300, os._exit, 0)


def content() -> Any:
    if MODE != "offer":
        return Faulty()
    pairs = zip(sys.argv[2::2], sys.argv[3::2], strict=True)
    return Gdk.ContentProvider.new_union(
        [Gdk.ContentProvider.new_for_bytes(mime, GLib.Bytes(os.fsencode(text))) for mime, text in pairs]
    )


def on_drop(_target: object, drop: Any, *_: object) -> bool:
    held.append(drop)
    if MODE == "die-reading":
        drop.read_async(["application/x-tote-slot-0"], 0, None, lambda *_: GLib.timeout_add(20, os._exit, 0))
    if MODE == "read":
        drop.read_async([sys.argv[2]], 0, None, on_open, "text")
    elif MODE == "direct-save":
        save_directly(drop)
    else:
        print("{}", flush=True)
    return True


def on_open(drop: Any, result: Any, key: str) -> None:
    def on_read(stream: Any, result: Any) -> None:
        print(json.dumps({key: stream.read_bytes_finish(result).get_data().decode()}), flush=True)
        drop.finish(Gdk.DragAction.COPY)

    held.append(stream := drop.read_finish(result)[0])
    stream.read_bytes_async(4096, 0, None, on_read)


def save_directly(drop: Any) -> None:
    """GTK 4 has no direct save, so the property is read and written with Xlib."""
    from Xlib.display import Display

    display = Display()
    name, text = display.intern_atom("XdndDirectSave0"), display.intern_atom("text/plain")
    source = display.get_selection_owner(display.intern_atom("XdndSelection"))
    target = Path(sys.argv[2]) / source.get_full_property(name, text).value.decode()
    source.change_property(name, text, 8, target.as_uri().encode())
    display.sync()
    drop.read_async(["XdndDirectSave0"], 0, None, on_open, "reply")


held: list[object] = []
window = Gtk.Window(title="gtk-peer", default_width=300, default_height=300, child=Gtk.Label(label=MODE))
if MODE in ("never-read", "die-reading", "read", "direct-save"):
    controller = Gtk.DropTargetAsync.new(None, Gdk.DragAction.COPY)
    controller.connect("accept", lambda *_: True)
    controller.connect("drop", on_drop)
else:
    controller = Gtk.DragSource(content=content(), actions=Gdk.DragAction.COPY | Gdk.DragAction.MOVE)
    controller.connect("drag-end", lambda _source, _drag, deletes: print(f'{{"deletes": {int(deletes)}}}', flush=True))
window.get_child().add_controller(controller)
window.present()
GLib.MainLoop().run()
