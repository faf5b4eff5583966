"""A stock GTK 4 window that offers any bytes, or misbehaves on purpose.

Usage: gtk_peer.py offer MIME TEXT [MIME TEXT…] | file PATH | die | stall | never-read | die-reading
                   | read MIME | direct-save FOLDER | take-files | copy MIME TEXT
"""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path
from typing import Any

import gi
from Xlib import X
from Xlib.display import Display

gi.require_versions({"Gtk": "4.0", "Gdk": "4.0"})
from gi.repository import Gdk, Gio, GLib, GObject, Gtk  # noqa: E402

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
    if MODE == "file":
        return Gdk.ContentProvider.new_for_value(GObject.Value(Gio.File, Gio.File.new_for_path(sys.argv[2])))
    if MODE not in ("offer", "copy"):
        return Faulty()
    pairs = zip(sys.argv[2::2], sys.argv[3::2], strict=True)
    return Gdk.ContentProvider.new_union(
        [Gdk.ContentProvider.new_for_bytes(mime, GLib.Bytes(os.fsencode(text))) for mime, text in pairs]
    )


def on_drop(_target: object, drop: Any, *_: object) -> bool:
    held.append(drop)
    if MODE == "die-reading":
        drop.read_async(["application/x-tote-slot-0"], 0, None, lambda *_: GLib.timeout_add(20, os._exit, 0))
    if MODE in ("read", "direct-save"):
        print(json.dumps({"text": read_on_x11()}), flush=True)
        drop.finish(Gdk.DragAction.COPY)
    else:
        print("{}", flush=True)
    return True


def read_on_x11() -> str:
    """With Xlib, because GTK 4 has no direct save, and its Python binding crashes on reading a drop."""
    display = Display()
    selection, text = display.intern_atom("XdndSelection"), display.intern_atom("text/plain")
    target = display.intern_atom(sys.argv[2] if MODE == "read" else "XdndDirectSave0")
    if MODE == "direct-save":
        source = display.get_selection_owner(selection)
        file = Path(sys.argv[2]) / source.get_full_property(target, text).value.decode()
        source.change_property(target, text, 8, file.as_uri().encode())
    requestor = display.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    requestor.convert_selection(selection, target, target, X.CurrentTime)
    while display.next_event().type != X.SelectionNotify:
        pass
    return str(requestor.get_full_property(target, X.AnyPropertyType).value.decode())


def on_files(_target: object, files: Any, *_: object) -> bool:
    print(json.dumps({"paths": [file.get_path() for file in files.get_files()]}), flush=True)
    return True


def on_click(*_: object) -> None:
    print(json.dumps({"copied": window.get_clipboard().set_content(content())}), flush=True)


held: list[object] = []
window = Gtk.Window(title="gtk-peer", default_width=300, default_height=300, child=Gtk.Label(label=MODE))
if MODE in ("never-read", "die-reading", "read", "direct-save"):
    controller = Gtk.DropTargetAsync.new(None, Gdk.DragAction.COPY)
    controller.connect("accept", lambda *_: True)
    controller.connect("drop", on_drop)
elif MODE == "take-files":
    controller = Gtk.DropTarget.new(Gdk.FileList, Gdk.DragAction.COPY)
    controller.connect("drop", on_files)
elif MODE == "copy":
    controller = Gtk.GestureClick()
    controller.connect("released", on_click)
else:
    controller = Gtk.DragSource(content=content(), actions=Gdk.DragAction.COPY | Gdk.DragAction.MOVE)
    controller.connect("drag-end", lambda _source, _drag, deletes: print(f'{{"deletes": {int(deletes)}}}', flush=True))
window.get_child().add_controller(controller)
window.present()
GLib.MainLoop().run()
