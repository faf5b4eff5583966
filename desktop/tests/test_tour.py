"""The window around the tour's pages."""

import re

import pytest
from rig.programs import ROOT, wait_for

PAGES = ROOT / "Sources/ToteTour"
IDS_AND_TITLES = re.findall(r'id: "(\w+)",\s+title: tr\("(.+)"', (PAGES / "TourPage.swift").read_text())


@pytest.mark.once
def test_every_page_opens_and_one_click_shows_the_source_that_it_was_built_from(desktop):
    tour = desktop.tote("tour")
    desktop.click(tour.find("Source").at())
    for page, title in IDS_AND_TITLES:
        source = (PAGES / f"Pages/{page.capitalize()}Page.swift").read_text()
        desktop.click(tour.find(title).at())
        wait_for(lambda source=source: source in tour.find("Source code").text, True)
    desktop.press("ctrl+u")
    tour.find("Inbox tray")
    assert tour.root.search("Source code") == []


@pytest.mark.parametrize("file", ["tote.bash", "tote.fish", "_tote"])
def test_the_completions_offer_every_page(file):
    assert "planner" in dict(IDS_AND_TITLES)
    assert " ".join(dict(IDS_AND_TITLES)) in (ROOT / "data/completions" / file).read_text()
