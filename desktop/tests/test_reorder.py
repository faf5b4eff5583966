"""GTK's own containers, reordered through libtote."""

from contextlib import closing

import pytest
from rig.accessibility import Listener
from rig.apps import RIGHT
from rig.guests import guest_script
from rig.programs import wait_for, wait_until

KINDS = ["box", "listbox", "flowbox", "listview", "gridview", "columnview"]


class Lists:
    def __init__(self, desktop, line):
        self.desktop, self.app, self.seen = desktop, guest_script(desktop, "lists", *line.split()), 0

    def label(self, name):
        return self.app.find(name, "label")

    def at(self, name, *place):
        return self.label(name).at(*place)

    def drag(self, name, onto):
        self.desktop.drag(self.at(name), self.at(onto))

    def next(self):
        self.seen += 1
        return self.app.program.records(self.seen)[self.seen - 1]

    def order(self):
        return " ".join(self.next()["order"])

    def expect_shown(self, order):
        """The labels stand in this order on the screen, and each in a place of its own."""

        def shown():
            frames = {node.name: node.extents for node in self.app.root.search(role="label")}
            places = {name: (frames[name].y, frames[name].x) for name in order.split() if name in frames}
            return " ".join(sorted(places, key=places.get)), len(set(places.values()))

        wait_for(shown, (order, len(order.split())))

    def heights(self):
        self.desktop.press("p")
        return self.next()

    def is_quiet(self):
        self.desktop.pause(0.6)
        return len(self.app.program.records()) == self.seen


@pytest.mark.parametrize("kind", KINDS)
def test_each_container_opens_a_gap_reorders_again_and_again_and_undoes(desktop, kind):
    lists = Lists(desktop, kind)
    first_place, target = lists.at("A1"), lists.at("A4")
    desktop.pick_up(first_place)
    desktop.hover(target)
    wait_for(lambda: lists.at("A2"), first_place)
    desktop.button(False)
    assert lists.order() == "A0 A2 A3 A4 A1 A5"
    lists.expect_shown("A0 A2 A3 A4 A1 A5")
    lists.drag("A5", "A0")
    assert lists.order() == "A5 A0 A2 A3 A4 A1"
    lists.expect_shown("A5 A0 A2 A3 A4 A1")
    lists.app.take_keys()
    desktop.press("ctrl+z", "ctrl+z", "ctrl+shift+z")
    assert [lists.order() for _ in range(3)] == ["A0 A2 A3 A4 A1 A5", "A0 A1 A2 A3 A4 A5", "A0 A2 A3 A4 A1 A5"]
    lists.expect_shown("A0 A2 A3 A4 A1 A5")


@pytest.mark.core
def test_a_list_view_scrolls_through_recycled_rows_and_stays_where_the_row_was_dropped(desktop):
    lists = Lists(desktop, "listview count=3000")
    view = lists.app.find("Alpha", "list")
    middle, edge = view.at(0.5, 0.5), view.at(0.5, 0.99)
    desktop.pick_up(lists.at("A1"))
    desktop.hover(edge)
    # GTK has 200 rows at most, so by then the row that was lifted shows another item.
    wait_until(lambda: max(int(name[1:]) for name in lists.heights()) > 250, "scrolling")
    desktop.hover(middle)
    desktop.pause(0.6)
    around_gap = lists.heights()
    desktop.button(False)
    order = lists.next()["order"]
    # GTK 4.22 drops a key that comes between the removal of the focused row and the next frame.
    desktop.pause(0.6)
    after = wait_until(lambda: (heights := lists.heights()) and "A1" in heights and heights, "the row to land")
    assert after.items() - around_gap.items() == {("A1", after["A1"])}
    assert 0 <= view.frame.height / 2 - after["A1"] < 60
    assert " ".join(sorted(after, key=after.get)) in " ".join(order)
    lists.app.take_keys()
    desktop.press("ctrl+z")
    assert lists.next()["order"][:3] == ["A0", "A1", "A2"]
    wait_until(lambda: "A1" in lists.heights(), "the row to be shown at home")


@pytest.mark.once
@pytest.mark.parametrize("kind", ["listbox", "flowbox", "listview"])
def test_a_selection_moves_as_one_and_stays_selected(desktop, kind):
    lists = Lists(desktop, f"{kind} multiple")
    desktop.click(lists.at("A0"))
    with desktop.holding("ctrl"):
        desktop.click(lists.at("A2"))
        # Ctrl is often still down when the drag begins, and must not make a copy of it.
        lists.drag("A2", "A4")
    assert lists.next() == {"list": "Alpha", "order": ["A1", "A3", "A4", "A0", "A2", "A5"], "selected": ["A0", "A2"]}
    desktop.press("ctrl+z")
    assert lists.next() == {"list": "Alpha", "order": ["A0", "A1", "A2", "A3", "A4", "A5"], "selected": ["A0", "A2"]}


@pytest.mark.once
@pytest.mark.parametrize(
    "line",
    [
        "box children",
        "listbox children headers fixed",
        "flowbox children",
        "listbox unbound",
        "listbox strings",
        "listview strings",
        "listview own-model",
        "listview builder",
        "columnview builder",
        "listbox dialog",
        "listbox own-model",
        "listbox rebuild",
        "box children horizontal rtl no-scroll",
    ],
)
def test_every_way_to_keep_the_items_moves_one_twice_and_undoes_both(desktop, line):
    lists = Lists(desktop, line)
    lists.drag("A0", "A2")
    assert lists.order() == "A1 A2 A0 A3 A4 A5"
    desktop.pause(0.5)
    lists.drag("A0", "A3")
    assert lists.order() == "A1 A2 A3 A0 A4 A5"
    desktop.press("ctrl+z", "ctrl+z")
    assert [lists.order(), lists.order()] == ["A1 A2 A0 A3 A4 A5", "A0 A1 A2 A3 A4 A5"]
    lists.expect_shown("A5 A4 A3 A2 A1 A0" if "rtl" in line else "A0 A1 A2 A3 A4 A5")


@pytest.mark.once
@pytest.mark.parametrize("line", ["listview filtered", "listbox filtered", "listbox filtered children"])
def test_under_a_filter_the_hidden_items_keep_their_places(desktop, line):
    lists = Lists(desktop, line)
    lists.drag("A5", "A3")
    assert lists.order() == "A0 A1 A2 A5 A3 A4"
    desktop.press("ctrl+z")
    assert lists.order() == "A0 A1 A2 A3 A4 A5"


@pytest.mark.once
@pytest.mark.parametrize("line", ["listview sorted", "listbox sorted", "listbox sorted children"])
def test_a_sorted_list_declines_and_says_why(desktop, line):
    lists = Lists(desktop, line)
    lists.drag("A0", "A3")
    lists.app.wait_for_label("This list is sorted")
    lists.expect_shown("A0 A1 A2 A3 A4 A5")
    assert lists.is_quiet()


@pytest.mark.once
@pytest.mark.parametrize("kind", ["listbox", "listview"])
def test_the_model_may_change_under_a_drag(desktop, kind):
    lists = Lists(desktop, f"{kind} remove=A0")
    third_place = lists.at("A2")
    desktop.pick_up(lists.at("A1"))
    desktop.press("f2", "f4")
    desktop.hover(third_place)
    desktop.button(False)
    assert lists.order() == "A5 A4 A1 A3 A2 A0 New"
    lists.expect_shown("A5 A4 A1 A3 A2 A0 New")
    desktop.pick_up(lists.at("A0"))
    desktop.hover(third_place)
    desktop.press("r")
    desktop.button(False)
    lists.expect_shown("A5 A4 A1 A3 A2 New")
    assert lists.is_quiet()
    desktop.press("ctrl+z")
    assert lists.order() == "A5 A4 A3 A2 A1 New"


@pytest.mark.parametrize(
    "line", ["listbox,listbox children no-scroll fixed", "listview,flowbox", "listview,listview own-model"]
)
def test_rows_cross_between_lists_and_undo_brings_them_back(desktop, line):
    lists = Lists(desktop, line)
    target = lists.at("B1")
    desktop.pick_up(lists.at("A1"))
    desktop.hover(target)
    wait_until(lambda: lists.at("B1") != target, "the gap")
    desktop.button(False)
    assert [lists.order(), lists.order()] == ["A0 A2 A3 A4 A5", "B0 A1 B1 B2"]
    wait_for(lambda: lists.at("A1")[1], target[1])
    lists.app.take_keys()
    desktop.press("ctrl+z")
    assert [lists.order(), lists.order()] == ["B0 B1 B2", "A0 A1 A2 A3 A4 A5"]


@pytest.mark.once
def test_under_a_filter_the_very_twin_that_is_dragged_moves(desktop):
    lists = Lists(desktop, "listview strings filtered names=x0,x2,A1,B3,A1")
    second_twin = max(lists.app.root.search("A1", "label"), key=lambda node: node.frame.y)
    desktop.drag(second_twin.at(), lists.at("B3"))
    assert lists.order() == "x0 x2 A1 A1 B3"


@pytest.mark.once
def test_rows_that_the_app_builds_anew_are_still_dragged_and_undone(desktop):
    lists = Lists(desktop, "listbox rebuild dragging")
    fourth_place = lists.at("A3")
    desktop.pick_up(lists.at("A0"))
    desktop.press("f2")
    desktop.hover(fourth_place)
    desktop.button(False)
    assert [lists.next(), lists.order(), lists.next()] == [
        {"dragging": True},
        "New A1 A2 A0 A3 A4 A5",
        {"dragging": False},
    ]
    desktop.press("f4", "ctrl+z")
    assert lists.order() == "New A0 A1 A2 A3 A4 A5"


@pytest.mark.once
def test_a_header_makes_way_with_its_row(desktop):
    lists = Lists(desktop, "listbox children headers")
    header, row, start = (lists.at(name)[1] for name in ("Section", "A3", "A0"))
    desktop.pick_up(lists.at("A0"))
    desktop.hover(lists.at("A4"))
    wait_until(lambda: lists.at("A1")[1] == start, "the gap")
    assert lists.at("Section")[1] - header == lists.at("A3")[1] - row < 0
    desktop.button(False)


@pytest.mark.once
def test_a_board_scrolls_to_its_far_column_by_pointer_and_by_tab(desktop):
    lists = Lists(desktop, "listbox,listbox board")
    desktop.pick_up(lists.at("A1"))
    desktop.hover((lists.app.at(0.75)[0], desktop.pointer[1]))
    desktop.hover((lists.app.at(0.99)[0], desktop.pointer[1]))
    wait_until(lambda: lists.app.frame.holds(lists.at("B0", 0.95)), "scrolling past the space between the lists")
    desktop.button(False)
    assert [lists.order(), lists.order()] == ["A0 A2 A3 A4 A5", "B0 A1 B1 B2"]
    desktop.pause(0.6)
    desktop.press("ctrl+d", "tab")
    wait_until(lambda: lists.app.frame.holds(lists.at("A2")), "the first list to come back")


@pytest.mark.once
def test_in_a_popover_the_lifted_row_shows(desktop):
    lists = Lists(desktop, "box children popover")
    button = lists.app.find("Open", "label").at()
    desktop.click(button)
    desktop.pause(0.6)
    left, top = int(button[0]) + 40, int(button[1])

    def blue_heights():
        picture = desktop.picture()
        return [
            y
            for y in range(top, top + 400)
            if picture.getpixel((left, y))[0] < 180 < picture.getpixel((left, y))[2] - 50
        ]

    before = wait_until(blue_heights, "the rows")
    desktop.pick_up((left, before[0] + 15))
    desktop.hover((left, before[-1] - 15))
    wait_until(lambda: len(blue_heights()) > len(before) - 20, "the preview to fill the gap")
    desktop.button(False)
    assert lists.order() == "A1 A2 A3 A4 A5 A0"


@pytest.mark.once
def test_a_row_is_not_put_into_a_list_inside_itself(desktop):
    lists = Lists(desktop, "box,box children no-scroll nested")
    lists.drag("A0", "B1")
    assert lists.is_quiet()
    lists.drag("A1", "A2")
    assert lists.order() == "A0 A2 A1 A3 A4 A5"


@pytest.mark.once
def test_an_empty_list_takes_a_row(desktop):
    lists = Lists(desktop, "listbox,listview empty")
    desktop.drag(lists.at("A1"), lists.app.at(0.75, 0.5))
    assert [lists.order(), lists.order()] == ["A0 A2 A3 A4 A5", "A1"]


@pytest.mark.core
def test_a_row_crosses_to_a_list_in_another_window(desktop):
    lists = Lists(desktop, "listview,listview windows")
    first, row = lists.app.frame, lists.at("A1")
    desktop.click(lists.at("A0"))
    desktop.press("w")
    wait_until(lambda: lists.app.frame != first, "the second window to come on top")
    desktop.drag(row, desktop.place(lists.app.program, *RIGHT).at(0.5, 0.8))
    assert [lists.order(), lists.order()] == ["A0 A2 A3 A4 A5", "B0 B1 B2 A1"]


def test_buttons_and_entries_in_a_row_keep_working(desktop):
    lists = Lists(desktop, "listbox controls")
    entry = lists.app.find("Note")
    desktop.drag(entry.at(0.1), lists.at("A3"))
    assert lists.is_quiet()
    assert entry.call("org.a11y.atspi.Text.GetNSelections") == 1
    lists.drag("A0", "A2")
    assert lists.order() == "A1 A2 A0 A3 A4 A5"
    lists.expect_shown("A1 A2 A0 A3 A4 A5")
    button = min(lists.app.root.search("Open"), key=lambda node: node.extents.y)
    desktop.click(button.at())
    assert lists.next() == {"clicked": "A1"}


@pytest.mark.once
def test_with_handles_nothing_else_lifts_a_row(desktop):
    lists = Lists(desktop, "listview handles")
    lists.drag("A0", "A2")
    assert lists.is_quiet()
    desktop.drag(lists.at("≡"), lists.at("A2"))
    assert lists.order() == "A1 A2 A0 A3 A4 A5"


@pytest.mark.only_on("weston")
@pytest.mark.parametrize("kind", ["listbox", "listview"])
def test_a_held_finger_reorders_another_adds_a_row_and_a_swipe_scrolls(desktop, kind):
    lists = Lists(desktop, f"{kind},{kind} count=40")
    start, other, target = lists.at("A1"), lists.at("A2"), lists.at("A5")
    desktop.lift(0, start)
    desktop.tap(other)
    desktop.slide(0, target)
    desktop.release(0)
    assert lists.next()["order"][:7] == ["A0", "A3", "A4", "A5", "A1", "A2", "A6"]
    desktop.touch(0, target)
    desktop.slide(0, start)
    desktop.release(0)
    wait_until(lambda: lists.at("A6")[1] < target[1] - 40, "scrolling")
    assert lists.is_quiet()


@pytest.mark.once
@pytest.mark.parametrize(("kind", "key"), [("listbox", "down"), ("listview", "down"), ("gridview", "right")])
def test_the_keys_move_a_row_and_say_each_step(desktop, kind, key):
    lists = Lists(desktop, f"{kind} count=300")
    desktop.click(lists.at("A1"))
    with closing(Listener(desktop)) as listener:
        desktop.press("ctrl+d")
        listener.expect("Picked up A1.")
        desktop.press(key, key)
        assert listener.expect("List, position 4") == "List, position 4 of 300"
        desktop.press("enter")
        listener.expect("Moved A1 to position 4 of 300")
    assert lists.next()["order"][:5] == ["A0", "A2", "A3", "A1", "A4"]
    # The focus has gone with the row.
    desktop.pause(0.5)
    desktop.press("ctrl+d", "end", "enter")
    assert lists.next()["order"][-2:] == ["A299", "A1"]
    wait_until(lambda: lists.app.frame.holds(lists.at("A1")), "the row to be shown")


@pytest.mark.once
def test_the_keys_choose_among_a_boxs_labels_and_take_one_to_another_list(desktop):
    lists = Lists(desktop, "box,box children no-scroll")
    lists.expect_shown("A0 A1")
    desktop.press("ctrl+d", "down", "space", "tab", "down", "enter")
    assert [lists.order(), lists.order()] == ["A0 A2 A3 A4 A5", "B0 A1 B1 B2"]
    desktop.pause(0.5)
    desktop.press("space", "up", "enter")
    assert lists.order() == "A1 B0 B1 B2"


def test_a_row_pulled_beyond_the_windows_edge_goes_on_scrolling_and_lands_at_the_end(desktop):
    lists = Lists(desktop, "listbox count=30")
    desktop.pick_up(lists.at("A1"))
    desktop.hover(lists.app.at(0.5, 1.15))
    wait_until(lambda: lists.app.frame.holds(lists.at("A29", 0.5, 1)), "scrolling")
    desktop.button(False)
    assert lists.next()["order"][-2:] == ["A29", "A1"]


def test_escape_sends_the_row_home(desktop):
    lists = Lists(desktop, "listview")
    home = lists.at("A2")
    desktop.pick_up(lists.at("A1"))
    desktop.hover(lists.at("A4"))
    wait_until(lambda: lists.at("A2") != home, "the gap")
    desktop.press("esc")
    desktop.button(False)
    wait_for(lambda: lists.at("A2"), home)
    assert lists.is_quiet()


@pytest.mark.once
def test_an_app_with_its_own_history_gets_the_steps_and_the_keys(desktop):
    lists = Lists(desktop, "listbox own-undo")
    lists.drag("A0", "A2")
    assert lists.order() == "A1 A2 A0 A3 A4 A5"
    desktop.press("ctrl+z")
    assert lists.is_quiet()
    desktop.press("ctrl+u")
    assert lists.order() == "A0 A1 A2 A3 A4 A5"
