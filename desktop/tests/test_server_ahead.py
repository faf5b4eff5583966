"""After a layout, GDK makes up a motion from what the server says now, which may be ahead of the events it has read."""

import pytest
from rig.guests import compile_c
from rig.programs import ROOT, wait_for

pytestmark = pytest.mark.only_on("x11")


@pytest.fixture
def tour(desktop):
    shim = compile_c(ROOT / "desktop/peers/server_ahead.c", desktop.root / "server_ahead.so", "-shared", "-fPIC")
    # AddressSanitizer would refuse to come second.
    options = "detect_leaks=0:verify_asan_link_order=0"
    return desktop.tote("tour", "places", env={"LD_PRELOAD": str(shim), "ASAN_OPTIONS": options})


def lay_out_again(tour):
    desktop, frame = tour.desktop, tour.frame
    desktop.resize(tour.program, frame.width + 10, frame.height + 10)
    desktop.pause(0.1)


def test_a_click_counts_although_the_window_is_laid_out_just_before_its_release_is_read(desktop, tour):
    row = tour.find("Places", "list").cell("Brno")
    desktop.move(*row.at())
    desktop.button(True)
    lay_out_again(tour)
    desktop.button(False)
    wait_for(lambda: row.is_selected, True)


def test_a_row_drops_although_the_window_is_laid_out_just_before_its_release_is_read(desktop, tour):
    places = tour.find("Places", "list")
    start, end = places.cell("Prague").at(), places.cell("Ostrava").at()
    desktop.pick_up(start)
    desktop.hover(end)
    lay_out_again(tour)
    desktop.button(False)
    wait_for(lambda: places.names()[:3], ["Brno", "Ostrava", "Prague"])
