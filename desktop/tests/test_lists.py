import os
import signal

import pytest
from rig import apps
from rig.programs import wait_for, wait_until


def test_rows_reorder_undo_and_redo(desktop):
    tour = desktop.tote("tour", "places")
    assert len(tour.root.search(role="list")) == 1
    places = tour.find("Places", "list")
    desktop.drag(places.cell("Prague").at(), places.cell("Ostrava").at())
    wait_for(lambda: places.names()[:4], ["Brno", "Ostrava", "Prague", "Plzeň"])
    wait_until(lambda: tour.find("Undo").is_enabled, "the drop")
    tour.take_keys()
    desktop.press("ctrl+z")
    wait_for(lambda: places.names()[:3], ["Prague", "Brno", "Ostrava"])
    desktop.press("shift+ctrl+z")
    wait_for(lambda: places.names()[:3], ["Brno", "Ostrava", "Prague"])


@pytest.mark.parametrize("kind", ["array", "table"])
def test_the_dragged_row_lands_although_a_sync_moves_every_row_in_mid_drag(desktop, kind):
    app = apps.fixture(desktop, "synced", kind)
    trees = app.find("Trees", "list")
    order = wait_until(trees.names, "the rows")
    spots = [cell.at() for cell in trees.cells()]
    for start, end in [(0, 3), (6, 2), (4, 1), (2, 5), (5, 0)]:
        dragged = order[start]
        desktop.pick_up(spots[start])
        desktop.hover(spots[end])
        os.kill(app.program.pid, signal.SIGUSR1)
        order = [order[-1], *order[:-1]]
        order.remove(dragged)
        order.insert(end, dragged)
        wait_for(trees.names, order)
        desktop.button(False)
        wait_for(lambda: app.program.records()[-1]["rows"], order)
        desktop.pause(0.5)  # A row can't lift again until it has landed.


@pytest.mark.once
def test_a_row_held_at_the_edge_scrolls_a_million_rows(desktop):
    rows = desktop.tote("tour", "million").find("Rows", "list")

    def numbers():
        return [int(name.split()[1]) for name in rows.names() if name]

    desktop.pick_up(rows.cell("Row 3").at())
    desktop.hover(rows.at(0.5, 0.99))
    wait_until(lambda: max(numbers(), default=0) > 60, "scrolling")
    desktop.hover(rows.at())
    desktop.button(False)
    wait_until(lambda: 3 in numbers()[3:-3], "the row to land under the pointer")
    assert len(rows.children()) < 40


@pytest.mark.once
def test_several_tiles_move_at_once(desktop):
    grid = desktop.tote("tour", "grid").find("Grid", "list")
    desktop.click(grid.cell("C").at())
    with desktop.holding("ctrl"):
        desktop.click(grid.cell("A").at())
    desktop.drag(grid.cell("C").at(), grid.cell("H").at())
    wait_for(lambda: "".join(grid.names()), "BDEFGACHIJKL")


@pytest.mark.once
def test_placeholders_commit_and_fail_and_undo_as_one(desktop):
    tour = desktop.tote("tour", "grid")
    grid = tour.find("Grid", "list")
    desktop.drag(tour.find("Three slow items").at(), grid.cell("B").at())
    wait_for(lambda: grid.names()[:5], ["A", "Slow 1", "Slow 2", "Slow 3", "B"])
    tour.take_keys()
    desktop.press("ctrl+z")
    wait_for(lambda: "".join(grid.names()), "ABCDEFGHIJKL")
    desktop.drag(tour.find("One of two fails").at(), grid.cell("A").at())
    tour.wait_for_label("lost on the way")
    wait_for(lambda: grid.names()[:2], ["Lucky", "A"])


@pytest.mark.once
def test_the_plus_button_adds_a_timestamp(desktop):
    tour = desktop.tote("tour", "timestamps")
    desktop.click(tour.find("Add a timestamp").at())
    wait_for(lambda: len(tour.find("Timestamps", "list").names()), 4)


def select_word(desktop, point):
    desktop.click(point, 2)
    desktop.pause(0.5)  # Or the next press would be a triple click.


def test_a_word_moves_within_a_text_view_and_undoes(desktop):
    story = desktop.tote("tour", "text").find("Story")
    original, frame = story.text, story.frame
    select_word(desktop, quick := (frame.x + 58, frame.y + 21))
    desktop.drag(quick, (frame.x + 500, frame.y + 21))
    wait_for(lambda: story.text.splitlines()[0], "The  brown fox jumps over the lazy dog.quick")
    story.app.take_keys()
    desktop.press("ctrl+z")
    wait_for(lambda: story.text, original)


@pytest.mark.once
def test_styles_travel_to_a_text_view_and_on_to_another_app_but_a_password_stays(desktop):
    tour, target = desktop.tote("tour", "text"), desktop.tote("drop", "--json", at=apps.RIGHT)
    password, story, notes = tour.find("Password").at(0.1), tour.find("Story").frame, tour.find("Notes")
    select_word(desktop, password)
    desktop.drag(password, target.at())
    desktop.click(start := (story.x + 24, story.y + 21))
    desktop.press("ctrl+a")
    desktop.pause(0.5)
    desktop.drag(start, notes.at())
    wait_until(lambda: notes.text.endswith("👩‍🚀."), "the copy")
    desktop.drag((start[0], notes.frame.y + 21), target.at())
    item = wait_until(lambda: [item for item in target.program.records() if "html" in item], "the text")[0]
    assert all(part in item["html"] for part in ("<b>Bold</b>", "<i>italics</i>", 'href="https://www.swift.org"'))
    assert "never leaves" not in target.program.output()


@pytest.mark.only_on("x11")
def test_places_trades_text_with_mousepad(desktop):
    note = desktop.home / "note.txt"
    note.write_text("Zlín\n" * 12)
    places, editor = desktop.tote("tour", "places").find("Places", "list"), apps.editor(desktop, "mousepad", note)
    select_word(desktop, word := (editor.frame.x + 16, editor.frame.y + 138))
    desktop.drag(word, places.cell("Brno").at(), apps.PACE)
    wait_for(lambda: places.names()[:3], ["Prague", "Zlín", "Brno"])
    desktop.drag(places.cell("Plzeň").at(), editor.at(0.5, 0.9), apps.PACE)

    def is_saved():
        desktop.activate(editor.program)
        desktop.press("ctrl+s")
        return "Plzeň" in note.read_text()

    wait_until(is_saved, "Mousepad to hold the name")


def test_a_password_that_is_shown_stays_too(desktop):
    guards, target = apps.fixture(desktop, "text", at=(20, 40)), desktop.tote("drop", at=apps.RIGHT)
    for name in ("Password", "Full"):
        select_word(desktop, start := guards.find(name).at(0.08))
        desktop.drag(start, target.at())
    wait_for(target.program.output, "hello\n")


@pytest.mark.once
def test_a_word_moves_within_a_full_entry_and_undoes(desktop):
    entry = apps.fixture(desktop, "text").find("Full")
    select_word(desktop, entry.at(0.08))
    desktop.drag(entry.at(0.08), entry.at(0.8))
    wait_for(lambda: entry.text, " worldhello")
    entry.app.take_keys()
    desktop.press("ctrl+z")
    wait_for(lambda: entry.text, "hello world")


@pytest.mark.gtk_says_on_kwin("gtk_drop_target_handle_crossing")
def test_a_text_view_keeps_its_protected_text_and_its_own_drop_target(desktop):
    guards = apps.fixture(desktop, "text")
    console = guards.find("Console")
    prompt, end = (console.frame.x + 20, console.frame.y + 8), console.at(0.9, 0.9)
    select_word(desktop, prompt)
    desktop.drag(prompt, end)
    wait_for(lambda: console.text, "prompt and more> typedprompt")
    (file := desktop.home / "a.txt").write_text("content")
    desktop.drag(desktop.tote("drag", "-A", file).at(), end)
    assert guards.program.records(1) == [{"opened": True}]
    words = desktop.tote("drag", "-A", "--verbose", "--text", "!", at=(500, 40))
    desktop.drag(words.at(), prompt)
    words.program.expect("cancelled")
    desktop.drag(words.at(), end)
    wait_for(lambda: console.text, "prompt and more> typedprompt!")


def test_the_first_double_click_after_a_text_drag_selects(desktop):
    tour, target = desktop.tote("tour", "text"), desktop.tote("drop", at=apps.RIGHT)
    frame = tour.find("Story").frame
    for across, printed in ((58, "quick\n"), (24, "quick\nThe\n")):
        select_word(desktop, word := (frame.x + across, frame.y + 21))
        desktop.hold(word)
        desktop.hover(target.at())
        desktop.button(False)
        wait_for(target.program.output, printed)
