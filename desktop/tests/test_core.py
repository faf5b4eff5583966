"""The main job, on every desktop, with animations on and several times in a row."""

import json
import signal

import pytest
from rig import apps
from rig.apps import PACE, RIGHT, fixture, script
from rig.desktop import path
from rig.desktops import WITH_WHEEL
from rig.pictures import landscapes
from rig.programs import wait_for, wait_until

pytestmark = pytest.mark.core

LEFT = (20, 40)
EMPTY_DESKTOP = (1800, 700)


@pytest.fixture
def files(desktop):
    paths = [desktop.home / name for name in "abcd"]
    for file in paths:
        file.write_text(file.name)
    return paths


def rows_of(app, files):
    rows = app.find("Items", "list")
    return [rows.cell(str(file)).at() for file in files]


def test_animations_are_on(desktop):
    assert fixture(desktop, "settings").program.records(1) == [{"animates": True}]


def test_rows_reorder_ten_times_in_a_row(desktop):
    places = desktop.tote("tour", "places").find("Places", "list")
    order = wait_until(places.names, "the rows")
    spots = [cell.at() for cell in places.cells()]
    for step, (start, end) in enumerate([(0, 2), (3, 1), (4, 6), (2, 0), (1, 5)] * 2):
        if step % 3 == 2:
            desktop.hold(spots[start])
        else:
            desktop.pick_up(spots[start])
        desktop.hover(spots[end])
        desktop.button(False)
        order.insert(end, order.pop(start))
        wait_for(places.names, order)
        desktop.pause(0.4)  # A row can't lift again until it has landed.


def test_the_gallery_takes_three_drops_in_a_row_from_thunar(desktop):
    document = desktop.home / "Board.gallery/gallery.json"
    gallery = desktop.tote("gallery", document.parent)
    thunar = apps.file_manager(desktop, "thunar", landscapes(desktop.home / "photos", 2)[0].parent)
    start, end = thunar.select_all(), gallery.at(0.9, 0.85)
    for count in (2, 4, 6):
        desktop.drag(start, end, PACE)
        wait_for(lambda: document.exists() and len(json.loads(document.read_text())["images"]), count)


def test_files_go_out_to_thunar(desktop, files):
    source = desktop.tote("drag", "-A", "-x", *files)
    thunar = apps.file_manager(desktop, "thunar", desktop.home / "out")
    desktop.drag(source.at(0.5, 0.6), thunar.target, PACE)
    wait_for(lambda: sorted(file.read_text() for file in thunar.folder.iterdir()), list("abcd"))
    assert source.program.status() == 0 and all(file.exists() for file in files)


def test_three_files_in_a_row_are_delivered_to_qt_and_the_status_is_0(desktop, files):
    source, target = desktop.tote("drag", "--exit-when-all", *files[:3]), script(desktop, "qt")
    for count, row in enumerate(rows_of(source, files[:3]), 1):
        desktop.drag(row, target.at())
        assert target.program.records(count)[-1]["urls"] == [str(files[count - 1])]
    assert source.program.status() == 0


def test_and_exit_delivers_to_qt(desktop, files):
    source, target = desktop.tote("drag", "-x", files[0]), script(desktop, "qt")
    desktop.drag(rows_of(source, files[:1])[0], target.at())
    assert target.program.records(1)[0]["urls"] == [str(files[0])] and source.program.status() == 0


def test_three_drops_in_a_row_arrive_from_qt(desktop, files):
    target, source = desktop.tote("drop", "-p"), script(desktop, "qt", "files", files[0])
    for count in (1, 2, 3):
        desktop.drag(source.at(), target.at())
        wait_for(target.program.output, f"{files[0]}\n" * count)


def test_a_drag_that_nobody_takes_is_cancelled_and_the_next_one_works(desktop):
    source, target = fixture(desktop, "source", "text", at=LEFT), script(desktop, "qt")
    desktop.pick_up(source.at())
    desktop.hover(target.at())
    desktop.hover(EMPTY_DESKTOP)
    desktop.button(False)
    assert source.program.records(1) == [{"ended": "cancel"}]
    desktop.drag(source.at(), target.at())
    assert source.program.records(3)[1:] == [{"ended": "copy"}, {"transferred": True}]
    assert [record["text"] for record in target.program.records(1)] == ["text"]


def test_escape_cancels_a_held_drag(desktop):
    app = fixture(desktop, "windows", at=LEFT)
    card, pocket = app.find("Card").at(), app.find("Pocket").at()
    desktop.hold(card)
    desktop.hover(pocket)
    desktop.press("esc")
    assert app.program.records(1) == [{"ended": "cancel"}]
    desktop.button(False)
    desktop.drag(card, pocket)
    assert app.program.records(3)[1:] == [{"on": "Pocket", "localObject": 42}, {"ended": "move"}]


@pytest.mark.parametrize("adding", ["space", "click"])
def test_a_held_drag_gathers_and_takes_all_its_items_to_another_app(desktop, files, adding):
    target, source = desktop.tote("drop", "-p", at=RIGHT), desktop.tote("drag", *files)
    rows = rows_of(source, files)
    for first, second in ((0, 2), (3, 1)):
        before = target.program.output()
        desktop.hold(rows[first])
        desktop.hover(rows[second])
        if adding == "space":
            desktop.press("space")
        else:
            desktop.click(rows[second], button=3)
        desktop.hover(target.at())
        desktop.button(False)
        wait_for(target.program.output, f"{before}{files[first]}\n{files[second]}\n")


@pytest.mark.only_on(*WITH_WHEEL)
def test_the_wheel_scrolls_under_a_held_drag(desktop):
    rows = desktop.tote("tour", "million").find("Rows", "list")
    middle = rows.at()
    desktop.hold(rows.cell("Row 3").at())
    desktop.hover(middle)
    desktop.wheel(10)
    wait_until(lambda: (names := rows.names()) and "Row 2" not in names, "the wheel")
    desktop.button(False)
    wait_until(lambda: "Row 3" in rows.names()[2:-2], "the row to land under the pointer")


def test_a_spring_opens_under_a_held_drag_which_still_takes_keys(desktop):
    tour = desktop.tote("tour", "hello")
    desktop.hold(tour.find("Red square").at())
    # On a busy machine a glide would rest on the way, and a drag that rests over nothing goes to the compositor.
    for name in ("Spring Loading", "Note"):
        x, y = tour.find(name).at()
        desktop.move(x - 3, y)
        desktop.glide((x, y), 3)
    desktop.press("space")
    desktop.hover(tour.find("Inbox tray", "label").at())
    desktop.button(False)
    tour.wait_for_label("Inbox tray: Hello World, Note")


def test_a_flick_that_is_over_before_the_app_hears_of_it_still_drops(desktop):
    app = fixture(desktop, "windows", at=LEFT)
    card, pocket = app.find("Card").at(), app.find("Pocket").at()
    desktop.move(*card)
    desktop.settle()
    app.program.process.send_signal(signal.SIGSTOP)
    desktop.button(True)
    for point in path(card, pocket, 3):
        desktop.move(*point)
    desktop.button(False)
    desktop.move(pocket[0] + 5, pocket[1])
    desktop.move(*EMPTY_DESKTOP)
    app.program.process.send_signal(signal.SIGCONT)
    assert app.program.records(2) == [{"on": "Pocket", "localObject": 42}, {"ended": "move"}]


def cover_the_pocket(desktop):
    """Returns the window with the card and the pocket, and `tote drop` on top of it."""
    app, cover = fixture(desktop, "windows", at=LEFT), desktop.tote("drop", at=(140, 60))
    desktop.keep_above(cover.program)
    return app, cover


# Weston raises any window that is pressed.
on_desktops_that_keep_windows_above = pytest.mark.only_on("x11", "mutter", "kwin", "sway")


@on_desktops_that_keep_windows_above
def test_a_held_drag_never_lands_on_what_another_window_hides(desktop):
    app, cover = cover_the_pocket(desktop)
    card, pocket = app.find("Card").at(0.2), app.find("Pocket").at()
    assert cover.frame.holds(pocket)
    desktop.hold(card)
    desktop.hover(pocket)
    desktop.button(False)
    # X11 tells of the window on top at once, and it gets the drop.
    assert app.program.records(1)[0] == {"ended": "copy" if desktop.name == "x11" else "cancel"}


@on_desktops_that_keep_windows_above
@pytest.mark.parametrize("sign", ["rest", "alt"])
def test_a_held_drag_reaches_a_window_on_top_after_a_rest_or_alt(desktop, sign):
    app, cover = cover_the_pocket(desktop)
    card, pocket = app.find("Card").at(0.2), app.find("Pocket").at()
    x, y = pocket if sign == "alt" else (pocket[0], pocket[1] - 80)
    desktop.hold(card)
    desktop.hover((x, y))
    if sign == "alt":
        desktop.press("alt")
    else:
        desktop.pause(0.8)
    desktop.hover((x + 8, y))
    desktop.button(False)
    cover.program.expect("^card$")
    assert "Pocket" not in app.program.output()
