"""Interactions on plain views, within and between windows."""

import signal
import time

import pytest
from rig.apps import RIGHT, fixture, script
from rig.programs import BUILD, wait_for, wait_until


def is_red(colour):
    return colour[0] > 190 and colour[1] < 90


def test_hello_reaches_a_label_and_an_entry_and_undoes(desktop):
    tour = desktop.tote("tour", "hello")
    square, field = tour.find("Red square").at(), tour.find("Text field")
    desktop.drag(square, tour.find("Drop text here").at())
    wait_until(lambda: (labels := tour.labels()) and "Drop text here" not in labels, "the label to change")
    desktop.drag(square, field.at())
    wait_for(lambda: field.text, "Hello World")
    tour.take_keys()
    desktop.press("ctrl+z")
    wait_for(lambda: field.text, "")


def test_the_preview_follows_the_pointer_out_of_the_window_and_goes_on_escape(desktop):
    tour, target = desktop.tote("tour", "hello"), desktop.tote("drop", at=RIGHT)
    desktop.pick_up(tour.find("Red square").at())
    for point in (tour.at(0.9, 0.3), target.at()):
        desktop.hover(point)
        wait_until(lambda point=point: is_red(desktop.colour_at((point[0] - 20, point[1] - 20))), "the preview")
    if desktop.name == "x11":
        desktop.press("esc")
    else:
        desktop.hover((1800, 600))
    desktop.button(False)
    wait_until(lambda: not is_red(desktop.colour_at([part - 20 for part in desktop.pointer])), "the preview to go")
    assert target.program.output() == ""


def test_a_person_crosses_between_two_processes(desktop):
    first, second = desktop.tote("tour", "person"), desktop.tote("tour", "person", at=RIGHT)
    start, end = first.find("Grace Hopper, 45").at(), second.find("Drop a person here").at()
    desktop.pick_up(start)
    desktop.glide((end[0] - 20, end[1]), 1)  # In one step, since the sidebar on the way springs open.
    desktop.hover(end)
    desktop.button(False)
    wait_until(lambda: {"Grace Hopper", "localObject: nil"} <= set(second.labels()), "the person")


@pytest.mark.core
def test_a_drag_within_one_window_keeps_its_local_object(desktop):
    tour = desktop.tote("tour", "person")
    desktop.drag(tour.find("Ada Lovelace, 27").at(), tour.find("Drop a person here").at())
    tour.wait_for_label("localObject: Ada Lovelace")


def test_a_drag_leaves_comes_back_and_crosses_to_another_window(desktop):
    app = fixture(desktop, "windows", at=(20, 40))
    card, pocket = app.find("Card").at(), app.find("Pocket").at()
    desktop.pick_up(card)
    desktop.hover((800, 500))
    desktop.hover(pocket)
    desktop.button(False)
    assert app.program.records(2) == [{"on": "Pocket", "localObject": 42}, {"ended": "move"}]
    first = app.frame
    app.program.process.send_signal(signal.SIGUSR1)
    wait_until(lambda: app.frame != first, "the second window to come on top")
    other = desktop.place(app.program, *RIGHT)
    desktop.drag(card, other.at())
    assert app.program.records(5)[3:] == [{"on": "Other", "localObject": 42}, {"ended": "move"}]


@pytest.mark.parametrize("victim", ["widgets", "window"])
@pytest.mark.gtk_says_on_kwin("g_object_unref: assertion")
def test_destroying_the_source_in_mid_drag_is_safe(desktop, victim):
    app = fixture(desktop, "windows", victim, at=(20, 40))
    card, pocket = app.find("Card").at(), app.find("Pocket").at()
    desktop.pick_up(card)
    desktop.hover(pocket)
    app.program.process.send_signal(signal.SIGUSR1)
    app.program.expect("done")
    desktop.glide((pocket[0] + 9, pocket[1]))
    desktop.button(False)
    app.program.expect('"ended":"cancel"')
    assert "localObject" not in app.program.output() and app.program.process.poll() is None


@pytest.mark.once
def test_escape_cancels_and_control_copies(desktop):
    tour = desktop.tote("tour", "board")
    todo, done = tour.find("To Do", "list"), tour.find("Done", "list")
    card, end = todo.cell("Translate").at(), done.at(0.5, 0.6)
    desktop.pick_up_in_window(card)
    desktop.hover(end)
    desktop.press("esc")
    desktop.button(False)
    desktop.pause(0.5)  # The row can't lift again until it has flown home.
    desktop.pick_up_in_window(card)
    with desktop.holding("ctrl"):
        desktop.hover(end)
        desktop.button(False)
    wait_for(done.names, ["Name the project", "Translate"])
    assert "Translate" in todo.names()


@pytest.mark.once
def test_a_click_stays_a_click_however_slow(desktop):
    places = desktop.tote("tour", "places").find("Places", "list")
    cell = places.cell("Brno")
    desktop.move(*cell.at())
    desktop.button(True)
    time.sleep(0.7)
    desktop.button(False)
    wait_until(lambda: cell.is_selected, "the selection")


@pytest.mark.once
def test_previews_land_where_the_page_sends_them(desktop):
    tour = desktop.tote("tour", "previews")
    desktop.drag(tour.find("Star").at(), tour.find("Jar: 0").at())
    tour.wait_for_label("Jar: 1")
    desktop.drag(tour.find("Circle").at(), tour.at(0.9, 0.9))
    tour.wait_for_label("Lost and found: 1")


@pytest.mark.once
def test_a_picture_moves_between_frames_and_out_to_another_app(desktop):
    tour, target = desktop.tote("tour", "images"), desktop.tote("drop", "--json", at=RIGHT)
    left, right = tour.find("Left frame").at(0.5, 0.1), tour.find("Right frame").at(0.5, 0.1)
    desktop.drag(left, right)
    desktop.move(0, 0)  # Some screenshots show the pointer.
    wait_for(lambda: [max(rgb := desktop.colour_at(frame)) - min(rgb) > 9 for frame in (left, right)], [False, True])
    desktop.drag(right, target.at())
    assert target.program.records(1)[0]["image"] == {"width": 800, "height": 608}


def test_colours_cross_both_ways(desktop):
    source, target = script(desktop, "qt", "colour", "#ff8000"), desktop.tote("drop", "--json")
    desktop.drag(source.at(), target.at())
    assert target.program.records(1)[0]["color"] == [255, 128, 0, 255]
    desktop.drag(fixture(desktop, "source", "colour", at=(500, 40)).at(), source.at())
    assert source.program.records(2)[1]["colour"] == "#ff8000"


@pytest.mark.once
def test_styled_text_goes_out_as_html(desktop):
    source, target = fixture(desktop, "source", "html", at=(20, 40)), script(desktop, "qt")
    desktop.drag(source.at(), target.at())
    assert "<b>Héllo</b>" in target.program.records(1)[0]["html"]


def test_tote_lives_beside_stock_controllers_in_a_plain_gtk_window(desktop):
    app = desktop.open([BUILD / "plain-gtk-example"])
    tote_target, stock_target, stock_source = (
        app.find(name, "label").at() for name in ("Tote target", "Stock target", "Stock source")
    )
    apple, pear = app.find("Apple", "label").at(), app.find("Pear", "label").at()
    for start, end, label in (
        (apple, tote_target, "Tote got Apple"),
        (stock_source, tote_target, "Tote got Plum"),
        (stock_source, stock_target, "Plum"),
    ):
        desktop.drag(start, end, 0.04)
        wait_until(lambda label=label: label in app.labels(), label)
    desktop.drag(pear, stock_target, 0.04)
    wait_for(lambda: app.labels().count("Pear"), 2)


@pytest.mark.once
@pytest.mark.parametrize("way", ["guest", "of"])
def test_swift_reorders_a_list_box_and_only_a_guest_leaves_the_windows_entry_alone(desktop, way):
    app = fixture(desktop, "guest", way)
    desktop.drag(app.find("One", "label").at(), app.find("Three", "label").at())
    entry = app.find("Entry")
    desktop.drag(app.find("Source", "label").at(), entry.at(), 0.04)
    wait_for(lambda: entry.text, "Words")
    assert app.program.records(2)[:2] == [{"first": "Two"}, {"isTotes": way == "of"}]


@pytest.mark.once
def test_delegates_written_for_uikit_run_on_gtk(desktop):
    app = fixture(desktop, "ported")
    table = app.find(role="list")
    desktop.drag(app.find("Square").at(), table.cell("Brno").at())
    wait_for(table.names, ["Prague", "Hello World", "Brno", "Ostrava"])
