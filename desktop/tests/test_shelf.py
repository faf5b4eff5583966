import json
import subprocess

import pytest
from rig.apps import RIGHT, fixture, script
from rig.pictures import landscape
from rig.programs import TOTE, wait_for, wait_until

MIDDLE = (500, 40)


def saved(desktop):
    document = desktop.home / ".local/share/tote/shelf/shelf.json"
    return [item["title"] for item in json.loads(document.read_text())["items"]] if document.exists() else []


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
