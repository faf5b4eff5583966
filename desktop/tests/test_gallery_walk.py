"""A seeded random walk over the real gallery, with animations on, checked against a plain model after each step."""

import json
from pathlib import Path

import gallery_model as model
import pytest
import walking
from rig.apps import RIGHT
from rig.pictures import landscapes
from rig.programs import wait_for, wait_until

# With these, all the tiles show at once in the smallest window.
TILE_SIZE, MOST_PICTURES = 64, 12
WEIGHTS = {
    **{"drop": 8, "reorder": 6, "trash": 4, "move": 3, "undo": 10, "redo": 6, "switch": 8},
    **{"view": 3, "search": 2, "note": 2, "rename": 1, "resize": 2, "drop_text": 1, "reopen": 0.5},
}
# No origin can hold one of these by chance.
NOTES = ["x=y", "x=q", "q=q"]
NEED_A_TILE = {"reorder", "trash", "move", "view", "search", "note"}


class Walk(walking.Walk):
    weights = WEIGHTS

    def __init__(self, desktop, seed):
        super().__init__(desktop, seed)
        self.galleries = [model.Gallery(name) for name in ("a", "b", "c")]
        self.shown = self.galleries[0]
        self.originals = {file.name: file for file in landscapes(desktop.home / "photos", 7)}
        (text := desktop.home / "words.txt").write_text("No picture")
        self.write_home()
        source = desktop.tote(
            "drag", "-v", "--basename", "--content-height", "600", *self.originals.values(), text, at=RIGHT
        )
        self.sources = {name: source.wait_for_label(name).at() for name in [*self.originals, text.name]}
        self.open()

    def folder(self, gallery):
        return self.desktop.home / f"{gallery.name}.gallery"

    def write_home(self):
        data = self.desktop.home / ".local/share/tote"
        data.mkdir(parents=True)
        for gallery in self.galleries:
            self.folder(gallery).mkdir()
        listed = [self.folder(gallery).as_uri() for gallery in self.galleries]
        (data / "galleries.json").write_text(json.dumps({"version": 1, "galleries": listed}))
        window = {"width": 900, "height": 600, "isMaximized": False, "tileSize": TILE_SIZE, "arrangement": "rows"}
        (data / "gallery-window.json").write_text(json.dumps({"version": 1, **window}))

    def open(self):
        self.app = self.desktop.tote("gallery")
        self.sidebar = self.app.find("Galleries", "list")
        self.trash_button = self.app.find("Trash")
        self.find_grid()
        self.has_keys = False

    def find_grid(self):
        wait_for(lambda: self.app.root.children()[0].name, self.shown.name)
        self.grid = self.app.find("Pictures", "list")

    def possible(self, name):
        if name in NEED_A_TILE and not self.shown.pictures:
            return "drop"
        if name == "drop" and len(self.shown.pictures) >= MOST_PICTURES:
            return "trash"
        return name

    def describe(self):
        return f"in {self.shown.name} {self.shown.titles}"

    # Checks

    def check_window(self):
        self.app.program.require_running()
        wait_for(self.grid.names, self.shown.titles)
        wait_for(self.sidebar.names, [gallery.name for gallery in self.galleries])
        wait_until(lambda: all(cell.extents.width > TILE_SIZE / 3 for cell in self.grid.cells()), "whole tiles")

    def document(self, gallery):
        file = self.folder(gallery) / "gallery.json"
        return json.loads(file.read_text()) if file.exists() else {"images": []}

    def stored(self, gallery):
        return [
            (entry.get("name", Path(entry["file"]).name), entry.get("note"))
            for entry in self.document(gallery)["images"]
        ]

    def check_documents(self):
        expected = [[(picture.title, picture.note) for picture in gallery.pictures] for gallery in self.galleries]
        wait_for(lambda: [self.stored(gallery) for gallery in self.galleries], expected)

    def check_files(self):
        """Every picture is whole, and no file lies there that the document knows nothing of."""
        for gallery in self.galleries:
            folder, document = self.folder(gallery), self.document(gallery)
            for entry, picture in zip(document["images"], gallery.pictures, strict=True):
                assert (folder / entry["file"]).read_bytes() == self.originals[picture.title].read_bytes()
            named = {"gallery.json", *(entry["file"] for entry in document["images"]), *document.get("removed", [])}
            assert {str(file.relative_to(folder)) for file in folder.rglob("*") if file.is_file()} <= named

    # Hands

    def bare_spot(self):
        return self.sidebar.at(0.5, 0.9)

    def any_tile(self):
        return self.any_cell(len(self.shown.pictures))

    def carried_with(self, index):
        """A tile that is selected takes the selection along."""
        selected = [cell.is_selected for cell in self.grid.cells()]
        pictures = self.shown.pictures
        return [pictures[at] for at in range(len(pictures)) if at == index or (selected[index] and selected[at])]

    # Steps

    def drop(self):
        titles = self.shown.titles
        # Beside its namesake, a picture's place could not be told.
        title = self.chance.choice([title for title in self.originals if title not in titles] or [None])
        if title is None:
            return self.trash()
        index, point = self.any_tile() if titles else (0, self.grid.at())
        self.drag(self.sources[title], point)
        near = range(max(index - 1, 0), min(index + 1, len(titles)) + 1)
        (index,) = self.settle_on(near, lambda index: [*titles[:index], title, *titles[index:]])
        model.record([self.shown], self.shown.insert(model.side_by_side([model.Picture(title)], index)))

    def drop_text(self):
        self.drag(self.sources["words.txt"], self.grid.at())
        self.app.wait_for_label("not a picture")

    def reorder(self):
        index, start = self.any_tile()
        target = self.chance.randrange(len(self.shown.pictures))
        end = self.grid.cells()[target].at()
        carried = self.carried_with(index)
        others = [picture.title for picture in self.shown.pictures if picture not in carried]
        if len(set(self.shown.titles)) < len(self.shown.titles):
            return self.trash()
        self.drag(start, end)
        wait_until(self.is_at_rest, "the tiles to rest")
        near = range(max(target - len(carried) - 1, 0), min(target + 1, len(others)) + 1)
        titles = [picture.title for picture in carried]
        (place,) = self.settle_on(near, lambda place: [*others[:place], *titles, *others[place:]])
        model.record([self.shown], self.shown.move(model.side_by_side(carried, place)))

    def trash(self):
        index, point = self.any_tile()
        if self.chance.random() < 0.5:
            doomed = self.carried_with(index)
            self.drag(point, self.trash_button.at())
        else:
            doomed = [self.shown.pictures[index]]
            self.click(point)
            self.press("delete")
        model.record([self.shown], self.shown.remove(doomed))

    def move(self):
        target = min(
            (other for other in self.galleries if other is not self.shown), key=lambda other: len(other.titles)
        )
        index, point = self.any_tile()
        carried = self.carried_with(index)
        self.drag(point, self.sidebar.cell(target.name).at())
        copies = [model.Picture(picture.title, picture.note) for picture in carried]
        arrival = target.insert(model.side_by_side(copies, len(target.pictures)))
        twins = list(zip(carried, copies, strict=True))
        model.record([target, self.shown], arrival, self.shown.remove(carried), twins=twins)

    def undo(self):
        self.press("ctrl+z")
        model.undo(self.shown)

    def redo(self):
        self.press("shift+ctrl+z")
        model.redo(self.shown)

    def switch(self):
        self.shown = self.chance.choice([other for other in self.galleries if other is not self.shown])
        self.click(self.sidebar.cell(self.shown.name).at())
        self.find_grid()

    def view(self):
        index, point = self.any_tile()
        count = len(self.shown.pictures)
        self.click(point, 2)
        self.app.wait_for_label(f"{index + 1} of {count}")
        self.press("right")
        last = min(index + 1, count - 1)
        self.app.find(self.shown.titles[last], "image")
        self.press("esc")
        wait_for(lambda: [cell.is_selected for cell in self.grid.cells()], [at == last for at in range(count)])
        self.desktop.pause(0.25)  # The viewer takes clicks until it has faded.

    def search(self):
        word = self.chance.choice(["x=y", "hill", *(picture.note or "z=z" for picture in self.shown.pictures)])
        self.press(*("equal" if key == "=" else key for key in word))
        found = [picture.title for picture in self.shown.pictures if word in (picture.note, "hill")]
        wait_for(self.app.find("Results", "list").names, found)
        self.press("esc")
        self.find_grid()
        self.desktop.pause(0.3)  # The bar slides away, and the tiles with it.

    def note(self):
        index, point = self.any_tile()
        note = self.chance.choice(NOTES)
        self.click(point)
        self.press("ctrl+e")
        self.answer(note, "Save")
        model.record([self.shown], self.shown.set_note(self.shown.pictures[index], note))

    def rename(self):
        self.press("f2")
        model.record([self.shown], self.shown.rename(f"{self.shown.name[0]} {len(self.log)}"))
        self.answer(self.shown.name, "Rename")

    def resize(self):
        self.desktop.resize(self.app.program, self.chance.randrange(760, 1040), self.chance.randrange(560, 700))

    def quit(self):
        self.press("ctrl+q")
        assert self.app.program.status() == 0
        assert not self.app.program.errors()
        self.check_documents()
        self.check_files()

    def reopen(self):
        size = self.app.frame[2:]
        self.quit()
        for gallery in self.galleries:
            gallery.undoable, gallery.redoable = [], []
        self.open()
        assert self.app.frame[2:] == size


@pytest.mark.only_on("x11", "weston")
def test_a_short_walk_agrees_with_the_model(desktop):
    Walk(desktop, seed=1).run(45)


@pytest.mark.slow
@pytest.mark.only_on("x11", "weston")
def test_a_long_walk_agrees_with_the_model(desktop):
    """`make soak` runs it."""
    Walk(desktop, walking.SOAK_SEED).run(walking.SOAK_STEPS)
