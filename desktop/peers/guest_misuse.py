"""Misuses libtote in every way that a binding allows. It prints each misuse's name to standard error before it."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from typing import Any

import gi

gi.require_versions({"Gtk": "4.0", "Tote": "1"})
from gi.repository import Gio, GLib, Gtk, Tote  # noqa: E402


def on_worker(action: Callable[[], object]) -> None:
    worker = threading.Thread(target=action)
    worker.start()
    worker.join()


def show(widget: Any) -> Any:
    window = Gtk.Window(child=widget)
    window.present()
    loop = GLib.MainLoop()
    GLib.timeout_add(200, loop.quit)
    loop.run()
    return window


def reorder_twice() -> None:
    for _ in range(2):
        Tote.Reorder(widget=box)


def forget_the_factory() -> None:
    store = Gtk.StringList.new(["Row"])
    view = Gtk.ListView(model=Gtk.NoSelection(model=store), factory=Gtk.SignalListItemFactory())
    Tote.Reorder(widget=view, store=store)
    show(view)


def reuse_a_closed_windows_widget() -> None:
    Tote.DropZone(widget=label).connect("drop", print)
    window = show(label)
    window.destroy()
    window.set_child(None)
    show(label)


def use_after_the_widget_has_gone() -> None:
    reorder, zone = Tote.Reorder(widget=Gtk.ListView()), Tote.DropZone(widget=Gtk.Label())
    assert reorder.props.widget is None
    reorder.watch_factory(Gtk.SignalListItemFactory())
    reorder.props.group = "any"
    for call in (reorder.detach, zone.cancel, zone.detach, zone.detach):
        call()


Gtk.init()
box, flow, label = Gtk.Box(), Gtk.FlowBox(), Gtk.Label()
source = Tote.DragSource(widget=label)
MISUSES: dict[str, Callable[[], object]] = {
    "no widget": Tote.DropZone,
    "no container": lambda: Tote.Reorder(widget=label),
    "twice": reorder_twice,
    "no view": lambda: Tote.Reorder(widget=flow).watch_factory(Gtk.SignalListItemFactory()),
    "unwatched": forget_the_factory,
    "made on a worker": lambda: on_worker(lambda: Tote.DropZone(widget=label)),
    "called on a worker": lambda: on_worker(source.clear),
    "set on a worker": lambda: on_worker(lambda: source.set_property("enabled", False)),
    "no type": lambda: source.add_promised_file("notes.txt", "txt"),
    "no link": lambda: source.add_link("nowhere", None),
    "own item": lambda: Tote.Item().save_async(Gio.File.new_for_path("."), None, None),
    "reused": reuse_a_closed_windows_widget,
    "gone": use_after_the_widget_has_gone,
}
for name, misuse in MISUSES.items():
    print(f"== {name}", file=sys.stderr, flush=True)
    misuse()
