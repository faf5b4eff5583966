import json
import subprocess
import sys

import pytest
from PIL import Image
from rig.apps import LINK, PACE, PEERS, RIGHT, editor, file_manager, fixture, script
from rig.pictures import landscape
from rig.programs import TOTE, wait_for, wait_until
from rig.shelves import command, listed, saved

MAGENTA = (255, 0, 255)


def write(file, text):
    file.write_text(text)
    return file


def contents(folder):
    return {file.name: file.read_bytes().decode(errors="replace") for file in folder.iterdir()}


def test_the_shelf_is_filled_from_several_apps_restarted_and_dragged_out_as_one_pile(desktop):
    picture = landscape(desktop.home / "hill.png", 0, 240)
    shelf = desktop.tote("shelf")
    sources = [
        lambda: script(desktop, "qt", "text", "Some words"),
        lambda: script(desktop, "qt", "colour", "#ff8000"),
        lambda: script(desktop, "gtk", "offer", "text/x-moz-url", "https://example.com/\nExample"),
        lambda: fixture(desktop, "source", "promise"),
    ]
    for count, start in enumerate(sources, 1):
        source = start()
        desktop.drag(source.at(), shelf.at(0.5, 0.74))
        wait_for(lambda: len(saved(desktop)), count)
        source.program.stop()
    subprocess.run([TOTE, "shelf", "add", picture], env=desktop.env, check=True)
    titles = ["Some words", "#ff8000", "Example", "Promised é.pdf", "hill.png"]
    wait_for(lambda: saved(desktop), titles)
    shelf.program.kill()

    shelf, target = desktop.tote("shelf"), desktop.tote("drop", "--json", "--save", desktop.home / "out", at=RIGHT)
    wait_for(shelf.find("Shelf", "list").names, titles)
    desktop.drag(shelf.find("Drag everything").at(), target.at())
    text, colour, link, promised, file = target.program.records(5)
    assert (text["text"], colour["color"], link["title"], file["path"]) == (
        "Some words",
        [255, 128, 0, 255],
        "Example",
        str(picture),
    )
    assert (desktop.home / "out/Promised é.pdf").read_text() == "made on demand" and promised[
        "name"
    ] == "Promised é.pdf"


@pytest.mark.only_on("x11")
def test_reorder_remove_undo_copy_and_paste(desktop):
    files = [landscape(desktop.home / f"{name}.png", 0, 30) for name in "abc"]
    subprocess.run([TOTE, "shelf", "add", *files], env=desktop.env, check=True, capture_output=True)
    shelf = desktop.tote("shelf")
    rows = shelf.find("Shelf", "list")
    wait_until(
        lambda: "_NET_WM_STATE_ABOVE" in desktop.run("xprop", "-id", desktop.window(shelf.program)),
        "the shelf to stay on top",
    )
    desktop.drag(rows.cell("a.png").at(), rows.cell("c.png").at())
    wait_for(lambda: saved(desktop), ["b.png", "c.png", "a.png"])
    desktop.click(rows.cell("c.png").at())
    desktop.press("ctrl+c", "delete")
    wait_for(rows.names, ["b.png", "a.png"])
    shelf.root.press("Undo")
    wait_for(rows.names, ["b.png", "c.png", "a.png"])
    desktop.press("ctrl+v")
    wait_for(lambda: saved(desktop), ["b.png", "c.png", "a.png", "c.png"])


def test_a_file_a_text_and_a_link_reach_thunar_as_three_files_and_an_editor_as_text(desktop):
    file = write(desktop.home / "report.txt", "The report")
    command(desktop, "add", file, "--text", "Some/words", LINK)
    shelf, thunar = desktop.tote("shelf"), file_manager(desktop, "thunar", desktop.home / "out")
    pile = shelf.find("Drag everything")
    for _ in range(2):
        desktop.drag(pile.at(), thunar.target, PACE)
        wait_for(lambda: sorted(contents(thunar.folder)), ["Some words.txt", "example.com.html", "report.txt"])
        wait_until(lambda: all(contents(thunar.folder).values()), "the files to be written")
        found = contents(thunar.folder)
        assert (found["report.txt"], found["Some words.txt"]) == ("The report", "Some/words")
        assert f'url={LINK}"' in found["example.com.html"]
        for copy in thunar.folder.iterdir():
            copy.unlink()
    thunar.close()

    field = script(desktop, "qt")
    desktop.drag(pile.at(), field.at())
    assert field.program.records(1)[0]["text"] == f"{file}\nSome/words\n{LINK}"


def test_a_pile_of_texts_is_typed_into_mousepad_and_reaches_thunar_as_files(desktop):
    command(desktop, "add", "--text", "one", "--text", "two")
    document = write(desktop.home / "draft.txt", "")
    shelf, mousepad = desktop.tote("shelf"), editor(desktop, "mousepad", document)
    desktop.drag(shelf.find("Drag everything").at(), mousepad.at(), PACE)
    desktop.click(mousepad.at())
    wait_until(lambda: desktop.press("ctrl+s") or document.read_text(), "the text to be saved")
    assert document.read_text() == "one\ntwo"
    mousepad.program.kill()

    thunar = file_manager(desktop, "thunar", desktop.home / "out")
    desktop.drag(shelf.find("Drag as files").at(), thunar.target, PACE)
    expected = {"one.txt": "one", "two.txt": "two"}
    wait_for(lambda: contents(thunar.folder), expected)
    if desktop.name == "x11":
        desktop.drag(shelf.find("Drag everything").at(), thunar.target, PACE)
        wait_for(lambda: contents(thunar.folder), {**expected, "one 2.txt": "one", "two 2.txt": "two"})


def test_a_copied_text_is_pasted_into_mousepad(desktop):
    command(desktop, "add", "--text", "naïve")
    document = write(desktop.home / "draft.txt", "")
    shelf, mousepad = desktop.tote("shelf"), editor(desktop, "mousepad", document)
    desktop.click(shelf.find("Shelf", "list").cell("naïve").at())
    desktop.press("ctrl+c")
    desktop.click(mousepad.at())
    desktop.press("ctrl+v")
    wait_for(lambda: desktop.press("ctrl+s") or document.read_text(), "naïve")


@pytest.mark.once
def test_every_part_of_the_window_takes_a_drop(desktop):
    shelf, source = desktop.tote("shelf"), script(desktop, "qt", "text", "words")
    # The empty page, the header, its buttons, the bar at the bottom, and the margins around that.
    places = [(0.5, 0.45), (0.5, 0.05), (0.08, 0.05), (0.93, 0.05), (0.5, 0.93), (0.02, 0.98), (0.5, 0.88)]
    for count, place in enumerate(places, 1):
        desktop.drag(source.at(), shelf.at(*place), 0.005)
        shelf.wait_for_label("Drag the item" if count == 1 else f"Drag all {count}")


@pytest.mark.once
def test_preview_search_rename_and_menus(desktop):
    Image.new("RGB", (300, 200), MAGENTA).save(picture := desktop.home / "pink.png")
    notes = write(desktop.home / "notes.txt", "<b>Inside</b> the file")
    command(desktop, "add", picture, notes, "--text", "Long " * 300 + "Sněžka", LINK)
    manager = desktop.launch([sys.executable, PEERS / "file_manager_service.py"])
    desktop.wait_for_name("org.freedesktop.FileManager1")
    shelf, target = desktop.tote("shelf"), desktop.tote("drop", "--json", "--save", desktop.home / "out", at=RIGHT)
    rows = shelf.find("Shelf", "list")

    desktop.click(rows.cell("pink.png").at())
    desktop.press("space")
    wait_for(lambda: desktop.colour_at(shelf.at()), MAGENTA)
    desktop.press("down")
    shelf.wait_for_label("<b>Inside</b> the file")
    desktop.press("space")
    wait_until(lambda: rows.cell("notes.txt").is_selected, "the previewed row to be selected")

    desktop.press(*"snez")
    results = shelf.find("Results", "list")
    wait_for(lambda: [name[:9] for name in results.names()], ["Long Long"])
    desktop.press("esc")
    shelf.wait_for_label("Drag all 4")
    desktop.pause(0.3)  # The bar slides away, and the rows with it.

    shelf.choose("Show in Folder", at=rows.cell("notes.txt").at())
    manager.expect(notes.as_uri())
    shelf.choose("Rename…", at=rows.cell("notes.txt").at())
    shelf.answer("Minutes", "Rename")
    desktop.drag(rows.cell("Minutes").at(), target.at())
    assert target.program.records(1)[0]["name"] == "Minutes.txt"
    assert contents(desktop.home / "out") == {"Minutes.txt": notes.read_text()}
    shelf.choose("Remove", at=rows.cell(LINK).at())
    wait_for(lambda: len(saved(desktop)), 3)
    assert saved(desktop)[1] == "Minutes"
    desktop.press("ctrl+z", "ctrl+z")
    wait_for(lambda: saved(desktop)[1::2], ["notes.txt", LINK])


@pytest.mark.once
def test_the_size_and_the_choices_are_remembered_and_only_a_delivery_removes(desktop):
    command(desktop, "add", "--text", "a", "--text", "b", "--text", "c")
    shelf, target = desktop.tote("shelf"), script(desktop, "qt")
    desktop.drag(shelf.find("Shelf", "list").cell("a").at(), target.at())
    target.program.records(1)
    assert len(listed(desktop)) == 3

    desktop.activate(shelf.program)
    shelf.choose("Remove After Dragging Out")
    entry = desktop.home / ".config/autostart/org.tote.Shelf.desktop"
    desktop.press("f10")
    # Space ticks a line and leaves the menu open.
    wait_until(lambda: shelf.menu_item("Start at Login").is_focused or desktop.press("up"), "its line")
    for is_on in (True, False):
        desktop.press("space")
        wait_for(entry.exists, is_on)
    desktop.press("enter")
    wait_until(entry.exists, "the entry for login")
    subprocess.run(["desktop-file-validate", entry], check=True)
    assert f'Exec="{TOTE.resolve()}" shelf --auto' in entry.read_text()
    desktop.resize(shelf.program, 420, 520)
    desktop.press("ctrl+q")
    assert shelf.program.status() == 0

    shelf = desktop.tote("shelf")
    rows = shelf.find("Shelf", "list")
    assert shelf.frame[2:] == (420, 520)
    desktop.drag(rows.cell("a").at(), rows.cell("b").at())
    wait_for(rows.names, ["b", "a", "c"])
    desktop.drag(rows.cell("c").at(), (800, 700))
    desktop.pause(0.5)
    desktop.drag(rows.cell("b").at(), target.at())
    wait_for(rows.names, ["a", "c"])
    desktop.drag(shelf.find("Drag everything").at(), target.at())
    wait_for(lambda: saved(desktop), [])
    shelf.root.press("Undo")
    wait_for(rows.names, ["a", "c"])
    desktop.activate(shelf.program)
    shelf.choose("Start at Login")
    wait_for(entry.exists, False)


@pytest.mark.once
def test_a_file_that_has_gone_is_marked_and_the_rest_still_drags(desktop):
    gone, kept = write(desktop.home / "gone.txt", "a"), write(desktop.home / "kept.txt", "b")
    command(desktop, "add", gone, kept)
    # Anywhere but in a temporary folder, a file gets no spare copy.
    command(desktop, "list")
    document = json.loads((stored := desktop.home / ".local/share/tote/shelf/shelf.json").read_text())
    stored.write_text(json.dumps({**document, "items": [{**item, "parts": []} for item in document["items"]]}))
    shelf, target = desktop.tote("shelf"), script(desktop, "qt")
    shelf.find("Shelf", "list").cell("gone.txt")
    gone.rename(away := desktop.home / "away.txt")
    shelf.wait_for_label("The file is gone")
    assert [item.get("error") for item in listed(desktop)] == ["The file is gone.", None]
    desktop.drag(shelf.find("Drag everything").at(), target.at())
    assert target.program.records(1)[0]["urls"] == [str(kept)]
    shelf.wait_for_label("1 file is gone")
    away.rename(gone)
    wait_until(lambda: "The file is gone" not in shelf.labels(), "the mark to go")


@pytest.mark.once
def test_missing_files_are_told_of_and_closing_waits_for_a_large_drop(desktop):
    shelf = desktop.tote("shelf")
    missing = script(desktop, "qt", "files", *(desktop.home / f"missing {index}" for index in range(8)))
    for _ in range(3):
        desktop.drag(missing.at(), shelf.at(), 0.005)
    shelf.wait_for_label("24 failed")
    missing.program.kill()

    files = [write(desktop.home / f"{index}.txt", "x") for index in range(3000)]
    source = script(desktop, "qt", "files", *files)
    desktop.activate(shelf.program)
    desktop.pick_up(source.at())
    desktop.hover(shelf.at())
    desktop.ignore(shelf.program)
    desktop.button(False)
    items = desktop.home / ".local/share/tote/shelf/items"
    wait_until(lambda: items.exists() and any(items.iterdir()), "the first item")
    desktop.close(shelf.program)
    assert shelf.program.status(120) == 0
    assert saved(desktop) == [file.name for file in files]


@pytest.mark.once
def test_a_drop_that_never_ends_can_be_stopped_from_the_question_on_closing(desktop):
    command(desktop, "add", "--text", "earlier")
    shelf, source = desktop.tote("shelf"), script(desktop, "gtk", "stall")
    desktop.drag(source.at(), shelf.at())
    shelf.wait_for_label("Received 0 of 1")
    desktop.close(shelf.program)
    shelf.wait_for_label("Closing once all have arrived")
    desktop.close(shelf.program)
    shelf.root.press("Stop and Quit")
    assert shelf.program.status(10) == 0 and saved(desktop) == ["earlier"]
