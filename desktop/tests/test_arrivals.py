"""Drags that are easily lost: each arrives, or the user is told why not."""

import os
import signal
import zipfile

import pytest
from rig import apps
from rig.apps import PACE, PEERS, RIGHT, fixture, script, start_gvfs
from rig.pictures import landscape
from rig.programs import wait_for
from rig.shelves import saved
from test_gallery import names

LEFT = (20, 40)
DRAGS = 12


def keep_all(desktop, start, board, url):
    for count in range(1, DRAGS + 1):
        desktop.drag(start, board.at(0.5, 0.8), PACE)
        board.program.records(count)
    assert board.program.records() == [{"url": url, "ratio": 1.5}] * DRAGS


@pytest.mark.once
@pytest.mark.parametrize("name", ["firefox", "chromium"])
def test_the_classic_gallery_keeps_every_picture_from_a_browser(desktop, name):
    board = fixture(desktop, "arrivals", "board", at=LEFT)
    with apps.browser(desktop, name) as browser:
        keep_all(desktop, browser.source("picture"), board, f"{browser.site.url}/hill.png")


@pytest.mark.once
def test_the_classic_gallery_keeps_every_picture_from_thunar(desktop):
    picture = landscape(desktop.home / "photos/hill.png", 0, 2400)
    board = fixture(desktop, "arrivals", "board", at=LEFT)
    thunar = apps.file_manager(desktop, "thunar", picture.parent)
    keep_all(desktop, thunar.select_all(), board, picture.as_uri())


def test_entries_of_ark_arrive_as_files_in_the_terminal_and_on_the_shelf(desktop):
    with zipfile.ZipFile(archive := desktop.home / "a.zip", "w") as entries:
        entries.writestr("a é.txt", "first")
        entries.writestr("docs/b.txt", "second")
    out = desktop.home / "out"
    target, shelf = desktop.tote("drop", "-p", "--save", out), desktop.tote("shelf", at=(500, 40))
    ark = apps.ark(desktop, archive)
    desktop.drag(apps.select_in_ark(ark, 2), target.at(), PACE)
    wait_for(lambda: sorted(target.program.output().splitlines()), [str(out / "a é.txt"), str(out / "docs")])
    assert ((out / "a é.txt").read_text(), (out / "docs/b.txt").read_text()) == ("first", "second")
    # As a hand would, the next drag waits until the progress has closed.
    wait_for(lambda: len(target.root.children()), 1)
    desktop.pause(0.5)
    desktop.drag(apps.select_in_ark(ark, 2), shelf.at(0.5, 0.74), PACE)
    wait_for(lambda: sorted(saved(desktop)), ["a é.txt", "docs"])
    target.program.stop()
    choosy = desktop.tote("drop", "-x", "-p", "--type", "text/*", "--save", texts := desktop.home / "texts")
    desktop.drag(apps.select_in_ark(ark, 2), choosy.at(), PACE)
    assert (choosy.program.status(), choosy.program.output()) == (0, f"{texts}/a é.txt\n")


@pytest.mark.once
@pytest.mark.parametrize(("service", "cause"), [("org.tote.Absent", "not on the session bus"), ("?", "no valid")])
def test_an_archiver_that_cannot_be_reached_fails_aloud(desktop, service, cause):
    prefix = "application/x-kde-ark-dndextract"
    target = desktop.tote("drop", "-x", "--save", desktop.home / "out")
    desktop.drag(
        script(desktop, "gtk", "offer", f"{prefix}-service", service, f"{prefix}-path", "/a").at(), target.at()
    )
    assert target.program.status() == 2 and cause in target.program.errors()


def test_a_firefox_tab_is_a_link(desktop):
    target = desktop.tote("drop")
    with apps.browser(desktop, "firefox") as browser:
        desktop.drag(browser.tab, target.at(), PACE)
        wait_for(target.program.output, f"{browser.site.url}/\n")


def test_a_drag_with_nothing_in_it_is_refused(desktop):
    target = desktop.tote("drop", "-x", "--json")
    source = script(desktop, "gtk", "offer", "chromium/x-renderer-taint", "1", "chromium/x-drag-id", "2")
    desktop.drag(source.at(), target.at())
    source.program.records(1)
    target.program.stop()
    assert (target.program.status(), target.program.output()) == (1, "")


@pytest.mark.once
@pytest.mark.gvfs
def test_a_folder_that_only_gio_can_read_arrives_with_its_files(desktop):
    picture = landscape(desktop.home / "hill.png", 0, 240)
    with zipfile.ZipFile(archive := desktop.home / "a.zip", "w") as entries:
        entries.write(picture, "trip.2024/day 1/hill.png")
        entries.writestr("trip.2024/notes.txt", "warm")
        entries.writestr("empty.txt", "")
    env = start_gvfs(desktop)
    mounted = apps.mount_archive(desktop, archive, env)
    source = script(desktop, "gtk", "offer", "text/uri-list", f"{mounted}/trip.2024\r\n")

    out = desktop.home / "out"
    target = desktop.tote("drop", "--json", "--save", out, env=env)
    desktop.drag(source.at(), target.at())
    item = target.program.records(1)[0]
    assert (item["types"][0], item["path"]) == ("public.folder", str(out / "trip.2024"))
    assert (out / "trip.2024/day 1/hill.png").read_bytes() == picture.read_bytes()
    assert (out / "trip.2024/notes.txt").read_text() == "warm"
    empty = script(desktop, "gtk", "offer", "text/uri-list", f"{mounted}/empty.txt", at=(500, 400))
    desktop.drag(empty.at(), target.at())
    assert target.program.records(2)[1]["path"] == str(out / "empty.txt")
    for app in (empty, target):
        app.program.stop()

    gallery = desktop.tote("gallery", folder := desktop.home / "Board.gallery", env=env)
    desktop.drag(source.at(), gallery.at(0.7, 0.7))
    wait_for(lambda: names(folder), ["hill.png"])


def test_an_attachment_is_saved_before_its_mail_program_deletes_it(desktop):
    (file := desktop.home / "bill.txt").write_text("to pay")
    target = desktop.tote("drop", "-p", "--save", out := desktop.home / "out")
    source = script(desktop, "gtk3", "attachment", file)
    desktop.drag(source.at(), target.at(), PACE)
    assert source.program.records(1) == [{"exists": False}]
    wait_for(target.program.output, f"{out}/bill.txt\n")
    assert (out / "bill.txt").read_text() == "to pay"


@pytest.mark.only_on("x11")
def test_tk_escapes_nothing_and_its_files_arrive(desktop):
    files = [desktop.home / name for name in ("a%20b.png", "c d#é.txt")]
    for file in files:
        file.touch()
    target = desktop.tote("drop", "-p")
    desktop.drag(desktop.open(["wish", PEERS / "tk_peer.tcl", *files], RIGHT).at(), target.at(), PACE)
    wait_for(lambda: target.program.output().splitlines(), list(map(str, files)))


@pytest.mark.once
def test_a_link_with_brackets_crosses_exactly(desktop):
    link = "https://example.com/a%20b?x[]=1%2C2"
    target = desktop.tote("drop", at=RIGHT)
    desktop.drag(desktop.tote("drag", link).at(), target.at())
    wait_for(target.program.output, f"{link}\n")


@pytest.mark.core
def test_a_gtk_3_source_that_offers_only_move_keeps_its_file(desktop):
    (file := desktop.home / "kept.txt").touch()
    target, source = desktop.tote("drop", "-p"), script(desktop, "gtk3", "move-only", file)
    for count in (1, 2):
        desktop.drag(source.at(), target.at(), PACE)
        assert source.program.records(count)[-1] == {"exists": True}
    wait_for(target.program.output, f"{file}\n" * 2)


def test_a_failed_item_is_shown_in_the_window_until_it_is_dismissed(desktop):
    good = landscape(desktop.home / "hill.png", 0, 240)
    (bad := desktop.home / "notes.png").write_text("These are words.")
    target, source = fixture(desktop, "arrivals", "closure", at=LEFT), script(desktop, "qt", "files", bad, good)
    for count in (1, 2):
        desktop.drag(source.at(), target.at())
        assert target.program.records(count)[-1] == {"pictures": 1}
        target.wait_for_label("notes.png: The data is text/plain, not a picture.")
        desktop.click(target.find("Dismiss").at())
        wait_for(lambda: target.root.search(role="alert"), [])


def test_a_source_delivers_its_other_files_and_says_which_one_failed(desktop):
    source, target = fixture(desktop, "source", "one-fails", "3", at=LEFT), script(desktop, "qt")
    desktop.drag(source.at(), target.at())
    assert [os.path.basename(url) for url in target.program.records(1)[0]["urls"]] == ["Page 0.pdf", "Page 2.pdf"]
    source.wait_for_label("Page 1: Out of paper.")


def test_items_that_a_drop_gives_to_on_paste_load_from_a_task(desktop):
    target, source = fixture(desktop, "arrivals", "paste", at=LEFT), script(desktop, "qt", "text", "later")
    for count in (1, 2):
        desktop.drag(source.at(), target.at())
        assert target.program.records(count)[-1] == {"text": "later"}
        assert source.program.records(count)[-1] == {"ended": "CopyAction"}


@pytest.mark.only_on("x11")
def test_a_paste_from_an_app_that_was_frozen_all_along_says_so(desktop):
    owner = copy_and_freeze(desktop, "text/plain;charset=utf-8", "cold")
    target = fixture(desktop, "arrivals", "paste", at=LEFT)
    target.take_keys()
    desktop.press("ctrl+v")
    target.wait_for_label("The other app did not answer")
    assert owner.process.poll() is None


@pytest.mark.wayland
def test_a_paste_on_the_shelf_from_a_frozen_app_says_so(desktop):
    shelf = desktop.tote("shelf")
    copy_and_freeze(desktop, "text/uri-list", "file:///a")
    desktop.click(shelf.at(0.5, 0.9))
    desktop.press("ctrl+v")
    shelf.wait_for_label("The other app did not answer for 20 seconds")


def copy_and_freeze(desktop, format, text):
    owner = script(desktop, "gtk", "copy", format, text)
    desktop.click(owner.at())
    owner.program.records(1)
    desktop.settle()
    os.kill(owner.program.pid, signal.SIGSTOP)
    # The rig would take a stopped program for a busy one, and wait for it at every step.
    desktop.ignore(owner.program)
    return owner.program
