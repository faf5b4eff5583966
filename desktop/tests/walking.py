"""What the seeded random walks over the real apps share."""

import os
import random
import time

from rig.programs import wait_until

SOAK_STEPS = int(os.environ.get("TOTE_SOAK_WALK", 5000))
SOAK_SEED = int(os.environ.get("TOTE_SOAK_SEED", 1))
PACE, LANDING_TIME = 0.004, 0.5


class Walk:
    """A subclass has a method for each name in `weights`, the checks, `quit`, its `app`, and the list `grid`."""

    weights = {}

    def __init__(self, desktop, seed):
        self.desktop, self.chance, self.log = desktop, random.Random(seed), []
        self.last_click, self.dropped_at, self.has_keys = ((0, 0), 0), 0, False

    def run(self, steps):
        # Each kind of step comes once early on, however short the walk.
        opening = ["drop", "drop", "drop", *self.weights]
        for number in range(steps):
            name = self.possible(opening[number] if number < len(opening) else self.choose())
            self.log.append(f"{number} {name} {self.describe()}")
            try:
                getattr(self, name)()
                self.check_window()
                # Waiting for each save would keep the next step from ever meeting one.
                if self.chance.random() < 0.15:
                    self.check_documents()
            except Exception as error:
                raise AssertionError("\n".join([repr(error), *self.log[-8:]])) from error
        self.quit()

    def choose(self):
        return self.chance.choices(list(self.weights), list(self.weights.values()))[0]

    def settle_on(self, indices, titles_at):
        """Which side of a cell a drop takes depends on how the gap has moved it, so the window is asked."""
        return wait_until(
            lambda: [index for index in indices if titles_at(index) == self.grid.names()], f"a drop at {indices}"
        )

    def click(self, point, count=1):
        (x, y), moment = self.last_click
        if abs(point[0] - x) < 10 and abs(point[1] - y) < 10:
            time.sleep(max(0, moment + 0.5 - time.monotonic()))  # Or it would be a double click.
        self.desktop.click(point, count)
        self.last_click, self.has_keys = (point, time.monotonic()), True

    def press(self, *chords):
        if not self.has_keys:
            self.click(self.bare_spot())
        self.desktop.press(*chords)

    def drag(self, start, end):
        self.desktop.drag(start, end, PACE)
        self.dropped_at = time.monotonic()
        self.has_keys = False

    def any_cell(self, count):
        """An index, and a point on that cell once all have come to rest."""
        index = self.chance.randrange(count)
        # A cell can't be picked up until its preview has landed.
        self.desktop.pause(max(0, self.dropped_at + LANDING_TIME - time.monotonic()))
        wait_until(self.is_at_rest, "the cells to rest")
        return index, self.grid.cells()[index].at()

    def is_at_rest(self):
        before = [cell.extents for cell in self.grid.cells()]
        time.sleep(0.04)
        return before == [cell.extents for cell in self.grid.cells()]

    def answer(self, text, button):
        self.app.answer(text, button)
        self.has_keys = False
