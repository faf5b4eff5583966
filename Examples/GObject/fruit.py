#!/usr/bin/env python3
"""A list box that reorders, takes text and files from any app, and drags itself out as a file."""

from typing import Any

import gi

gi.require_versions({"Gtk": "4.0", "Tote": "1"})
from gi.repository import Gio, Gtk, Tote  # noqa: E402

store = Gio.ListStore(item_type=Gtk.StringObject)
store.splice(0, 0, [Gtk.StringObject.new(name) for name in ("Apple", "Pear", "Plum")])


def add_items(_zone: Any, items: Any, _x: float, _y: float) -> None:
    for item in items:
        store.append(Gtk.StringObject.new(item.props.name or item.props.text))


def make_file(_source: Any, _name: str, file: Any, task: Any) -> None:
    lines = "".join(f"{item.get_string()}\n" for item in store)
    file.replace_contents(lines.encode(), None, False, Gio.FileCreateFlags.NONE, None)
    task.return_boolean(True)


def activate(app: Any) -> None:
    rows = Gtk.ListBox(vexpand=True)
    rows.bind_model(store, lambda item: Gtk.Label(label=item.get_string(), height_request=40))
    Tote.Reorder(widget=rows, store=store)
    Tote.DropZone(widget=rows).connect("drop", add_items)

    export = Gtk.Label(label="Drag me out", height_request=60)
    source = Tote.DragSource(widget=export)
    source.add_promised_file("fruit.txt", "text/plain")
    source.connect("make-file", make_file)

    column = Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
    column.append(rows)
    column.append(export)
    Gtk.ApplicationWindow(application=app, title="Fruit", child=column, default_width=320, default_height=360).present()


app = Gtk.Application()
app.connect("activate", activate)
app.run()
