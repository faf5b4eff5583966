"""Touch, spring loading, the keyboard and the clipboard."""

from contextlib import closing

import pytest
from rig.accessibility import Listener
from rig.apps import RIGHT, fixture, script
from rig.programs import wait_for, wait_until


@pytest.mark.only_on("weston")
def test_two_fingers_carry_two_drags_to_two_places(desktop):
    tour = desktop.tote("tour", "touch")
    plum, cherry, left, right = (tour.find(name).at() for name in ("Plum", "Cherry", "Left basket", "Right basket"))
    desktop.lift(0, plum)
    desktop.lift(1, cherry)
    desktop.slide(0, right)
    desktop.slide(1, left)
    desktop.release_all()
    tour.wait_for_label("Right basket: Plum")
    tour.wait_for_label("Left basket: Cherry")


@pytest.mark.only_on("weston")
def test_a_second_finger_changes_page_in_mid_drag(desktop):
    tour = desktop.tote("tour", "touch")
    tab = tour.find("Places").at()
    desktop.lift(0, tour.find("Lime").at())
    desktop.tap(tab)
    places = tour.find("Places", "list")
    desktop.slide(0, places.cell("Brno").at())
    desktop.release(0)
    wait_for(lambda: places.names()[:3], ["Prague", "Lime", "Brno"])


@pytest.mark.only_on("weston")
def test_a_swipe_scrolls_and_a_tap_selects(desktop):
    rows = desktop.tote("tour", "million").find("Rows", "list")
    desktop.tap((cell := rows.cell("Row 5")).at())
    wait_until(lambda: cell.is_selected, "the selection")
    start, end = rows.at(0.5, 0.8), rows.at(0.5, 0.2)
    desktop.touch(0, start)
    desktop.slide(0, end)
    desktop.release(0)
    wait_until(lambda: rows.names() and "Row 2" not in rows.names(), "scrolling")
    assert not rows.app.find("Undo").is_enabled


@pytest.mark.only_on("weston")
def test_a_touch_drag_of_several_items_crosses_to_another_process(desktop):
    tour, target = desktop.tote("tour", "touch"), desktop.tote("drop", "--json", at=RIGHT)
    plum, lemon, basket, end = (
        tour.find("Plum").at(),
        tour.find("Lemon").at(),
        tour.find("Left basket").at(),
        target.at(),
    )
    desktop.lift(0, plum)
    desktop.tap(lemon)
    desktop.slide(0, end, 30)
    desktop.slide(0, (end[0] + 4, end[1]), 4)
    desktop.release(0)
    assert [item["text"] for item in target.program.records(2)] == ["Plum", "Lemon"]
    desktop.lift(0, lemon)
    desktop.slide(0, basket)
    desktop.release(0)
    tour.wait_for_label("Left basket: Lemon")


@pytest.mark.only_on("weston")
def test_a_slow_receiver_that_ends_does_not_release_the_finger_of_the_next_drag(desktop):
    tour, target = desktop.tote("tour", "touch"), desktop.tote("drop", at=(1500, 40))
    slow = script(desktop, "gtk", "never-read")

    def carry_to(end):
        desktop.slide(0, end, 30)
        desktop.slide(0, (end[0] + 4, end[1]), 4)
        desktop.release(0)

    desktop.lift(0, tour.find("Plum").at())
    carry_to(slow.at())
    slow.program.records(1)
    desktop.lift(0, tour.find("Lemon").at())
    slow.program.kill()
    desktop.pause(0.3)
    carry_to(target.at())
    wait_for(target.program.output, "Lemon\n")


@pytest.mark.only_on("mutter-headless")
def test_a_touch_drag_that_the_compositor_refuses_goes_on_in_its_window(desktop):
    tour = desktop.tote("tour", "touch")
    basket = tour.find("Left basket").at()
    desktop.lift(0, tour.find("Plum").at())
    desktop.slide(0, (1400, 300), 20)
    desktop.slide(0, basket, 20)
    desktop.release(0)
    tour.wait_for_label("Left basket: Plum")


@pytest.mark.once
def test_space_and_a_secondary_click_add_to_a_pointer_drag(desktop):
    tour = desktop.tote("tour", "touch")
    desktop.pick_up_in_window(tour.find("Plum").at())
    desktop.hover(tour.find("Lemon").at())
    desktop.press("space")
    desktop.click(tour.find("Cherry").at(), button=3)
    desktop.hover(tour.find("Left basket").at())
    desktop.button(False)
    tour.wait_for_label("Left basket: Plum, Lemon, Cherry")


@pytest.mark.parametrize("origin", ["own", "foreign"])
def test_a_page_a_tab_and_a_drawer_spring_open(desktop, origin):
    tour = desktop.tote("tour", "hello")
    desktop.pick_up((tour.find("Red square") if origin == "own" else script(desktop, "qt", "text", "Hello World")).at())
    desktop.hover(tour.find("Spring Loading").at())
    desktop.hover(tour.find("Drawer", "label").at())
    tour.find("Inside the drawer")
    desktop.hover(tour.find("Archive", "label").at())
    desktop.hover(tour.find("Archive tray", "label").at())
    desktop.button(False)
    tour.wait_for_label("Archive tray: Hello World")


@pytest.mark.parametrize("origin", ["own", "foreign"])
def test_gtks_own_expander_and_tab_spring_open(desktop, origin):
    app = fixture(desktop, "springs", at=(20, 40))
    desktop.pick_up((app.find("Note") if origin == "own" else script(desktop, "qt", "text", "Note")).at())
    desktop.hover(app.find("Drawer", "label").at())
    app.find("Inside the drawer")
    desktop.pause(1)  # GTK opens an expander sooner than a spring does, which must not close it again.
    assert app.root.search("Inside the drawer")
    desktop.hover(app.find("Archive", "label").at())
    desktop.hover(app.find("Archive tray", "label").at())
    desktop.button(False)
    assert app.program.records(1) == [{"on": "Archive tray", "texts": ["Note"]}]


@pytest.mark.once
def test_the_arrows_choose_one_of_gtks_own_tabs(desktop):
    app = fixture(desktop, "springs")
    note = app.find("Note")
    wait_until(lambda: note.is_focused or desktop.press("tab"), "the focus")
    with closing(Listener(desktop)) as listener:
        for key, words in (
            ("space", "Picked up Note"),
            ("tab", "Over Drawer"),
            ("tab", "Over Inbox"),
            ("right", "Over Archive"),
        ):
            desktop.press(key)
            listener.expect(words)
    wait_until(lambda: app.find("Archive tray", "label").extents.width, "the tab to open")
    desktop.press("tab", "enter")
    assert app.program.records(1) == [{"on": "Archive tray", "texts": ["Note"]}]


def test_a_table_is_reordered_by_keyboard_and_each_step_is_spoken(desktop):
    places = desktop.tote("tour", "places").find("Places", "list")
    wait_until(lambda: desktop.press("tab") or places.cell("Prague").is_focused, "the focus")
    with closing(Listener(desktop)) as listener:
        for key, words in (
            ("space", "Picked up Prague"),
            ("down", "Places, position 2 of 8"),
            ("down", "Places, position 3 of 8"),
            ("enter", "Moved Prague to position 3 of 8"),
        ):
            desktop.press(key)
            listener.expect(words)
    wait_for(lambda: places.names()[:3], ["Brno", "Ostrava", "Prague"])


@pytest.mark.once
def test_a_card_moves_between_lists_by_keyboard_with_animations_off(desktop):
    (desktop.home / ".config/gtk-4.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    tour = desktop.tote("tour", "board")
    todo = tour.find("To Do", "list")
    wait_until(lambda: desktop.press("tab") or todo.cell("Sketch the icon").is_focused, "the focus")
    with closing(Listener(desktop)) as listener:
        for key, words in (
            ("space", "Picked up Sketch"),
            ("tab", "Doing, position 1 of 3"),
            ("down", "Doing, position 2 of 3"),
            ("enter", "Moved Sketch the icon to position 2 of 3"),
        ):
            desktop.press(key)
            listener.expect(words)
    wait_for(tour.find("Doing", "list").names, ["Polish the springs", "Sketch the icon", "Test on Wayland"])
    wait_until(lambda: (left := todo.names()) and "Sketch the icon" not in left, "the card to leave")


def test_a_person_is_copied_in_one_process_and_pasted_in_another(desktop):
    first = desktop.tote("tour", "person")
    card = first.find("Ada Lovelace, 27")
    wait_until(lambda: desktop.press("tab") or card.is_focused, "the focus")
    desktop.press("ctrl+c")
    second = desktop.tote("tour", "person", at=RIGHT)
    desktop.click(second.at(0.6, 0.9))
    desktop.press("ctrl+v")
    wait_until(lambda: "Ada Lovelace" in second.labels(), "the person")


@pytest.mark.once
def test_the_arrows_choose_a_tab_that_springs_open(desktop):
    tour = desktop.tote("tour", "spring")
    note = tour.find("Note")
    wait_until(lambda: desktop.press("tab") or note.is_focused, "the focus")
    with closing(Listener(desktop)) as listener:
        for key, words in (
            ("space", "Picked up Note"),
            ("tab", "Over Hover to ring"),
            ("shift+tab", "Over Spring Loading"),
            ("shift+tab", "Over Inbox tray"),
            ("shift+tab", "Over Inbox"),
            ("right", "Over Archive"),
        ):
            desktop.press(key)
            listener.expect(words)
        wait_until(lambda: tour.find("Archive tray", "label").extents.width, "the tab to open")
        desktop.press("tab", "enter")
        listener.expect("Dropped Note on Archive tray")


@pytest.mark.only_on("x11")
def test_what_may_not_be_dragged_out_may_not_be_pasted_outside(desktop):
    shelf = desktop.tote("shelf", at=RIGHT)
    for kind in ("restricted", "colour"):
        source = fixture(desktop, "source", kind, at=(20, 40))
        desktop.click(source.at())
        desktop.press("tab", "ctrl+c")
        desktop.activate(shelf.program)
        desktop.press("ctrl+v")
        desktop.settle()
    wait_for(shelf.find("Shelf", "list").names, ["#ff8000"])


@pytest.mark.only_on("weston")
def test_a_touch_drag_leaves_its_window_while_the_clipboard_is_full(desktop):
    target, tour = desktop.tote("drop", at=RIGHT), desktop.tote("tour", "touch")
    plum = tour.find("Plum")
    wait_until(lambda: desktop.press("tab") or plum.is_focused, "the focus")
    desktop.press("ctrl+c")
    start, end, edge = plum.at(), target.at(), tour.at(1, 0.2)
    for count in (1, 2):
        desktop.lift(0, start)
        # Slowly, so that the drag is handed over while the finger is still on the window's invisible border.
        desktop.slide(0, (edge[0] - 30, edge[1]), 3)
        desktop.slide(0, (edge[0] + 10, edge[1]), 10)
        desktop.slide(0, end, 10)
        desktop.slide(0, (end[0] + 4, end[1]), 4)
        desktop.release(0)
        wait_for(target.program.output, "Plum\n" * count)
