"""The tour's planner: an outline of projects, and a sideways board whose columns hold cards."""

from contextlib import closing

import pytest
from rig.accessibility import Listener
from rig.apps import script
from rig.programs import wait_for, wait_until

GUIDE = "Write a guide that takes a newcomer to a first drag"
TO_DO = ["Sketch the icon", GUIDE, "Translate"]
DOING = ["Polish the springs", "Test on Wayland"]
PROJECTS = ["Work", "Release", "Website", "Home", "Someday"]
DIRECTIONS = pytest.mark.parametrize("is_mirrored", [False, True], ids=["ltr", "rtl"])


class Planner:
    def __init__(self, desktop, is_mirrored=False):
        self.desktop, self.is_mirrored = desktop, is_mirrored
        self.tour = desktop.tote("tour", "planner", env={"GTK_DEBUG": "invert-text-dir"} if is_mirrored else {})
        self.projects = self.tour.find("Projects", "list")
        self.board = self.tour.find("Columns", "list")

    def at(self, node, along=0.5, down=0.5):
        """`along` counts from the side where lines begin."""
        return node.at(1 - along if self.is_mirrored else along, down)

    def column(self, name):
        return self.board.find(name, "list")

    def columns(self):
        return self.board.names()[:: -1 if self.is_mirrored else 1]

    def heading(self, name):
        return self.board.find(name, "label")

    def card(self, column, title):
        return self.column(column).cell(title)

    def wait_for_cards(self, column, titles):
        wait_for(self.column(column).names, titles)

    def indentation(self, project):
        x, _, width, _ = self.projects.cell(project).find(project, "label").extents
        return -(x + width) if self.is_mirrored else x

    def press(self, button):
        wait_until(lambda: self.tour.find(button).is_enabled, f"something to {button.lower()}")
        self.desktop.click(self.tour.find(button).at())

    def focus(self, cell):
        wait_until(lambda: self.desktop.press("tab") or cell.is_focused, "the focus")

    def press_keys(self, *steps):
        """Each step is a key, and the start of what a screen reader then says."""
        with closing(Listener(self.desktop)) as listener:
            for key, words in steps:
                self.desktop.press(key)
                listener.expect(words)


def texts_on(card):
    return [label.text for label in card.search(role="label")]


def test_each_card_is_as_tall_as_its_text_which_a_screen_reader_can_read(desktop):
    cards = Planner(desktop).column("To Do")
    first, long, last = (cards.cell(title).frame for title in TO_DO)
    assert long.height > first.height == last.height
    assert (long.y, last.y) == (first.y + first.height, long.y + long.height)
    assert texts_on(cards.cell(GUIDE)) == [GUIDE]


@DIRECTIONS
def test_a_card_held_at_the_edge_crosses_the_board_and_undo_brings_it_back(desktop, is_mirrored):
    planner = Planner(desktop, is_mirrored)
    assert "Done" not in planner.columns()
    desktop.pick_up(planner.card("To Do", "Translate").at())
    desktop.hover(planner.at(planner.board, 0.98))
    wait_until(lambda: "Done" in planner.columns(), "the board to scroll")
    desktop.hover(planner.column("Done").at())
    desktop.button(False)
    planner.wait_for_cards("Done", ["Name the project", "Translate"])
    planner.press("Undo")
    planner.wait_for_cards("Done", ["Name the project"])
    planner.press("Redo")
    planner.wait_for_cards("Done", ["Name the project", "Translate"])


@DIRECTIONS
def test_a_column_is_dragged_by_its_heading_and_keeps_its_cards(desktop, is_mirrored):
    planner = Planner(desktop, is_mirrored)
    wait_for(lambda: planner.columns()[:2], ["To Do", "Doing"])
    end = planner.at(planner.column("Doing"), 0.7)
    desktop.pick_up(planner.heading("To Do").at())
    desktop.hover(end)
    desktop.button(False)
    wait_for(lambda: planner.columns()[:2], ["Doing", "To Do"])
    planner.wait_for_cards("To Do", TO_DO)
    planner.press("Undo")
    wait_for(lambda: planner.columns()[:2], ["To Do", "Doing"])
    assert not planner.board.cell("To Do").is_selected


@DIRECTIONS
def test_a_project_is_reordered_and_another_nested_and_both_are_undone(desktop, is_mirrored):
    planner = Planner(desktop, is_mirrored)
    projects = planner.projects
    desktop.drag(projects.cell("Someday").at(), projects.cell("Work").at(0.5, 0.05))
    wait_for(projects.names, ["Someday", "Work", "Release", "Website", "Home"])
    desktop.drag(projects.cell("Home").at(), projects.cell("Release").at())
    wait_for(projects.names, ["Someday", "Work", "Release", "Home", "Website"])
    wait_until(lambda: planner.indentation("Home") > planner.indentation("Release"), "the project to be a child")
    planner.press("Undo")
    planner.press("Undo")
    wait_for(projects.names, PROJECTS)
    wait_for(lambda: planner.indentation("Home"), planner.indentation("Work"))


def test_each_project_keeps_its_own_board(desktop):
    planner = Planner(desktop)
    desktop.drag(planner.card("To Do", "Translate").at(), planner.column("Doing").at())
    planner.wait_for_cards("Doing", [*DOING, "Translate"])
    desktop.click(planner.projects.cell("Website").at())
    wait_for(lambda: planner.tour.find("To Do", "list").names(), ["Plan “Website”"])
    desktop.click(planner.projects.cell("Release").at())
    wait_for(lambda: planner.tour.find("Doing", "list").names(), [*DOING, "Translate"])


def test_a_card_held_over_a_project_opens_its_board_and_moves_there(desktop):
    planner = Planner(desktop)
    desktop.pick_up(planner.card("To Do", "Translate").at())
    desktop.hover(planner.projects.cell("Website").at())
    wait_for(lambda: planner.tour.find("To Do", "list").names(), ["Plan “Website”"])
    doing = planner.tour.find("Doing", "list")
    desktop.hover(doing.at())
    desktop.button(False)
    wait_for(doing.names, ["Translate"])
    desktop.click(planner.projects.cell("Release").at())
    wait_for(lambda: planner.tour.find("To Do", "list").names(), TO_DO[:2])
    planner.press("Undo")
    wait_for(lambda: planner.tour.find("To Do", "list").names(), TO_DO)


def test_the_keyboard_carries_one_card_on_from_column_to_column(desktop):
    planner = Planner(desktop)
    planner.focus(planner.card("To Do", "Sketch the icon"))
    for column in ("Doing", "Inbox"):
        planner.press_keys(("space", "Picked up Sketch the icon"), ("tab", f"{column}, position"), ("enter", "Moved"))
        wait_until(lambda: planner.card(column, "Sketch the icon").is_focused, "the focus to follow")  # noqa: B023


@pytest.mark.parametrize("kind", ["text", "files"])
def test_what_another_app_drops_on_a_card_makes_it_grow_until_undo(desktop, kind):
    (file := desktop.home / "brief & <plan>.txt").write_text("brief")
    value, note = (file, f"📎 {file.name}") if kind == "files" else ("<b>Ask</b> first", "<b>Ask</b> first")
    planner, source = Planner(desktop), script(desktop, "qt", kind, value)
    card, below = (planner.card("Doing", title) for title in DOING)
    top = below.frame.y
    desktop.drag(source.at(), card.at())
    wait_for(lambda: texts_on(planner.card("Doing", DOING[0])), [DOING[0], note])
    wait_until(lambda: planner.card("Doing", DOING[1]).frame.y > top, "the card to grow")
    planner.press("Undo")
    wait_for(lambda: texts_on(planner.card("Doing", DOING[0])), [DOING[0]])
    wait_for(lambda: planner.card("Doing", DOING[1]).frame.y, top)


def test_text_dropped_below_the_cards_becomes_one(desktop):
    planner, source = Planner(desktop), script(desktop, "qt", "text", "Ship it")
    desktop.drag(source.at(), planner.column("Doing").at())
    planner.wait_for_cards("Doing", [*DOING, "Ship it"])


def test_a_checked_card_stays_checked_in_another_column_and_the_keys_undo_both(desktop):
    planner = Planner(desktop)

    def box(column):
        return planner.card(column, "Translate").find("Done")

    desktop.click(box("To Do").at())
    wait_until(lambda: box("To Do").is_checked, "the tick")
    assert not planner.card("To Do", "Translate").is_selected
    desktop.drag(planner.card("To Do", "Translate").at(), planner.column("Doing").at())
    wait_until(lambda: box("Doing").is_checked, "the card to arrive")
    planner.tour.take_keys()
    desktop.press("ctrl+z")
    planner.wait_for_cards("To Do", TO_DO)
    assert box("To Do").is_checked
    desktop.press("ctrl+z")
    wait_until(lambda: not box("To Do").is_checked, "the tick to go")


def test_a_sync_in_mid_drag_disturbs_neither_the_drop_nor_its_undo(desktop):
    planner = Planner(desktop)
    inbox = planner.column("Inbox")

    def builds():
        return [name for name in inbox.names() if name.startswith("Try build")]

    def wait_for_sync():
        before = builds()
        wait_until(lambda: builds() not in ([], before), "a sync")

    top = inbox.cell("Answer the translators").at(0.2, 0.1)
    desktop.pick_up(planner.card("To Do", "Translate").at())
    desktop.hover(top)
    wait_for_sync()
    desktop.button(False)
    wait_for(lambda: inbox.names()[:2], ["Translate", "Answer the translators"])
    wait_for_sync()
    planner.press("Undo")
    planner.wait_for_cards("To Do", TO_DO)
    wait_for(lambda: inbox.names()[:-1], ["Answer the translators"])
    assert not planner.tour.find("Undo").is_enabled


def test_the_keyboard_carries_a_card_to_a_column_that_is_out_of_sight(desktop):
    planner = Planner(desktop)
    planner.focus(planner.card("To Do", "Sketch the icon"))
    planner.press_keys(
        ("space", "Picked up Sketch the icon"),
        ("tab", "Doing, position"),
        ("tab", "Inbox, position"),
        ("tab", "Review, position 1 of 1"),
        ("tab", "Done, position 1 of 2"),
        ("down", "Done, position 2 of 2"),
        ("enter", "Moved Sketch the icon to position 2 of 2"),
    )
    planner.wait_for_cards("Done", ["Name the project", "Sketch the icon"])
    wait_until(lambda: planner.card("Done", "Sketch the icon").is_focused, "the focus to follow")
    desktop.press("ctrl+z")
    planner.wait_for_cards("Done", ["Name the project"])


def test_tab_passes_an_empty_column_and_reaches_one_that_is_out_of_sight(desktop):
    planner = Planner(desktop)
    planner.focus(planner.card("Inbox", "Answer the translators"))
    planner.focus(planner.column("Review"))
    desktop.press("tab")
    wait_until(lambda: planner.card("Done", "Name the project").is_focused, "the board to scroll")
    planner.focus(planner.projects.cell("Release"))


def test_the_keyboard_checks_a_box(desktop):
    planner = Planner(desktop)
    planner.focus(planner.card("To Do", "Sketch the icon"))
    desktop.press("down", "tab", "space")
    wait_for(lambda: [planner.card("To Do", name).find("Done").is_checked for name in TO_DO], [0, 1, 0])
    desktop.press("space")
    wait_until(lambda: not planner.card("To Do", GUIDE).find("Done").is_checked, "the tick to go")


@DIRECTIONS
def test_the_keyboard_moves_a_column(desktop, is_mirrored):
    planner = Planner(desktop, is_mirrored)
    planner.focus(planner.board.cell("To Do"))
    planner.press_keys(
        ("space", "Picked up To Do"),
        ("left" if is_mirrored else "right", "Columns, position 2 of 5"),
        ("enter", "Moved To Do to position 2 of 5"),
    )
    wait_for(lambda: planner.columns()[:2], ["Doing", "To Do"])


@pytest.mark.only_on("weston", "mutter-headless")
def test_a_finger_checks_a_card_moves_it_and_swipes_the_board(desktop):
    planner = Planner(desktop)
    desktop.tap(planner.card("To Do", "Translate").find("Done").at())
    wait_until(lambda: planner.card("To Do", "Translate").find("Done").is_checked, "the tick")
    desktop.lift(0, planner.card("To Do", "Translate").at())
    desktop.slide(0, planner.column("Doing").at())
    desktop.release(0)
    planner.wait_for_cards("Doing", [*DOING, "Translate"])
    desktop.touch(0, planner.board.at(0.9, 0.7))
    desktop.slide(0, planner.board.at(0.1, 0.7), 16)
    desktop.release(0)
    wait_until(lambda: "Review" in planner.columns(), "the board to scroll")


@pytest.mark.only_on("weston", "mutter-headless")
def test_a_finger_reorders_columns_and_projects(desktop):
    planner = Planner(desktop)
    end = planner.column("Doing").at(0.7)
    desktop.lift(0, planner.heading("To Do").at())
    desktop.slide(0, end)
    desktop.release(0)
    wait_for(lambda: planner.columns()[:2], ["Doing", "To Do"])
    top = planner.projects.cell("Work").at(0.5, 0.05)
    desktop.lift(0, planner.projects.cell("Someday").at())
    desktop.slide(0, top)
    desktop.release(0)
    wait_for(planner.projects.names, ["Someday", *PROJECTS[:-1]])
