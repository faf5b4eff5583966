"""A home folder that release 1.0 wrote must open whole."""

import json
import re
import tarfile
from urllib.parse import unquote

import pytest
from rig.apps import RIGHT
from rig.pictures import landscape
from rig.programs import ROOT, wait_for, wait_until
from rig.web import Site

ARCHIVE = ROOT / "Tests/Fixtures/release-1.0/home.tar.gz"
RECORDED_HOME = "file:///home/ada"
RECORDED_SITE = re.compile(r"http://127\.0\.0\.1:\d+")
SUMMER = "Pictures/Léto 日本.gallery"

pytestmark = pytest.mark.once


@pytest.fixture
def site():
    with Site({}) as site:
        yield site


@pytest.fixture
def home(desktop, site):
    """The recorded home, with its addresses pointed at this test's home and server."""
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(desktop.home)
    for document in desktop.home.rglob("*.json"):
        text = document.read_text().replace(RECORDED_HOME, desktop.home.as_uri())
        document.write_text(RECORDED_SITE.sub(site.url, text))
    return desktop.home


def pictures(gallery):
    return json.loads((gallery / "gallery.json").read_text())["images"]


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_every_gallery_is_listed_and_shows_its_pictures(desktop, home, site):
    site.pages["/late.png"] = landscape(home / "late.png", 0, 48).read_bytes()
    gallery = desktop.tote("gallery")
    sidebar = gallery.find("Galleries", "list")

    def shown():
        return gallery.find("Pictures", "list").names()

    wait_for(lambda: sorted(sidebar.names()), ["Léto 日本", "Old", "renamed"])
    wait_for(shown, ["Picture.png"])
    desktop.click(sidebar.cell("Léto 日本").at())
    wait_for(shown, ["hill.png", "Sněžka 山.jpg", "hill.png", "coast.png"])
    desktop.click(sidebar.cell("Old").at())
    # The release could not fetch the second one.
    wait_for(lambda: [entry.get("file") for entry in pictures(home / "Old.gallery")][1], "images/late.png")
    wait_for(shown, ["coast.png", "late.png"])
    assert site.requests == ["/late.png"]


def test_a_gallery_keeps_its_origins_and_files_and_sweeps_only_what_was_removed(desktop, home, site):
    folder = home / SUMMER
    entries, files = pictures(folder), contents(folder / "images")
    gallery = desktop.tote("gallery", folder)
    desktop.click(gallery.find("Pictures", "list").cells()[0].at(), 2)
    origins = [home / "Photos" / name for name in ("hill.png", "Sněžka 山.jpg", "other/hill.png")]
    for origin in [*origins, f"{site.url}/coast.png"]:
        gallery.wait_for_label(str(origin))
        desktop.press("right")
    # The document is written anew once the removed file is gone.
    wait_for(lambda: "removed" in json.loads((folder / "gallery.json").read_text()), False)
    assert pictures(folder) == entries
    assert contents(folder / "images") == {name: data for name, data in files.items() if name.name != "gone.png"}


def test_a_note_is_all_that_changes_in_a_released_gallery(desktop, home):
    entries = pictures(home / SUMMER)
    gallery = desktop.tote("gallery", home / SUMMER)
    desktop.press(*"snez")
    wait_for(gallery.find("Results", "list").names, ["Sněžka 山.jpg"])
    desktop.press("enter", "ctrl+e")
    wait_until(lambda: gallery.frame.width < 700, "the dialog")
    desktop.activate(gallery.program)
    desktop.press(*"top", "enter")
    entries[1]["note"] = "top"
    wait_for(lambda: pictures(home / SUMMER), entries)


def test_the_shelf_gives_back_every_item_and_takes_in_the_one_that_waited(desktop, home):
    folder, out = home / ".local/share/tote/shelf", home / "out"
    items, files = json.loads((folder / "shelf.json").read_text())["items"], contents(folder / "items")
    shelf, target = desktop.tote("shelf"), desktop.tote("drop", "--json", "--save", out, at=RIGHT)
    wait_for(lambda: list((folder / "inbox").iterdir()), [])
    desktop.drag(shelf.find("Drag everything").at(), target.at())

    file, text, link, colour, picture, promised, spare, waiting = target.program.records(8)
    assert (file["path"], waiting["path"]) == (f"{home}/Documents/Žádost.txt", f"{home}/Documents/waiting é.txt")
    assert (text["text"], colour["color"]) == ("Héllo 日本語", [255, 128, 0, 255])
    assert (unquote(link["url"]), link["title"]) == ("https://example.com/café", "Café")
    assert (out / picture["name"]).read_bytes() == next(folder.glob("items/*/Image.png")).read_bytes()
    assert (promised["name"], (out / promised["name"]).read_text()) == ("Promised é.pdf", "made on demand")
    # Its original was temporary, and is gone.
    assert (spare["name"], (out / spare["name"]).read_text()) == ("export.txt", "A spare copy")
    assert json.loads((folder / "shelf.json").read_text())["items"][:-1] == items
    assert files.items() <= contents(folder / "items").items()
