"""What code from iOS expects of undo and of view controllers."""

import pytest
from rig.apps import fixture
from rig.programs import wait_for, wait_until


@pytest.mark.parametrize("kind", ["no-widget", "no-window", "unmapped", "own-manager"])
def test_a_root_views_change_is_undone_before_the_first_click(desktop, kind):
    app = fixture(desktop, "ipad", kind)
    app.find("Count 1")
    desktop.press("ctrl+z")
    app.find("Count 0")
    desktop.press("ctrl+shift+z")
    app.find("Count 1")


def test_a_controller_shows_its_title_and_its_buttons(desktop):
    app = fixture(desktop, "ipad", "towns")
    app.find("Towns")
    desktop.click(app.find("Add").at())
    app.find("Bodø")
    desktop.click(app.find("Edit").at())
    app.find("Done")


def test_a_layer_draws_its_border_and_its_shadow(desktop):
    card = fixture(desktop, "ipad", "layers").find("Card")
    wait_for(lambda: tuple(desktop.colour_at(card.at(0.5, 0.03)))[:3], (255, 0, 0))
    assert max(desktop.colour_at(card.at(0.5, 1.04))[:3]) < 128
    assert min(desktop.colour_at(card.at(0.5, 1.4))[:3]) > 250


def test_a_label_shows_its_font(desktop):
    card = fixture(desktop, "ipad", "layers").find("Path")
    area = (*card.at(0.1, 0.1), *card.at(0.9, 0.9))

    def height_of_letters():
        ink = desktop.picture().crop(area).convert("L").point(lambda level: level < 100).getbbox()
        return ink and ink[3] - ink[1]

    # At 24 pixels they are about 18 high, and in the theme's font about 11.
    wait_until(lambda: 16 <= (height_of_letters() or 0) <= 22, "large letters")


def test_a_paste_goes_through_the_fields_paste_delegate(desktop):
    app = fixture(desktop, "ipad", "layers")
    field = app.find("Field")
    desktop.click(field.at())
    for keys in ("a", "b", "ctrl+a", "ctrl+c", "home", "ctrl+v"):
        desktop.press(keys)
    wait_for(lambda: field.text, "ABab")
    desktop.press("ctrl+z")
    wait_for(lambda: field.text, "ab")
