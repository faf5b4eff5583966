"""What the gallery should hold, said as plainly as can be: lists, and a history for each of them."""

from dataclasses import dataclass, field
from functools import partial


@dataclass(eq=False)
class Picture:
    title: str
    note: str | None = None


@dataclass(eq=False)
class Gallery:
    """Each edit returns its reversal, or None if it has changed nothing."""

    name: str
    pictures: list = field(default_factory=list)
    undoable: list = field(default_factory=list)
    redoable: list = field(default_factory=list)

    @property
    def titles(self):
        return [picture.title for picture in self.pictures]

    def insert(self, homes):
        """A home is a picture, the one that it follows, and its place among the others if that one has gone."""
        others = list(self.pictures)
        places = [others.index(ahead) + 1 if ahead in others else min(rank, len(others)) for _, ahead, rank in homes]
        for earlier, (place, home) in enumerate(sorted(zip(places, homes, strict=True), key=lambda pair: pair[0])):
            self.pictures.insert(place + earlier, home[0])
        return partial(self.remove, [home[0] for home in homes]) if homes else None

    def remove(self, doomed):
        homes = self._take(doomed)
        return partial(self.insert, homes) if homes else None

    def move(self, homes):
        before = list(self.pictures)
        old_homes = self._take([home[0] for home in homes])
        self.insert([home for home in homes if home[0] in before])
        return partial(self.move, old_homes) if self.pictures != before else None

    def set_note(self, picture, note):
        if picture not in self.pictures or picture.note == note:
            return None
        old, picture.note = picture.note, note
        return partial(self.set_note, picture, old)

    def rename(self, name):
        old, self.name = self.name, name
        return partial(self.rename, old)

    def _take(self, taken):
        others, homes = [], []
        for picture in self.pictures:
            if picture in taken:
                homes.append((picture, others[-1] if others else None, len(others)))
            else:
                others.append(picture)
        self.pictures = others
        return homes


@dataclass(eq=False)
class Step:
    galleries: list
    reversals: list
    # Each picture that has moved, as it leaves and as it arrives.
    twins: list


def side_by_side(pictures, index):
    return [(picture, None, index) for picture in pictures]


def record(galleries, *reversals, twins=()):
    if step := _make_step(galleries, reversals, twins):
        for gallery in galleries:
            gallery.undoable.append(step)
            gallery.redoable.clear()


def undo(gallery):
    if gallery.undoable:
        step = gallery.undoable[-1]
        for each in step.galleries:
            each.undoable.remove(step)
        if opposite := _reverse(step):
            gallery.redoable.append(opposite)


def redo(gallery):
    if gallery.redoable and (step := _reverse(gallery.redoable.pop())):
        for each in step.galleries:
            each.undoable.append(step)
            if each is not gallery:
                each.redoable.clear()


def _reverse(step):
    present = [picture for gallery in step.galleries for picture in gallery.pictures]
    for left, arrived in step.twins:
        if arrived in present and left not in present:
            left.note = arrived.note
    reversals = [reversal() for reversal in reversed(step.reversals)]
    return _make_step(step.galleries, reversals, [(arrived, left) for left, arrived in step.twins])


def _make_step(galleries, reversals, twins):
    made = [reversal for reversal in reversals if reversal]
    return Step(galleries, made, twins) if made else None
