"""Stock GTK containers that libtote reorders. It prints each list's order whenever Tote has changed it.

Usage: guest_lists.py KIND[,KIND] [OPTION…], where KIND is box, listbox, flowbox, listview, gridview or columnview
Options: count=N, names=A,B…, children (no store), unbound, strings, own-model, rebuild, builder, sorted, filtered,
         multiple, handles, controls, headers, fixed, own-undo, horizontal, rtl, windows, empty (the second list),
         no-scroll, board, popover, dialog, nested, dragging (prints that property)
Keys: F2 inserts a row at the top, F4 reverses the model, R removes the row that is named by remove=NAME.
      P prints the height of each row that shows, and with the option "windows", W opens the second window.
"""

from __future__ import annotations

import json
import sys
from typing import Any

import gi

gi.require_versions({"Gtk": "4.0", "Tote": "1"})
from gi.repository import Gio, GLib, GObject, Gtk, Tote  # noqa: E402

OPTIONS = dict(word.partition("=")[::2] for word in sys.argv[2:])
BOXES = ("box", "listbox", "flowbox")
CSS = ".tile { background: #9cf; border-radius: 8px; }"

TEMPLATE = b"""<interface><template class="GtkListItem"><property name="child"><object class="GtkLabel">
<property name="height-request">36</property><binding name="label"><lookup name="string" type="GtkStringObject">
<lookup name="item">GtkListItem</lookup></lookup></binding></object></property></template></interface>"""


def report(**fields: object) -> None:
    print(json.dumps(fields), flush=True)


def name_of(item: Any) -> str:
    return str(item.get_string())


def compare(one: str, other: str) -> int:
    return (one > other) - (one < other)


class ByName(Gtk.Sorter):
    def do_compare(self, one: Any, other: Any) -> Any:
        return Gtk.Ordering(compare(name_of(one), name_of(other)))


class OwnModel(GObject.Object, Gio.ListModel):
    """A model that Tote can't change."""

    def __init__(self, items: list[Any]) -> None:
        super().__init__()
        self.items = items

    def do_get_item_type(self) -> Any:
        return Gtk.StringObject.__gtype__

    def do_get_n_items(self) -> int:
        return len(self.items)

    def do_get_item(self, position: int) -> Any:
        return self.items[position] if position < len(self.items) else None

    def splice(self, position: int, count: int, added: list[Any]) -> None:
        self.items[position : position + count] = added
        self.items_changed(position, count, len(added))


class List:
    """One container, with its model."""

    def __init__(self, kind: str, title: str, names: list[str]) -> None:
        self.kind, self.title = kind, title
        self.store = self.make_store(names)
        self.factory = Gtk.SignalListItemFactory()
        self.widget = self.make_box(names) if kind in BOXES else self.make_view()
        self.widget.update_property([Gtk.AccessibleProperty.LABEL], [title])
        if "horizontal" in OPTIONS:
            self.widget.set_orientation(Gtk.Orientation.HORIZONTAL)

    def make_store(self, names: list[str]) -> Any:
        items = [Gtk.StringObject.new(name) for name in names]
        if "children" in OPTIONS or "rebuild" in OPTIONS:
            return None
        if "strings" in OPTIONS:
            return Gtk.StringList.new(names)
        if "own-model" in OPTIONS:
            return OwnModel(items)
        store = Gio.ListStore(item_type=Gtk.StringObject)
        store.splice(0, 0, items)
        return store

    def shown_model(self) -> Any:
        if "filtered" in OPTIONS:
            is_odd = Gtk.CustomFilter.new(lambda item: int(name_of(item)[-1]) % 2 == 1)
            return Gtk.FilterListModel(model=self.store, filter=is_odd)
        if "sorted" in OPTIONS:
            return Gtk.SortListModel(model=self.store, sorter=ByName())
        return self.store

    def make_row(self, name: str = "") -> Any:
        is_tile = self.kind in ("flowbox", "gridview") or "horizontal" in OPTIONS
        row = Gtk.Box(spacing=8, width_request=84, height_request=64 if is_tile else 36, margin_top=2, margin_start=3)
        row.label = Gtk.Label(label=name, hexpand=True)
        row.append(row.label)
        if is_tile or self.kind == "box":
            row.add_css_class("tile")
        if "handles" in OPTIONS:
            row.prepend(Gtk.Label(label="≡", css_classes=["grip"], width_request=30))
        if "controls" in OPTIONS:
            button = Gtk.Button(label="Open")
            button.connect("clicked", lambda _: report(clicked=row.label.get_text()))
            entry = Gtk.Entry(text="some words to select", width_chars=18)
            entry.update_property([Gtk.AccessibleProperty.LABEL], ["Note"])
            row.append(entry)
            row.append(button)
        return row

    def make_box(self, names: list[str]) -> Any:
        mode = Gtk.SelectionMode.MULTIPLE if "multiple" in OPTIONS else Gtk.SelectionMode.SINGLE
        if self.kind == "box":
            box = Gtk.Box(orientation=Gtk.Orientation.VERTICAL, spacing=6)
        elif self.kind == "listbox":
            box = Gtk.ListBox(selection_mode=mode, activate_on_single_click=False)
        else:
            box = Gtk.FlowBox(selection_mode=mode, activate_on_single_click=False, min_children_per_line=4)
            box.set_properties(max_children_per_line=4, valign=Gtk.Align.START)
        if "headers" in OPTIONS:
            box.set_header_func(set_header)
        if self.store is not None and self.kind != "box" and "unbound" not in OPTIONS:
            self.bound = self.shown_model()
            box.bind_model(self.bound, lambda item: self.make_row(name_of(item)))
            return box
        for name in names:
            box.append(self.make_row(name))
        if "fixed" in OPTIONS:
            box.append(Gtk.Label(label="Add…", css_classes=["tote-fixed"], height_request=36))
        if "sorted" in OPTIONS:
            box.set_sort_func(lambda one, other: compare(text_in(one), text_in(other)))
        if "filtered" in OPTIONS:
            box.set_filter_func(lambda row: int(text_in(row)[-1]) % 2 == 1)
        return box

    def make_view(self) -> Any:
        self.factory.connect("setup", lambda _, item: item.set_child(self.make_row()))
        self.factory.connect("bind", lambda _, item: label_in(item.get_child()).set_text(name_of(item.get_item())))
        if "builder" in OPTIONS:
            self.factory = Gtk.BuilderListItemFactory.new_from_bytes(None, GLib.Bytes(TEMPLATE))
        selection = (Gtk.MultiSelection if "multiple" in OPTIONS else Gtk.SingleSelection)(model=self.shown_model())
        if self.kind == "listview":
            return Gtk.ListView(model=selection, factory=self.factory)
        if self.kind == "gridview":
            return Gtk.GridView(model=selection, factory=self.factory, min_columns=4, max_columns=4)
        table = Gtk.ColumnView(model=selection)
        table.append_column(Gtk.ColumnViewColumn(title="Name", factory=self.factory, expand=True))
        table.append_column(Gtk.ColumnViewColumn(title="Nothing", factory=Gtk.SignalListItemFactory()))
        return table

    def rows(self) -> list[Any]:
        return [row for row in self.widget if label_in(row) and text_in(row) not in ("Add…", "Section")]

    def names(self) -> list[str]:
        return [text_in(row) for row in self.rows()] if self.store is None else [name_of(item) for item in self.store]

    def selected(self) -> list[str]:
        if self.kind in BOXES:
            return [text_in(row) for row in self.rows() if self.kind != "box" and row.is_selected()]
        model = self.widget.get_model()
        chosen = model.get_selection()
        return [name_of(model[chosen.get_nth(rank)]) for rank in range(chosen.get_size())]

    def make_reorderable(self, is_grouped: bool) -> None:
        reorder = Tote.Reorder(widget=self.widget, store=getattr(self, "bound", self.store))
        if self.kind not in BOXES:
            reorder.watch_factory(self.factory)
        reorder.props.group = "all" if is_grouped else None
        reorder.props.handle_class = "grip" if "handles" in OPTIONS else None
        reorder.connect("changed", lambda _: report(list=self.title, order=self.names(), selected=self.selected()))
        if "dragging" in OPTIONS:
            reorder.connect("notify::dragging", lambda reorder, _: report(dragging=reorder.props.dragging))
        if "own-model" in OPTIONS:
            reorder.connect("move", lambda _, old, new: self.take(self, old, new))
            reorder.connect("transfer", lambda _, source, old, new: self.take(list_of(source.props.widget), old, new))
        if "rebuild" in OPTIONS:
            reorder.connect("move", self.rebuild)
        if "own-undo" in OPTIONS:
            reorder.connect("undo-step", lambda _, step: steps.append(step))

    def take(self, source: List, old: int, new: int) -> bool:
        item = source.store.items[old]
        source.store.splice(old, 1, [])
        self.store.splice(new, 0, [item])
        return True

    def rebuild(self, _reorder: Any, old: int, new: int) -> None:
        """It forgets to return true."""
        names = self.names()
        names.insert(new, names.pop(old))
        self.refresh(names)

    def refresh(self, names: list[str]) -> None:
        for row in self.rows():
            self.widget.remove(row)
        for name in names:
            self.widget.append(self.make_row(name))


def label_in(widget: Any) -> Any:
    if isinstance(widget, Gtk.Label) and widget.get_text() != "≡":
        return widget
    return next(filter(None, map(label_in, widget)), None)


def text_in(widget: Any) -> str:
    return str(label_in(widget).get_text())


def set_header(row: Any, _before: Any) -> None:
    row.set_header(Gtk.Label(label="Section") if text_in(row) == "A3" else None)


def list_of(widget: Any) -> List:
    return next(each for each in lists if each.widget is widget)


def change_model(key: str) -> None:
    store, names = lists[0].store, lists[0].names()
    if store is None:
        lists[0].refresh(["New", *names] if key == "F2" else names)
    elif key == "F2":
        store.splice(0, 0, [Gtk.StringObject.new("New")])
    elif key == "F4":
        store.splice(0, len(names), list(store)[::-1])
    else:
        store.splice(names.index(OPTIONS["remove"]), 1, [])


def report_heights(window: Any) -> None:
    shown = [row for row in lists[0].rows() if row.get_mapped() and row.get_opacity() > 0.5]
    report(**{text_in(row): row.compute_bounds(window.get_child())[1].get_y() for row in shown})


def names_for(title: str, count: int) -> list[str]:
    return OPTIONS["names"].split(",") if "names" in OPTIONS else [f"{title[0]}{number}" for number in range(count)]


def surround(panes: Any) -> Any:
    """Returns the window."""
    if "nested" in OPTIONS:
        panes.remove(lists[1].widget)
        lists[0].rows()[0].append(lists[1].widget)
    if "board" in OPTIONS:
        panes.set_properties(spacing=300, width_request=1000)
        return Gtk.Window(child=Gtk.ScrolledWindow(child=panes))
    if "popover" in OPTIONS:
        panes.set_size_request(200, 280)
        button = Gtk.MenuButton(label="Open", popover=Gtk.Popover(child=panes), valign=Gtk.Align.START)
        return Gtk.Window(child=button)
    # It is what an AdwDialog does, from GTK 4.18 on.
    if "dialog" in OPTIONS and hasattr(panes, "set_limit_events"):
        panes.set_limit_events(True)
    return Gtk.Window(child=panes)


def open_window(contents: list[List]) -> None:
    panes = Gtk.Box(spacing=20, homogeneous=True)
    for each in contents:
        if "no-scroll" in OPTIONS:
            each.widget.set_valign(Gtk.Align.START)
        panes.append(each.widget if "no-scroll" in OPTIONS else Gtk.ScrolledWindow(child=each.widget))
    window = surround(panes)
    window.set_default_size(420 if "board" in OPTIONS else 420 * len(contents), 420)
    actions: dict[str, Any] = {key: lambda *_, key=key: change_model(key) for key in ("F2", "F4", "r")}
    actions["p"] = lambda *_: report_heights(window)
    if "windows" in OPTIONS:
        actions["w"] = lambda *_: open_window(lists[1:])
    if "own-undo" in OPTIONS:
        actions["<Control>u"] = lambda *_: steps.pop().undo()
    shortcuts = Gtk.ShortcutController()
    for key, action in actions.items():
        shortcuts.add_shortcut(Gtk.Shortcut.new(Gtk.ShortcutTrigger.parse_string(key), Gtk.CallbackAction.new(action)))
    window.add_controller(shortcuts)
    window.present()


Gtk.init()
if "rtl" in OPTIONS:
    Gtk.Widget.set_default_direction(Gtk.TextDirection.RTL)
steps: list[Any] = []
kinds = sys.argv[1].split(",")
counts = [int(OPTIONS.get("count", 6)), 0 if "empty" in OPTIONS else 3]
lists = [
    List(kind, title, names_for(title, count))
    for kind, title, count in zip(kinds, ("Alpha", "Beta"), counts, strict=False)
]
open_window(lists[:1] if "windows" in OPTIONS else lists)
for each in lists:
    each.make_reorderable(is_grouped=len(lists) > 1)
style = Gtk.CssProvider()
style.load_from_data(*((CSS, -1) if Gtk.get_minor_version() > 8 else (CSS.encode(),)))
Gtk.StyleContext.add_provider_for_display(lists[0].widget.get_display(), style, Gtk.STYLE_PROVIDER_PRIORITY_APPLICATION)
GLib.MainLoop().run()
