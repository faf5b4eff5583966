"""The gallery in ordinary use: sequences that once broke it, and what a collector does with the pictures."""

import json
import os
import sys

import pytest
from rig.apps import RIGHT
from rig.pictures import landscape, landscapes
from rig.programs import ROOT, wait_for, wait_until
from rig.web import Site
from test_gallery import entries, make_gallery, names, tiles

PICTURES = ROOT / "Tests/Fixtures/pictures"


def open_two(desktop, first_count, second_count):
    first = make_gallery(desktop.home / "A.gallery", first_count)
    second = make_gallery(desktop.home / "B_b.gallery", second_count)
    (library := desktop.home / ".local/share/tote/galleries.json").parent.mkdir(parents=True)
    library.write_text(json.dumps({"version": 1, "galleries": [first.as_uri(), second.as_uri()]}))
    return desktop.tote("gallery"), first, second


def switch(gallery, name):
    gallery.desktop.click(gallery.find("Galleries", "list").cell(name).at())
    wait_for(lambda: gallery.root.children()[0].name, name)


def selected(gallery):
    return [cell.name for cell in tiles(gallery).cells() if cell.is_selected]


@pytest.mark.parametrize("program", ["gallery", "shelf"])
@pytest.mark.only_on("x11")
def test_failures_in_quick_succession_are_all_told(desktop, program):
    files = [desktop.home / f"{index}.png" for index in range(8)]
    for file in files:
        file.write_text("words")
    app, source = desktop.tote(program), desktop.tote("drag", "-A", *files, at=RIGHT)
    for file in files:
        file.unlink()
        file.symlink_to("/dev/zero")
    for _ in range(3):
        desktop.drag(source.at(), app.at(0.6, 0.4), 0.005)
    app.wait_for_label("not a regular file")
    if program == "gallery":
        app.wait_for_label("24 failed")
    desktop.activate(app.program)
    desktop.press("ctrl+q")
    assert app.program.status() == 0


@pytest.mark.once
def test_a_gallery_that_does_not_show_keeps_its_tiles_and_its_history(desktop):
    gallery, first, _ = open_two(desktop, 3, 1)
    desktop.drag(tiles(gallery).cells()[0].at(), tiles(gallery).cells()[1].at())
    moved = ["hill 01.jpg", "hill 00.jpg", "hill 02.jpg"]
    wait_for(lambda: names(first), moved)
    frames = [cell.frame for cell in tiles(gallery).cells()]
    switch(gallery, "B_b")
    desktop.press("ctrl+z")
    switch(gallery, "A")
    wait_for(lambda: [cell.frame for cell in tiles(gallery).cells()], frames)
    assert tiles(gallery).names() == moved
    os.utime(first / "gallery.json")
    desktop.press("ctrl+z")
    switch(gallery, "B_b")
    desktop.press("ctrl+q")
    assert gallery.program.status() == 0 and names(first) == sorted(moved)


@pytest.mark.once
def test_an_ordinary_folder_is_shown_in_place_followed_and_never_changed(desktop):
    folder, target = desktop.home / "Photos", make_gallery(desktop.home / "A.gallery", 1)
    landscapes(folder, 2)
    desktop.tote("gallery", target).program.stop()
    gallery = desktop.tote("gallery", folder)
    wait_for(tiles(gallery).names, ["hill 00.jpg", "hill 01.jpg"])
    landscape(folder / "a.jpg", 1)
    wait_for(tiles(gallery).names, ["a.jpg", "hill 00.jpg", "hill 01.jpg"])
    desktop.drag(tiles(gallery).cell("a.jpg").at(), gallery.find("Galleries", "list").cell("A").at(), 0.01)
    gallery.wait_for_label("1 picture added to A")
    desktop.click(tiles(gallery).cell("hill 00.jpg").at())
    desktop.press("delete", "ctrl+delete")
    gallery.wait_for_label("never changes")
    desktop.press("ctrl+q")
    assert gallery.program.status() == 0 and sorted(os.listdir(folder)) == ["a.jpg", "hill 00.jpg", "hill 01.jpg"]
    assert entries(target)[1]["url"] == (folder / "a.jpg").as_uri()


@pytest.mark.only_on("x11")
def test_a_note_is_found_by_typing_here_and_in_all_galleries(desktop):
    gallery, first, _ = open_two(desktop, 3, 1)
    gallery.choose("Edit Note…", at=tiles(gallery).cell("hill 01.jpg").at())
    wait_until(lambda: gallery.frame.width < 700, "the dialog")
    desktop.activate(gallery.program)
    desktop.press(*"dusk", "enter")
    wait_for(lambda: [entry.get("note") for entry in entries(first)], [None, "dusk", None])
    switch(gallery, "B_b")
    desktop.press(*"dus")
    gallery.wait_for_label("No Results")
    desktop.press("shift+ctrl+f")
    wait_for(gallery.find("Results", "list").names, ["hill 01.jpg"])
    desktop.press("enter", "delete")
    wait_for(lambda: names(first), ["hill 00.jpg", "hill 02.jpg"])
    gallery.root.press("Undo")
    wait_for(gallery.find("Results", "list").names, ["hill 01.jpg"])
    desktop.press("esc")
    wait_for(tiles(gallery).names, ["hill 00.jpg"])


@pytest.mark.once
def test_a_rubber_band_scrolls_and_the_menus_move_show_and_trash(desktop):
    gallery, first, second = open_two(desktop, 24, 0)
    manager = desktop.launch([sys.executable, ROOT / "desktop/peers/file_manager_service.py"])
    desktop.wait_for_name("org.freedesktop.FileManager1")
    grid = tiles(gallery)
    desktop.move(grid.frame.x + 10, grid.frame.y + 10)
    desktop.button(True)
    desktop.glide(grid.at(0.97, 1.02))
    wait_until(lambda: "hill 23.jpg" in selected(gallery), "the band to reach the end")
    desktop.glide(grid.at(0.5, -0.02))
    wait_until(lambda: grid.cell("hill 00.jpg").extents.y > grid.extents.y, "the band to scroll back")
    desktop.glide(grid.cell("hill 01.jpg").at())
    desktop.button(False)
    wait_for(lambda: selected(gallery), ["hill 00.jpg", "hill 01.jpg"])

    gallery.choose("Move To", "B_b", at=grid.cell("hill 01.jpg").at())
    wait_for(lambda: (names(first)[0], names(second)), ("hill 02.jpg", ["hill 00.jpg", "hill 01.jpg"]))
    gallery.choose("Show in Folder", at=grid.cell("hill 03.jpg").at())
    manager.expect("A.gallery/images/hill%2003.jpg")
    gallery.choose("Move to Trash", at=grid.cell("hill 02.jpg").at())
    wait_for(lambda: names(first)[0], "hill 03.jpg")
    gallery.choose("Move Gallery to Trash…", at=gallery.find("Galleries", "list").cell("B_b").at())
    gallery.root.press("Move to Trash")
    wait_for(lambda: len(names(desktop.home / ".local/share/Trash/files/B_b.gallery")), 2)


@pytest.mark.only_on("x11")
def test_the_keys_come_back_to_the_tiles_and_none_is_lost(desktop):
    gallery, first, _ = open_two(desktop, 4, 0)
    desktop.run("xdotool", "type", "--delay", 5, "hill 0")
    wait_for(lambda: gallery.root.first(lambda node: node.is_focused, "the field").text, "hill 0")
    desktop.press("enter", "enter")
    gallery.wait_for_label("1 of 4")
    desktop.press("delete")
    gallery.wait_for_label("1 of 3")
    desktop.press("esc")
    results = gallery.find("Results", "list")
    wait_until(lambda: results.cell("hill 01.jpg").is_focused, "the focus")
    desktop.press("esc")
    gallery.choose("Move To", "B_b", at=tiles(gallery).cell("hill 01.jpg").at())
    wait_until(lambda: tiles(gallery).cell("hill 02.jpg").is_focused, "the focus")
    desktop.press("f10")
    gallery.menu_item("Undo Move")
    desktop.press("esc")
    wait_until(lambda: tiles(gallery).cell("hill 02.jpg").is_focused, "the focus")
    desktop.press("left", "delete", "delete")
    wait_for(lambda: names(first), [])
    desktop.press("shift+tab")
    desktop.pause(0.2)
    roles = [node.role for node in gallery.root.walk() if node.is_focused]
    assert "list" not in roles and any(role.endswith("button") for role in roles), roles


@pytest.mark.only_on("x11")
def test_a_name_that_is_taken_is_refused_as_it_is_typed(desktop):
    gallery, _, _ = open_two(desktop, 0, 0)
    desktop.press("f2")
    wait_until(lambda: gallery.frame.width < 700, "the dialog")
    desktop.activate(gallery.program)
    desktop.run("xdotool", "type", "B_b")
    gallery.wait_for_label("already")
    desktop.press("enter", "c", "enter")
    wait_for(gallery.find("Galleries", "list").names, ["B_bc", "B_b"])


@pytest.mark.once
def test_a_double_click_opens_the_viewer_again_soon_after_it_has_closed(desktop):
    gallery, _, _ = open_two(desktop, 3, 0)
    points = [cell.at() for cell in tiles(gallery).cells()]
    for index in [0, 1, 2] * 2:
        desktop.click(points[index], 2)
        gallery.wait_for_label(f"{index + 1} of 3")
        desktop.press("esc")
        desktop.pause(0.25)  # The viewer takes clicks until it has faded.


@pytest.mark.once
def test_the_viewer_plays_an_animation_and_lets_it_be_dragged_out(desktop):
    (folder := desktop.home / "Photos").mkdir()
    (folder / "moving.gif").write_bytes(animation := (PICTURES / "moving.gif").read_bytes())
    gallery, target = desktop.tote("gallery", folder), desktop.tote("drop", "--save", desktop.home / "out", at=RIGHT)
    desktop.click(tiles(gallery).cell("moving.gif").at(), 2)
    for colour in [(0, 255, 0), (0, 0, 255), (255, 0, 0), (0, 255, 0)]:
        wait_for(lambda: desktop.colour_at(gallery.at()), colour)
    desktop.drag(gallery.at(), target.at())
    target.program.expect("moving.gif")
    assert (desktop.home / "out/moving.gif").read_bytes() == animation


@pytest.mark.only_on("x11")
def test_the_size_of_the_window_and_the_tiles_and_their_arrangement_are_remembered(desktop):
    gallery, _, _ = open_two(desktop, 1, 8)
    switch(gallery, "B_b")
    desktop.resize(gallery.program, 900, 620)
    desktop.press("ctrl+minus")
    gallery.choose("Columns", at=tiles(gallery).at(0.5, 0.97))
    wait_until(lambda: len({cell.frame.width // 2 for cell in tiles(gallery).cells()}) <= 2, "columns")
    frames = [cell.frame for cell in tiles(gallery).cells()]
    desktop.press("ctrl+q")
    assert gallery.program.status() == 0
    gallery = desktop.tote("gallery")
    wait_for(lambda: [cell.frame for cell in tiles(gallery).cells()], frames)
    assert gallery.frame[2:] == (900, 620)


@pytest.mark.parametrize("ending", ["cancel", "quit", "kill"])
@pytest.mark.once
def test_an_import_that_is_cut_short_leaves_only_what_the_document_names(desktop, ending):
    folder, files = desktop.home / "A.gallery", landscapes(desktop.home / "photos", 3)
    with Site({"/late.jpg": files[0].read_bytes()}) as site:
        site.is_open.clear()
        gallery = desktop.tote("gallery", folder)
        # The files wait behind the download, stored but not yet shown.
        source = desktop.tote("drag", "-A", files[0].parent, f"{site.url}/late.jpg", *files, at=RIGHT)
        desktop.drag(source.at(), gallery.at(0.6, 0.5))
        gallery.wait_for_label("Added 3 of 7 pictures")
        wait_for(lambda: len(list(folder.glob("images/hill*"))), 6)
        if ending == "cancel":
            gallery.root.press("Cancel")
        elif ending == "quit":
            gallery.program.stop()
        else:
            wait_for(lambda: (folder / ".tote-arrivals").read_text().count("\n"), 6)
            gallery.program.kill()
            desktop.tote("gallery", folder)
        wait_for(lambda: sorted(os.listdir(folder)), ["gallery.json", "images"])
    assert sorted(names(folder)) == sorted(os.listdir(folder / "images"))
    assert len(names(folder)) == (6 if ending == "kill" else 3)


@pytest.mark.once
def test_a_page_gives_its_picture_to_a_site_that_checks_the_referrer(desktop):
    big = landscape(desktop.home / "big.png", 0).read_bytes()
    page = b"<!doctype html><meta property='og:image' content='big.png'>"
    with Site({"/pin": "/pins/1", "/pins/1": page, "/pins/big.png": big}) as site:
        site.guarded.add("/pins/big.png")
        gallery = desktop.tote("gallery", folder := desktop.home / "A.gallery")
        desktop.drag(desktop.tote("drag", f"{site.url}/pin", at=RIGHT).at(), gallery.at(0.6, 0.5))
        wait_for(lambda: names(folder), ["big.png"])
    assert (entries(folder)[0]["url"], entries(folder)[0]["page"]) == (f"{site.url}/pins/big.png", f"{site.url}/pin")


@pytest.mark.once
def test_a_long_gallery_that_opens_with_its_beginning_is_whole_and_can_be_changed(desktop):
    folder = make_gallery(desktop.home / "Long.gallery", 3)
    images = entries(folder)
    images += [{**images[2], "note": "word " * 200} for _ in range(2500)]
    (folder / "gallery.json").write_text(json.dumps({"images": images, "version": 1}))
    gallery = desktop.tote("gallery", folder)
    gallery.wait_for_label("503 pictures")
    desktop.click(tiles(gallery).cells()[0].at())
    desktop.press("delete")
    wait_for(lambda: entries(folder), images[1:])
