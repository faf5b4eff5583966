"""`make test-packages`: the gallery and the shelf under Flatpak, on the stand-in runtime. It needs root."""

import json
import sys

import pytest
from rig.apps import PEERS, RIGHT
from rig.flatpak import flatpak_host
from rig.pictures import landscape
from rig.programs import ROOT, wait_for, wait_until
from rig.web import Site
from test_gallery import names, tiles
from test_packaging import output

pytestmark = pytest.mark.slow

GALLERY = "org.tote.Gallery"
SHELF = "org.tote.Shelf"
PRIVATE_GALLERIES = f".var/app/{GALLERY}/Pictures/Galleries"


@pytest.fixture(scope="module", autouse=True)
def installed():
    output("scripts/build-flatpak", "--stand-in", "--prebuilt", cwd=ROOT)


@pytest.fixture
def host(desktop):
    with flatpak_host(desktop) as host:
        yield host


def peer(host, name, *arguments):
    """A stock GTK or Qt program, outside the sandbox."""
    return host.open(sys.executable, PEERS / f"{name}_peer.py", *arguments, at=RIGHT)


def drop_on(host, app, name, *arguments):
    source = peer(host, name, *arguments)
    host.desktop.drag(source.at(), app.at(0.7, 0.7))
    return source


def received(host, point, name):
    """Drags from a point to a program outside, and returns the content of the one file that it gets."""
    target = peer(host, "gtk", "take-files") if name == "gtk" else peer(host, "qt")
    host.desktop.drag(point, target.at())
    (path,) = target.program.records(1)[0]["paths" if name == "gtk" else "urls"]
    target.program.stop()
    return host.path(path).read_bytes()


def shelved(host):
    return [
        json.loads(line)["name"] for line in host.run("flatpak", "run", SHELF, "list", "--json").output().splitlines()
    ]


def wait_for_gallery(folder):
    return wait_until(lambda: next(folder.glob("*/gallery.json"), None), "a gallery").parent


def test_the_shelf_takes_a_file_that_it_cannot_see_and_gives_it_back_after_a_restart(desktop, host):
    (file := desktop.home / "é secret.txt").write_text("for your eyes")
    assert "No such file" in host.run("flatpak", "run", SHELF, "add", file).errors()
    shelf = host.open_flatpak(SHELF)
    source = drop_on(host, shelf, "gtk", "file", file)
    wait_for(lambda: shelved(host), [file.name])
    source.program.stop()
    shelf.program.stop()

    shelf = host.open_flatpak(SHELF)
    for name in ("gtk", "qt"):
        assert received(host, shelf.find("Drag everything").at(), name) == b"for your eyes"


@pytest.mark.once
def test_the_shelf_still_has_the_file_in_the_next_session(desktop):
    (file := desktop.home / "note.txt").write_text("words")
    with flatpak_host(desktop) as host:
        shelf = host.open_flatpak(SHELF)
        source = drop_on(host, shelf, "gtk", "file", file)
        wait_for(lambda: shelved(host), [file.name])
        source.program.stop()
        shelf.program.stop()
    file.unlink()
    with flatpak_host(desktop) as host:
        assert received(host, host.open_flatpak(SHELF).find("Drag everything").at(), "gtk") == b"words"


def test_the_gallery_takes_a_file_and_a_download_and_gives_a_file(desktop, host):
    (pictures := desktop.home / "Obrázky").mkdir()
    (desktop.home / ".config/user-dirs.dirs").write_text('XDG_PICTURES_DIR="$HOME/Obrázky"\n')
    picture = landscape(desktop.home / "hill.png", 0, 240)
    gallery = host.open_flatpak(GALLERY)
    source = drop_on(host, gallery, "gtk", "file", picture)
    folder = wait_for_gallery(pictures / "Galleries")
    wait_for(lambda: names(folder), ["hill.png"])
    source.program.stop()

    with Site({"/far.png": landscape(desktop.home / "far.png", 1, 240).read_bytes()}) as site:
        source = drop_on(host, gallery, "gtk", "offer", "text/uri-list", f"{site.url}/far.png\r\n")
        wait_for(lambda: names(folder), ["hill.png", "far.png"])
    source.program.stop()

    tile = tiles(gallery).cell("hill.png").at()
    for name in ("gtk", "qt"):
        assert received(host, tile, name) == picture.read_bytes()


def test_the_shelf_passes_a_lent_file_on_to_the_gallery(desktop, host):
    picture = landscape(desktop.home / "hill.png", 0, 240)
    shelf = host.open_flatpak(SHELF)
    source = drop_on(host, shelf, "gtk", "file", picture)
    wait_for(lambda: shelved(host), [picture.name])
    source.program.stop()
    gallery = host.open_flatpak(GALLERY, at=(700, 40))
    desktop.drag(shelf.find("Drag everything").at(), gallery.at(0.7, 0.7))
    folder = wait_for_gallery(desktop.home / PRIVATE_GALLERIES)
    wait_for(lambda: names(folder), [picture.name])
    assert (folder / "images/hill.png").read_bytes() == picture.read_bytes()


@pytest.mark.once
def test_a_user_with_no_pictures_folder_still_keeps_the_gallery(desktop, host):
    drop_on(host, host.open_flatpak(GALLERY), "gtk", "file", landscape(desktop.home / "hill.png", 0, 240))
    folder = wait_for_gallery(desktop.home / PRIVATE_GALLERIES)
    wait_for(lambda: names(folder), ["hill.png"])


@pytest.mark.once
def test_no_gallery_is_made_where_it_would_be_lost(desktop, host):
    refused = host.run("flatpak", "run", GALLERY, desktop.home / "Lost.gallery")
    assert refused.status() == 2 and "the sandbox does not reach" in refused.errors()


@pytest.mark.once
def test_a_source_that_skips_the_portal_needs_a_grant(desktop, host):
    (file := desktop.home / "plain.txt").write_text("words")
    offer = ("gtk", "offer", "text/uri-list", f"{file.as_uri()}\r\n")
    shelf = host.open_flatpak(SHELF)
    source = drop_on(host, shelf, *offer)
    shelf.wait_for_label("plain.txt: No such file")
    source.program.stop()
    shelf.program.stop()

    drop_on(host, host.open_flatpak(SHELF, "--filesystem=home:ro"), *offer)
    wait_for(lambda: shelved(host), [file.name])


@pytest.mark.only_on("x11")
def test_the_hidden_shelf_comes_for_a_drag(desktop, host):
    (file := desktop.home / "note.txt").write_text("words")
    shelf = desktop.launch(host.command("flatpak", "run", SHELF, "--auto"))
    wait_until(lambda: '"Shelf"' in desktop.run("xwininfo", "-root", "-tree"), "its hidden window")
    desktop.pick_up(peer(host, "gtk", "file", file).at())
    desktop.hover(wait_until(lambda: desktop.geometry(shelf), "the shelf").at())
    desktop.button(False)
    wait_for(lambda: shelved(host), [file.name])


@pytest.mark.once
def test_start_at_login_says_what_to_do_instead(host):
    shelf = host.open_flatpak(SHELF)
    shelf.choose("Start at Login")
    shelf.wait_for_label("flatpak run org.tote.Shelf --auto")
