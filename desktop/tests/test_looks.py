"""What is on the screen during a drag. Most of these follow the red square of the tour's first page."""

import pytest
from PIL import ImageChops
from rig.film import filming, stretches
from rig.programs import wait_until


def is_red(colour):
    return colour[0] > 170 and colour[1] < 90


def is_reddish(colour):
    return colour[0] - colour[1] > 25


@pytest.mark.core
def test_the_source_dims_while_its_preview_is_under_the_pointer(desktop):
    tour = desktop.tote("tour", "hello")
    square = tour.find("Red square").at()
    desktop.pick_up(square)
    for point in (tour.at(0.9, 0.3), (1400, 300)):
        desktop.hover(point)
        wait_until(lambda point=point: is_red(desktop.colour_at((point[0] - 20, point[1] - 20))), "the preview")
    corner = square[0] - 20, square[1] - 20
    assert is_reddish(desktop.colour_at(corner)) and not is_red(desktop.colour_at(corner))
    desktop.button(False)
    wait_until(lambda: is_red(desktop.colour_at(corner)), "the source to come back")
    assert not is_reddish(desktop.colour_at((1380, 280)))


@pytest.mark.only_on("x11")
@pytest.mark.parametrize("compositor", [None, "xcompmgr"])
def test_on_x11_a_preview_crosses_the_edge_whole_and_flies_home_from_outside(desktop, compositor):
    if compositor:
        desktop.launch([compositor])
    tour = desktop.tote("tour", "hello")
    square, edge = tour.find("Red square").frame, tour.frame.x + tour.frame.width
    y = square.at()[1]
    desktop.pick_up(square.at())
    desktop.hover((edge - 200, y))
    desktop.pause(0.5)
    with filming(desktop, y - 25) as crossing:
        desktop.glide((edge + 200, y), 25)
        desktop.glide((1900, y))
        desktop.pause(0.1)
    widths = [max(map(len, stretches(line, is_red)), default=0) for line in crossing]
    assert min(widths) >= widths[0] - 4 > 40
    with filming(desktop, y - 25) as flight:
        desktop.press("esc")
        wait_until(lambda: is_red(desktop.colour_at(square.at(0.1, 0.1))), "the preview to come home")
    desktop.button(False)
    starts = [stretch.start for line in flight for stretch in stretches(line, is_red)]
    assert any(edge < start < 1800 for start in starts)


@pytest.mark.only_on("mutter")
@pytest.mark.parametrize("end", [800, 1400])
def test_a_cancelled_drag_flies_home_once_on_mutter(desktop, end):
    tour = desktop.tote("tour", "hello")
    square = tour.find("Red square").frame
    y = square.at()[1]
    desktop.pick_up(square.at())
    desktop.hover((end, y))
    desktop.pause(0.5)
    with filming(desktop, y - 25) as flight:
        desktop.button(False)
        desktop.pause(1)
    beyond_source = [line[square.x + square.width + 2 :] for line in flight]
    lengths = [sum(map(len, stretches(line, is_reddish))) for line in beyond_source]
    assert lengths[0] > 40 and max(lengths) <= square.width * 1.1 and lengths[-1] == 0


@pytest.mark.only_on("x11")
def test_a_tilted_card_is_as_smooth_under_gl_as_under_cairo(desktop):
    pictures = []
    for renderer in ("cairo", "opengl"):
        tour = desktop.tote("tour", "touch", env={"GSK_RENDERER": renderer})
        desktop.pick_up(tour.find("Plum").at())
        desktop.hover(tour.find("Lemon").at())
        desktop.press("space")
        x, y = tour.find("Left basket").at(0.5, 0.2)
        desktop.hover((x, y))
        desktop.pause(1)
        # The lower edge of the card that is behind, and none of the text.
        pictures.append(desktop.picture().crop((x - 35, y + 35, x + 35, y + 70)).convert("L"))
        desktop.button(False)
        tour.program.kill()
    darkest, lightest = pictures[0].getextrema()
    assert lightest - darkest > 80 and ImageChops.difference(*pictures).getextrema()[1] < 6
