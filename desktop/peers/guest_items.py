"""A window with libtote's drop zone or drag source, and an entry that is none of Tote's business.

Usage: guest_items.py zone [KIND] | save FOLDER | source FILE | promise now|later|never|error|exception
Keys: F2 pastes, and F4 cancels.
"""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

import gi

gi.require_versions({"Gtk": "4.0", "Tote": "1"})
from gi.repository import Gio, GLib, Gtk, Tote  # noqa: E402

MODE, ARGUMENTS = sys.argv[1], sys.argv[2:]
held: list[Any] = []


def report(**fields: object) -> None:
    print(json.dumps(fields), flush=True)


def describe(item: Any) -> dict[str, object]:
    fields = {name: item.get_property(name) for name in ("name", "mime-type", "text", "uri", "temporary")}
    fields["kind"] = next(name for name in ("FILE", "PICTURE", "LINK", "TEXT") if item.props.kind == kind(name))
    fields["file"] = item.props.file and item.props.file.get_path()
    return {name: value for name, value in fields.items() if value}


def kind(name: str) -> Any:
    return getattr(Tote.Kind, name)


def take(_zone: Any, items: Any, x: float, y: float) -> None:
    if MODE != "save":
        return report(items=[describe(item) for item in items], at=[x, y])
    for item in items:
        item.save_async(Gio.File.new_for_path(ARGUMENTS[0]), None, report_saved)


def report_saved(item: Any, result: Any) -> None:
    try:
        report(saved=item.save_finish(result).get_path())
    except GLib.Error as error:
        report(error=error.message)


def make_zone(widget: Any) -> Any:
    zone = Tote.DropZone(widget=widget, show_progress=False)
    if MODE == "zone" and ARGUMENTS:
        zone.props.kinds = kind(ARGUMENTS[0])
    zone.connect("drop", take)
    zone.connect("failed", lambda _, error: report(error=error.message))
    for name in ("hovering", "busy", "progress"):
        zone.connect(f"notify::{name}", lambda zone, _: status.set_text(status_of(zone)))
    return zone


def status_of(zone: Any) -> str:
    return f"Busy {zone.props.progress:.0%}" if zone.props.busy else "Hovering" if zone.props.hovering else "Idle"


def make_file(_source: Any, name: str, file: Any, task: Any) -> bool:
    def finish() -> None:
        Path(file.get_path()).write_text(f"Made for {name}")
        task.return_boolean(True)

    report(asked=name)
    match ARGUMENTS[0]:
        case "now":
            finish()
        case "later":
            GLib.timeout_add(300, finish)
            return True
        case "never":
            held.append(task)
            task.get_cancellable().connect(lambda: report(cancelled=name))
            return True
        case "error":
            task.return_error(GLib.Error("The disk is full."))
        case _:
            raise RuntimeError("a fault in the app")
    return False


def make_source(widget: Any) -> None:
    source = Tote.DragSource(widget=widget)
    source.connect("ended", lambda _, dropped: status.set_text(f"Dropped: {dropped}"))
    source.connect("failed", lambda _, error: report(error=error.message))
    source.connect("make-file", make_file)
    if MODE == "promise":
        source.add_promised_file("report.txt", "text/plain")
        if ARGUMENTS[0] == "never":
            source.add_bytes("table.csv", "text/csv", GLib.Bytes(b"a,b\n"))
    else:
        source.add_text("outdated")
        source.connect("prepare", fill)


def fill(source: Any) -> None:
    source.clear()
    source.add_text("Héllo")
    source.add_link("https://example.com/", "Example")
    source.add_file(Gio.File.new_for_path(ARGUMENTS[0]))
    source.add_bytes("table.csv", "text/csv", GLib.Bytes(b"a,b\n"))


def report_pasted(zone: Any, result: Any) -> None:
    report(items=[describe(item) for item in zone.paste_finish(result)])


Gtk.init()
status, entry = Gtk.Label(label="Idle", vexpand=True), Gtk.Entry()
entry.update_property([Gtk.AccessibleProperty.LABEL], ["Entry"])
column = Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
column.append(status)
column.append(entry)
# It is what an AdwDialog does, from GTK 4.18 on.
if hasattr(column, "set_limit_events"):
    column.set_limit_events(True)
window = Gtk.Window(title=MODE, child=column, default_width=320, default_height=320)
if MODE in ("zone", "save"):
    zone = make_zone(column)
    shortcuts = Gtk.ShortcutController()
    for key, action in {"F2": lambda *_: zone.paste_async(None, report_pasted), "F4": lambda *_: zone.cancel()}.items():
        shortcuts.add_shortcut(Gtk.Shortcut.new(Gtk.ShortcutTrigger.parse_string(key), Gtk.CallbackAction.new(action)))
    column.add_controller(shortcuts)
else:
    make_source(status)
window.present()
GLib.MainLoop().run()
