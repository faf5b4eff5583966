"""A compositional layout and one that an app has written, under real input."""

import pytest
from rig.apps import fixture
from rig.programs import wait_for, wait_until

BOTH_WAYS = pytest.mark.parametrize("is_mirrored", [False, True], ids=["ltr", "rtl"])


def open_list(desktop, kind, is_mirrored=False):
    app = fixture(desktop, "ipad", kind, env={"GTK_DEBUG": "invert-text-dir"} if is_mirrored else {})
    shown = app.find("List", "list")
    wait_until(shown.names, "the cells")
    return shown


def shelf(store, letter):
    return [name for name in store.names() if name[0] == letter and name[1:].isdigit()]


@BOTH_WAYS
def test_a_cover_held_at_the_end_of_its_shelf_scrolls_that_shelf_alone(desktop, is_mirrored):
    store = open_list(desktop, "store", is_mirrored)
    start = store.cell("F0").at()
    desktop.pick_up(start)
    desktop.hover((store.at(0.01 if is_mirrored else 0.99)[0], start[1]))
    wait_until(lambda: "F11" in store.names(), "the shelf to scroll")
    desktop.hover((store.at()[0], start[1]))
    desktop.button(False)
    wait_until(lambda: "F0" in store.names() and "F1" not in store.names(), "the cover to land")
    assert sorted(shelf(store, "R"))[:2] == ["R0", "R1"]


def test_covers_go_to_another_shelf_and_into_the_list(desktop):
    store = open_list(desktop, "store")
    desktop.drag(store.cell("F1").at(), store.cell("R0").at(0.2))
    wait_for(lambda: store.cell("F1").frame.y, store.cell("R0").frame.y)
    desktop.drag(store.cell("F0").at(), store.cell("Atlas").at(0.5, 0.1))
    wait_for(lambda: store.names()[-3:], ["F0", "Atlas", "Primer"])
    wait_for(lambda: store.cell("F0").frame.width, store.cell("Atlas").frame.width)


@pytest.mark.only_on("x11", "weston")
def test_shift_and_the_wheel_scroll_a_shelf(desktop):
    store = open_list(desktop, "store")
    desktop.click(store.cell("R1").at())
    with desktop.holding("shift"):
        desktop.wheel(8)
    wait_until(lambda: "R0" not in store.names(), "the shelf to scroll")
    assert "F0" in store.names()


@pytest.mark.only_on("weston")
@BOTH_WAYS
def test_a_swipe_scrolls_a_shelf(desktop, is_mirrored):
    store = open_list(desktop, "store", is_mirrored)
    _, y = store.cell("R1").at()
    start, end = [store.at(part)[0] for part in ((0.1, 0.9) if is_mirrored else (0.9, 0.1))]
    desktop.touch(0, (start, y))
    desktop.slide(0, (end, y))
    desktop.release(0)
    wait_until(lambda: "R1" not in store.names(), "the shelf to scroll")
    assert "F0" in store.names()


@BOTH_WAYS
def test_tiles_are_reordered_in_a_layout_that_the_app_has_written(desktop, is_mirrored):
    grid = open_list(desktop, "masonry", is_mirrored)
    corner = grid.cell("0").frame
    for name in "231":
        desktop.drag(grid.cell(name).at(), (corner.x + corner.width // 2, corner.y + 30))
        wait_for(lambda: (grid.cell(name).frame.x, grid.cell(name).frame.y), (corner.x, corner.y))  # noqa: B023
        desktop.pause(0.5)  # The others are still sliding to their places.
