"""Gives widgets to libtote in many ways, lets go of them, and prints which are still alive after a collection.

The last window is used for real: it stays until SIGUSR1, and is reported in a second line.
"""

from __future__ import annotations

import gc
import json
import signal
import threading
from typing import Any

import gi

gi.require_versions({"Gtk": "4.0", "Tote": "1"})
from gi.repository import Gio, GLib, Gtk, Tote  # noqa: E402

watched: dict[str, Any] = {}


def watch(name: str, thing: Any) -> Any:
    watched[name] = thing.weak_ref()
    return thing


def run_loop(seconds: float) -> None:
    loop = GLib.MainLoop()
    GLib.timeout_add(int(seconds * 1000), loop.quit)
    loop.run()


def report_survivors() -> None:
    def survivors() -> list[str]:
        return [name for name, reference in watched.items() if reference() is not None]

    for _ in range(30):
        gc.collect()
        run_loop(0.1)
        if not survivors():
            break
    print(json.dumps({"watched": len(watched), "alive": survivors()}), flush=True)


class Card(Gtk.Box):
    def __init__(self) -> None:
        super().__init__()
        self.zone = watch("a card's zone", Tote.DropZone(widget=self))
        self.source = watch("a card's source", Tote.DragSource(widget=self))
        self.source.add_promised_file("card.txt", "text/plain")


class BusyCard(Gtk.Label):
    """Its own method is a handler, so it must be detached."""

    def __init__(self) -> None:
        super().__init__()
        self.zone = Tote.DropZone(widget=self)
        self.zone.connect("drop", self.take)

    def take(self, *_: object) -> None:
        self.set_text("Taken")


class Editor(Gtk.Window):
    """Its handlers are its own methods."""

    def __init__(self, name: str) -> None:
        super().__init__(title=name, default_width=300, default_height=300)
        self.store = watch(f"{name}'s store", Gio.ListStore(item_type=Gtk.StringObject))
        self.store.splice(0, 0, [watch(f"{name}'s {text}", Gtk.StringObject.new(text)) for text in ("One", "Two")])
        self.rows = watch(f"{name}'s list", Gtk.ListBox())
        self.rows.bind_model(self.store, make_label)
        self.set_child(self.rows)
        watch(f"{name}'s reorder", Tote.Reorder(widget=self.rows, store=self.store)).connect("changed", self.save)
        self.zone = watch(f"{name}'s zone", Tote.DropZone(widget=self))
        self.zone.connect("notify::busy", self.save)

    def save(self, *_: object) -> None:
        print(json.dumps({"saved": [item.get_string() for item in self.store]}), flush=True)


def make_label(item: Any) -> Any:
    return watch(f"label {len(watched)}", Gtk.Label(label=item.get_string(), height_request=60))


def make_view() -> Any:
    store, factory = Gtk.StringList.new(["Row"]), watch("a factory", Gtk.SignalListItemFactory())
    factory.connect("setup", lambda _, item: item.set_child(watch("a view's row", Gtk.Label())))
    view = watch("a list view", Gtk.ListView(model=Gtk.NoSelection(model=store), factory=factory))
    Tote.Reorder(widget=view, store=store, group="all").watch_factory(factory)
    return view


def use_and_drop_widgets() -> None:
    Tote.DropZone(widget=watch("a label that was never shown", Gtk.Label()))
    watch("a detached card", BusyCard()).zone.detach()
    column = Gtk.Box()
    window = watch("a plain window", Gtk.Window(child=column))
    for widget in (watch("a card", Card()), make_view(), watch("an entry", Gtk.Entry())):
        column.append(widget)
    editor = watch("an editor", Editor("an editor"))
    for each in (window, editor):
        each.present()
    run_loop(0.3)
    column.remove(column.get_first_child())
    for each in (window, editor):
        each.destroy()


def collect_on_another_thread() -> None:
    label = watch("a label that a worker collects", Gtk.Label())
    label.itself = label
    Tote.DragSource(widget=label)
    del label
    worker = threading.Thread(target=gc.collect)
    worker.start()
    worker.join()


Gtk.init()
use_and_drop_widgets()
report_survivors()
collect_on_another_thread()
used = watch("the used window", Editor("used"))
used.present()
until_signal = GLib.MainLoop()
signal.signal(signal.SIGUSR1, lambda *_: until_signal.quit())
until_signal.run()
used.destroy()
del used
report_survivors()
