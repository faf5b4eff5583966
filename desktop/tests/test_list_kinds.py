"""Handles, self-sizing rows, strips and outlines, under real input."""

import pytest
from rig.apps import fixture
from rig.programs import wait_for, wait_until

BOTH_WAYS = pytest.mark.parametrize("way", ["ltr", "rtl"])


def open_list(desktop, kind, way="ltr"):
    app = fixture(desktop, "list", kind, way)
    shown = app.find("List", "list")
    wait_until(shown.names, "the cells")
    return app, shown


def latest(app, key):
    return [record[key] for record in app.program.records(0)][-1:]


def along(way, part):
    """A part of the way across, from the side where lines begin."""
    return part if way == "ltr" else 1 - part


@BOTH_WAYS
def test_rows_move_by_their_handles_and_the_first_stays_first(desktop, way):
    app, songs = open_list(desktop, "playlist", way)
    order = songs.names()
    handles = [cell.at(along(way, 0.95), 0.5) for cell in songs.cells()]
    for start, end in [(1, 3), (4, 0), (2, 4), (3, 1)]:
        desktop.pick_up(handles[start])
        desktop.hover(handles[end])
        desktop.button(False)
        order.insert(max(end, 1), order.pop(start))
        wait_for(lambda: latest(app, "songs"), [order])
        desktop.pause(0.5)  # A row can't lift again until it has landed.
    assert songs.names() == order


@pytest.mark.only_on("weston")
def test_a_handle_lifts_at_once_under_a_finger(desktop):
    app, songs = open_list(desktop, "playlist")
    start, end = songs.cell("Alder").at(0.95), songs.cell("Cedar").at(0.95)
    desktop.touch(0, start)
    desktop.slide(0, end)
    desktop.release(0)
    wait_for(lambda: latest(app, "songs"), [["Playing", "Birch", "Cedar", "Alder", "Elm"]])


def test_wrapped_rows_have_their_own_heights_and_reorder(desktop):
    app, rows = open_list(desktop, "wrapped")
    heights = [rows.cell(f"Row {number}").frame.height for number in range(4)]
    assert heights[0] < heights[2] < heights[3]
    desktop.drag(rows.cell("Row 3").at(), rows.cell("Row 0").at(0.5, 0.2))
    wait_for(lambda: rows.names()[:4], ["Row 3", "Row 0", "Row 1", "Row 2"])
    assert rows.cell("Row 3").frame.height == heights[3]
    app.take_keys()
    desktop.press("ctrl+z")
    wait_for(lambda: rows.names()[:4], ["Row 0", "Row 1", "Row 2", "Row 3"])


# Weston passes the wheel on as a smooth scroll, whose first step moves nothing.
@pytest.mark.only_on("x11", "sway")
def test_scrolling_back_through_unmeasured_rows_moves_them_evenly(desktop):
    _, rows = open_list(desktop, "wrapped")
    desktop.click(rows.cell("Row 0").at())
    desktop.press("end")
    rows.cell("Row 99999")
    distances = set()
    for _ in range(12):
        watched = rows.cells()[1]
        before = watched.frame.y
        desktop.wheel(-1)
        wait_until(lambda: watched.frame.y != before, "scrolling")  # noqa: B023
        distances.add(watched.frame.y - before)
    assert max(distances) - min(distances) <= 1


@BOTH_WAYS
def test_a_tile_held_at_the_end_of_a_strip_scrolls_it_sideways(desktop, way):
    _, strip = open_list(desktop, "strip", way)
    assert (strip.cell("0").frame.x < strip.cell("1").frame.x) == (way == "ltr")
    desktop.pick_up(strip.cell("1").at())
    desktop.hover(strip.at(along(way, 0.99)))
    wait_until(lambda: "12" in strip.names(), "scrolling")
    desktop.hover(strip.at())
    desktop.button(False)
    wait_until(lambda: "1" in strip.names()[1:-1], "the tile to land under the pointer")
    assert "2" not in strip.names()


@pytest.mark.only_on("x11", "weston")
@BOTH_WAYS
def test_the_wheel_and_the_keys_scroll_a_strip(desktop, way):
    _, strip = open_list(desktop, "strip", way)
    desktop.click(strip.cell("0").at())
    with desktop.holding("shift"):
        desktop.wheel(6 if way == "ltr" else -6)
    wait_until(lambda: "0" not in strip.names(), "scrolling")
    desktop.press("home", "space", *["right" if way == "ltr" else "left"] * 8, "enter")
    wait_until(lambda: {"0", "8"} <= set(strip.names()), "the tile to land")
    assert (strip.cell("8").frame.x < strip.cell("0").frame.x) == (way == "ltr")


@pytest.mark.only_on("weston")
@BOTH_WAYS
def test_a_swipe_scrolls_a_strip(desktop, way):
    _, strip = open_list(desktop, "strip", way)
    start, end = strip.at(along(way, 0.9)), strip.at(along(way, 0.2))
    desktop.touch(0, start)
    desktop.slide(0, end)
    desktop.release(0)
    wait_until(lambda: strip.names() and "1" not in strip.names(), "scrolling")


@BOTH_WAYS
def test_the_pointer_chooses_the_depth_in_an_outline(desktop, way):
    app, tree = open_list(desktop, "outline", way)
    level = 20 if way == "ltr" else -20
    x, start = tree.cell("Ideas").at()
    _, boundary = tree.cell("Home").at(0.5, 0.1)
    desktop.drag((x, start), (x + level, boundary))
    wait_for(lambda: latest(app, "tree"), ["Work(Plan Budget Ideas) Home(Recipes Garden)"])
    desktop.pause(0.5)
    x, start = tree.cell("Ideas").at()
    desktop.drag((x, start), (x - level, start))
    wait_for(lambda: latest(app, "tree"), ["Work(Plan Budget) Ideas Home(Recipes Garden)"])


def test_a_collapsed_parent_springs_open_and_takes_a_parent_with_its_children(desktop):
    app, tree = open_list(desktop, "outline")
    desktop.pick_up(tree.cell("Work").at())
    wait_until(lambda: "Plan" not in tree.names(), "the children to fold away")
    desktop.hover(tree.cell("Home").at())
    desktop.hover(tree.cell("Garden").at(0.55, 0.1))
    desktop.button(False)
    wait_for(lambda: latest(app, "tree"), ["Home(Recipes Work(Plan Budget) Garden) Ideas"])
    wait_for(tree.names, ["Home", "Recipes", "Work", "Plan", "Budget", "Garden", "Ideas"])
    app.take_keys()
    desktop.press("ctrl+z")
    wait_for(lambda: latest(app, "tree"), ["Work(Plan Budget) Home(Recipes Garden) Ideas"])


def test_a_sidebar_from_ios_expands_and_reorders(desktop):
    _, sidebar = open_list(desktop, "sidebar")
    desktop.click(sidebar.cell("Home").at(0.04))
    wait_for(sidebar.names, ["Work", "Plan", "Budget", "Home", "Recipes", "Ideas"])
    desktop.drag(sidebar.cell("Recipes").at(), sidebar.cell("Plan").at(0.5, 0.1))
    wait_for(sidebar.names, ["Work", "Recipes", "Plan", "Budget", "Home", "Ideas"])
