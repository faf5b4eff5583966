"""A seeded random walk over the real shelf, with animations on, checked against a plain model after each step."""

import json
from typing import NamedTuple

import pytest
import walking
from rig.apps import RIGHT
from rig.programs import wait_for, wait_until
from rig.shelves import command, folder, listed, saved

# So many rows show at once in the smallest window, with room below them.
MOST_ITEMS = 6
WEIGHTS = {
    **{"drop": 6, "drop_on_header": 2, "add": 3, "reorder": 6, "delete": 3, "remove": 2, "undo": 8, "redo": 5},
    **{"rename": 2, "preview": 3, "search": 2, "drag_out": 3, "drag_all_out": 2, "toggle": 1, "resize": 1},
    **{"clear": 0.5, "reopen": 0.5},
}
ADDING = {"drop", "drop_on_header", "add"}
NEED_NO_ROW = {*ADDING, "undo", "redo", "toggle", "resize", "reopen"}


class Item(NamedTuple):
    """`key` and `value` are what `tote drop --json` says of it."""

    title: str
    key: str
    value: str
    age: int = 0
    label: str = ""

    @property
    def shown(self):
        return self.label or self.title


class Walk(walking.Walk):
    weights = WEIGHTS

    def __init__(self, desktop, seed):
        super().__init__(desktop, seed)
        self.items, self.undoable, self.redoable = [], [], []
        files = [desktop.home / name for name in ("ant.txt", "bee.txt", "cat.txt")]
        for file in files:
            file.write_text(file.name)
        links, texts = ["https://example.com/dog", "https://example.com/elk"], ["fox words", "gnu words", "hen words"]
        self.kinds = [
            *(Item(file.name, "path", str(file)) for file in files),
            *(Item(link, "url", link) for link in links),
            *(Item(text, "text", text) for text in texts),
        ]
        words = [word for kind in self.kinds for word in self.arguments_for(kind)]
        source = desktop.tote("drag", "--basename", "--content-height", "600", *words, at=RIGHT)
        self.sources = {kind.title: source.wait_for_label(kind.title).at() for kind in self.kinds}
        self.target = desktop.tote("drop", "--json", "--save", desktop.home / "out", at=(1550, 40))
        folder(desktop).mkdir(parents=True)
        window = {"version": 1, "width": 380, "height": 620, "removesAfterDrag": False, "edge": "right"}
        (folder(desktop).parent / "shelf-window.json").write_text(json.dumps(window))
        self.open()

    def open(self):
        self.app = self.desktop.tote("shelf")
        self.grid = self.app.find("Shelf", "list")
        self.has_keys = False

    def possible(self, name):
        if name not in NEED_NO_ROW and not self.items:
            return "drop"
        return "delete" if name in ADDING and len(self.items) >= MOST_ITEMS else name

    def describe(self):
        return str(self.titles)

    # The model

    @property
    def titles(self):
        return [item.shown for item in self.items]

    @staticmethod
    def arguments_for(item):
        return ["--text", item.value] if item.key == "text" else [item.value]

    def change(self, items):
        if items != self.items:
            self.undoable.append(self.items)
            self.items, self.redoable = items, []

    def any_absent(self):
        """Beside its namesake, an item's place could not be told."""
        absent = [kind for kind in self.kinds if kind.title not in [item.title for item in self.items]]
        return self.chance.choice(absent)._replace(age=len(self.log))

    # Checks

    def check_window(self):
        self.app.program.require_running()
        wait_for(self.grid.names, self.titles)

    def check_documents(self):
        wait_for(lambda: saved(self.desktop), self.titles)
        oldest_first = sorted(self.items, key=lambda item: item.age)
        self.check_records(listed(self.desktop), oldest_first)

    def check_records(self, records, items):
        assert len(records) == len(items)
        for record, item in zip(records, items, strict=True):
            if item.key == "path":
                with open(record["path"]) as file:
                    assert (record["name"], file.read()) == (item.shown.removesuffix(".txt") + ".txt", item.title)
            else:
                assert record[item.key] == item.value

    # Hands

    def bare_spot(self):
        return self.grid.at(0.06, 0.9)

    def any_row(self):
        """The row is selected, so that it takes no other along."""
        index, point = self.any_cell(len(self.items))
        self.click(point)
        return index, point

    def expect_delivery(self, start, items):
        before = len(self.target.program.records())
        self.drag(start, self.target.at())
        self.check_records(self.target.program.records(before + len(items))[before:], items)

    # Steps

    def drop(self):
        item, titles = self.any_absent(), self.titles
        index, point = self.any_cell(len(titles)) if titles else (0, self.grid.at())
        self.drag(self.sources[item.title], point)
        near = range(max(index - 1, 0), min(index + 1, len(titles)) + 1)
        (index,) = self.settle_on(near, lambda index: [*titles[:index], item.title, *titles[index:]])
        self.change([*self.items[:index], item, *self.items[index:]])

    def drop_on_header(self):
        item = self.any_absent()
        self.drag(self.sources[item.title], self.app.at(0.45, 0.05))
        self.change([*self.items, item])

    def add(self):
        item = self.any_absent()
        command(self.desktop, "add", *self.arguments_for(item))
        self.change([*self.items, item])

    def reorder(self):
        index, start = self.any_row()
        moved, others = self.items[index], self.items[:index] + self.items[index + 1 :]
        target = self.chance.randrange(len(self.items))
        self.desktop.pause(0.4)  # Or the press would make a double click.
        self.drag(start, self.grid.cells()[target].at())
        wait_until(self.is_at_rest, "the rows to rest")
        orders = {place: [*others[:place], moved, *others[place:]] for place in range(len(self.items))}
        near = [place for place in orders if abs(place - target) <= 1]
        (place,) = self.settle_on(near, lambda place: [item.shown for item in orders[place]])
        self.change(orders[place])

    def delete(self):
        index, _ = self.any_row()
        self.press("delete")
        self.change(self.items[:index] + self.items[index + 1 :])

    def remove(self):
        doomed = self.chance.choice(self.items)
        command(self.desktop, "remove", *self.arguments_for(doomed))
        self.change([item for item in self.items if item != doomed])

    def clear(self):
        command(self.desktop, "clear")
        self.change([])

    def undo(self):
        self.press("ctrl+z")
        if self.undoable:
            self.redoable.append(self.items)
            self.items = self.undoable.pop()

    def redo(self):
        self.press("shift+ctrl+z")
        if self.redoable:
            self.undoable.append(self.items)
            self.items = self.redoable.pop()

    def rename(self):
        index, _ = self.any_row()
        self.press("f2")
        self.answer(label := f"Name {len(self.log)}", "Rename")
        self.change([item._replace(label=label) if at == index else item for at, item in enumerate(self.items)])

    def preview(self):
        index, _ = self.any_row()
        last = min(index + 1, len(self.items) - 1)
        self.press("space", "down")
        item = self.items[last]
        self.app.find("Preview").find(item.title, "label")
        self.press(self.chance.choice(["space", "esc"]))
        wait_for(
            lambda: [cell.is_selected for cell in self.grid.cells()], [at == last for at in range(len(self.items))]
        )
        self.desktop.pause(0.25)  # The preview takes clicks until it has faded.

    def search(self):
        word = self.chance.choice(["words", "example", "quux"])
        self.press(*word)
        wait_for(self.app.find("Results", "list").names, [item.shown for item in self.items if word in item.title])
        self.press("esc")
        self.desktop.pause(0.3)  # The bar slides away, and the rows with it.

    def drag_out(self):
        index, point = self.any_row()
        self.desktop.pause(0.4)
        self.expect_delivery(point, [self.items[index]])

    def drag_all_out(self):
        self.expect_delivery(self.app.find("Drag everything").at(), self.items)

    def toggle(self):
        command(self.desktop, "toggle")
        wait_for(lambda: self.desktop.geometry(self.app.program), None)
        command(self.desktop, "toggle")
        self.desktop.place(self.app.program, 20, 40)
        self.grid, self.has_keys = self.app.find("Shelf", "list"), False

    def resize(self):
        self.desktop.resize(self.app.program, self.chance.randrange(380, 520), self.chance.randrange(620, 700))

    def quit(self):
        self.press("ctrl+q")
        assert self.app.program.status() == 0
        assert not self.app.program.errors()
        self.check_documents()

    def reopen(self):
        size = self.app.frame[2:]
        self.quit()
        self.undoable, self.redoable = [], []
        self.open()
        assert self.app.frame[2:] == size


@pytest.mark.only_on("x11")
def test_a_short_walk_agrees_with_the_model(desktop):
    Walk(desktop, seed=1).run(35)


@pytest.mark.slow
@pytest.mark.only_on("x11", "weston")
def test_a_long_walk_agrees_with_the_model(desktop):
    """`make soak` runs it."""
    Walk(desktop, walking.SOAK_SEED).run(walking.SOAK_STEPS)
