"""The shelf that comes by itself."""

import ctypes.util

import pytest
from rig.accessibility import App
from rig.apps import PACE, browser, script
from rig.programs import TOTE, wait_for, wait_until
from rig.shelves import DockedShelf, command, saved, session_env

NOWHERE = (1000, 650)


@pytest.mark.core
@pytest.mark.only_on("x11", "mutter", "kwin")
def test_it_comes_for_a_drag_in_a_qt_app_and_stays_only_for_what_is_dropped(desktop):
    source, target = script(desktop, "qt", "text", "words", at=(20, 40)), script(desktop, "qt", at=(600, 40))
    shelf = DockedShelf(desktop)

    def start_drag():
        assert not shelf.frame
        desktop.pick_up(source.at())
        wait_until(lambda: shelf.is_above and shelf.frame and shelf.frame.x > 1500, "the shelf at the edge")
        assert not shelf.has_focus

    def drop_on_shelf():
        desktop.hover(shelf.frame.at())
        desktop.button(False)

    start_drag()
    frame = shelf.frame
    assert 0 <= desktop.size[0] - (frame.x + frame.width) <= 20
    desktop.hover(NOWHERE)
    desktop.button(False)
    wait_for(lambda: shelf.frame, None)

    start_drag()
    drop_on_shelf()
    wait_for(lambda: saved(desktop), ["words"])
    desktop.pick_up(source.at())
    drop_on_shelf()
    wait_for(lambda: saved(desktop), ["words"] * 2)
    for count in (1, 2):
        desktop.drag(frame.at(0.5, 0.93), target.at())
        assert target.program.records(count)[-1]["text"] == "words\nwords"

    # Its button only hides it. Emptied, it goes by itself, and a hotkey brings it back with the keys.
    desktop.click((frame.x + frame.width - 28, frame.y + 26))
    wait_for(lambda: shelf.frame, None)
    start_drag()
    drop_on_shelf()
    wait_for(lambda: saved(desktop), ["words"] * 3)
    command(desktop, "clear")
    wait_for(lambda: shelf.frame, None)
    command(desktop, "toggle")
    wait_until(lambda: shelf.frame == frame and shelf.has_focus, "the shelf to come back")
    desktop.press("ctrl+q")
    assert shelf.program.status() == 0


@pytest.mark.only_on("x11")
def test_chromium_finds_it_though_it_comes_in_the_middle_of_the_drag(desktop):
    with browser(desktop, "chromium", at=(600, 40)) as chromium:
        shelf, other = DockedShelf(desktop), script(desktop, "qt", "text", "words", at=(20, 40))
        for count, start in enumerate([chromium.source("link"), other.at(), chromium.source("text")], 1):
            # Chromium lists the windows anew once no drag of its own has moved for six seconds.
            desktop.pause(2.5 * (count > 1))
            desktop.pick_up(start, PACE)
            frame = wait_until(lambda: shelf.frame and shelf.frame.x > 1500 and shelf.frame, "the shelf")
            desktop.hover(frame.at(), PACE)
            desktop.button(False)
            wait_for(lambda: len(saved(desktop)), count)
            command(desktop, "toggle")
            wait_for(lambda: shelf.frame, None)


@pytest.mark.core
@pytest.mark.only_on("sway")
def test_on_sway_it_comes_from_the_edge_or_says_what_is_missing(desktop):
    source, target = script(desktop, "qt", "text", "words", at=(20, 40)), script(desktop, "qt", at=(600, 40))
    program = desktop.launch([TOTE, "shelf", "--auto"], session_env(desktop))
    # Debian 12 does not have the library, and Debian 13 does.
    if not ctypes.util.find_library("gtk4-layer-shell"):
        assert program.status() == 2 and "gtk4-layer-shell, which is not installed" in program.errors()
        return

    width, height = desktop.size
    middle, background = (width - 170, height // 2 + 150), desktop.colour_at(NOWHERE)
    wait_until(lambda: App(desktop, program).root.children(), "the strip")

    def is_shown():
        return desktop.colour_at(middle) != background

    def touch_edge():
        desktop.pick_up(source.at())
        desktop.hover((width - 1, 100))
        wait_until(is_shown, "the shelf")

    assert not is_shown()
    touch_edge()
    desktop.hover(NOWHERE)
    desktop.button(False)
    wait_for(is_shown, False)
    for count in (1, 2):
        touch_edge()
        desktop.hover(middle)
        desktop.button(False)
        wait_for(lambda: saved(desktop), ["words"] * count)
    desktop.drag((middle[0], height // 2 + 200), target.at())
    assert target.program.records(1)[0]["text"] == "words\nwords"
    command(desktop, "toggle")
    wait_for(is_shown, False)
