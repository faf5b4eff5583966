"""libtote: its examples, its drop zone and drag source, and how it behaves as a guest."""

import re
import signal
import subprocess
from pathlib import Path

import pytest
from rig.apps import LINK, PACE, RIGHT, browser, script
from rig.guests import EXAMPLES, LIBRARY_ENV, PEERS, PYTHON, compile_c, compile_vala, guest, guest_script
from rig.pictures import landscape
from rig.programs import GOBJECT, wait_for


def command_for(example, folder):
    match example.suffix:
        case ".c":
            return [compile_c(example, folder / "fruit")]
        case ".vala":
            return [compile_vala(example, folder / "fruit")]
        case ".js":
            return ["gjs", "-m", example]
    return [PYTHON, example]


@pytest.mark.once
@pytest.mark.parametrize("language", ["py", "js", "vala", "c"])
def test_each_example_reorders_takes_a_drop_and_makes_its_file(desktop, language):
    app = guest(desktop, command_for(EXAMPLES / f"fruit.{language}", desktop.home))
    desktop.drag(app.find("Apple", "label").at(), app.find("Plum", "label").at())
    source = desktop.tote("drag", "--text", "Fig", at=RIGHT)
    desktop.drag(source.at(), app.at(0.5, 0.6))
    app.find("Fig", "label")
    source.program.stop()
    target = desktop.tote("drop", "--save", desktop.home, at=RIGHT)
    desktop.drag(app.find("Drag me out", "label").at(), target.at())
    target.program.expect("fruit.txt")
    assert (desktop.home / "fruit.txt").read_text() == "Pear\nPlum\nApple\nFig\n"


def test_only_the_headers_functions_are_exported_and_no_swift_library_is_needed():
    library = GOBJECT / "libtote.so"
    exported = subprocess.check_output(["nm", "-D", "--defined-only", "--format=just-symbols", library], text=True)
    header = re.sub(r"(?s)/\*.*?\*/", "", (GOBJECT / "tote.h").read_text())
    assert set(exported.split()) == set(re.findall(r"\b(tote_\w+)\(", header))
    dynamic = subprocess.check_output(["readelf", "-d", library], text=True)
    assert not re.search("swift|Foundation|dispatch|adwaita|RUNPATH|RPATH", dynamic)


def test_a_zone_gets_files_and_pictures_in_place_and_only_the_kinds_it_wants(desktop):
    picture, notes = landscape(desktop.home / "hill.png", 1), desktop.home / "notes.txt"
    notes.write_text("Words")
    app, source = guest_script(desktop, "items", "zone"), desktop.tote("drag", "-A", picture, notes, at=RIGHT)
    desktop.pick_up(source.at())
    desktop.hover(app.at())
    app.wait_for_label("Hovering")
    desktop.button(False)
    assert app.program.records(1)[0]["items"] == [
        {
            "kind": "PICTURE",
            "name": "hill.png",
            "mime-type": "image/png",
            "file": str(picture),
            "uri": picture.as_uri(),
        },
        {"kind": "FILE", "name": "notes.txt", "mime-type": "text/plain", "file": str(notes), "uri": notes.as_uri()},
    ]
    app.wait_for_label("Idle")
    app.program.stop()
    app = guest_script(desktop, "items", "zone", "TEXT")
    desktop.drag(source.at(), app.at())
    assert app.program.records(1)[0]["items"] == [{"kind": "TEXT", "mime-type": "text/plain", "text": "Words"}]


@pytest.mark.once
@pytest.mark.parametrize("name", ["firefox", "chromium"])
def test_a_zone_gets_a_browsers_picture_and_link(desktop, name):
    app = guest_script(desktop, "items", "zone")
    with browser(desktop, name) as page:
        for count, kind in enumerate(("picture", "link"), 1):
            desktop.drag(page.source(kind), app.at(), PACE)
            records = app.program.records(count)
    (picture,), (link,) = (record["items"] for record in records)
    assert (picture["kind"], picture["temporary"]) == ("PICTURE", True)
    assert picture["uri"].startswith("http://127.0.0.1") and Path(picture["file"]).stat().st_size > 1000
    assert (link["kind"], link["uri"], link["text"]) == ("LINK", LINK, LINK)


@pytest.mark.once
def test_a_slow_drop_shows_progress_and_its_cancel_reaches_the_source(desktop):
    source, app = guest_script(desktop, "items", "promise", "never", at=RIGHT), guest_script(desktop, "items", "zone")
    desktop.drag(source.at(), app.at())
    app.wait_for_label("Busy 50%")
    desktop.click(app.at())
    desktop.press("f4")
    app.wait_for_label("Idle")
    source.program.expect('"cancelled": "report.txt"')
    assert app.program.output() == ""


@pytest.mark.once
def test_a_source_that_dies_is_reported(desktop):
    app = guest_script(desktop, "items", "zone")
    desktop.drag(script(desktop, "gtk", "die").at(), app.at())
    assert list(app.program.records(1)[0]) == ["error"]


@pytest.mark.once
def test_a_zone_pastes_and_leaves_the_entry_in_it_to_gtk(desktop):
    source = script(desktop, "gtk", "offer", "text/plain;charset=utf-8", "Héllo")
    app = guest_script(desktop, "items", "zone")
    entry = app.find("Entry")
    desktop.drag(source.at(), entry.at())
    wait_for(lambda: entry.text, "Héllo")
    desktop.click(entry.at())
    desktop.press("ctrl+a", "ctrl+c", "f2")
    assert app.program.records(1) == [{"items": [{"kind": "TEXT", "mime-type": "text/plain", "text": "Héllo"}]}]


@pytest.mark.once
def test_a_source_offers_every_kind_and_its_items_are_saved_under_free_names(desktop):
    (file := desktop.home / "notes.txt").write_text("Words")
    (folder := desktop.home / "saved").mkdir()
    source, app = (
        guest_script(desktop, "items", "source", file, at=RIGHT),
        guest_script(desktop, "items", "save", folder),
    )
    for count in (4, 8):
        desktop.drag(source.at(), app.at())
        app.program.records(count)
        source.wait_for_label("Dropped: True")
    contents = {"Text": "Héllo", "Example": "https://example.com/", "notes": "Words", "table": "a,b\n"}
    assert {file.stem: file.read_text() for file in folder.iterdir()} == {
        f"{name}{number}": text for name, text in contents.items() for number in ("", " 2")
    }


@pytest.mark.parametrize("timing", ["now", "later"])
def test_a_promised_file_is_made_only_on_demand(desktop, timing):
    source, app = guest_script(desktop, "items", "promise", timing, at=RIGHT), guest_script(desktop, "items", "zone")
    assert source.program.output() == ""
    desktop.drag(source.at(), app.at())
    (item,) = app.program.records(1)[0]["items"]
    assert (item["name"], Path(item["file"]).read_text()) == ("report.txt", "Made for report.txt")


@pytest.mark.once
@pytest.mark.parametrize(("fault", "words"), [("error", "The disk is full"), ("exception", "The app has not made it")])
def test_a_promise_that_is_broken_fails_aloud(desktop, fault, words):
    source, app = guest_script(desktop, "items", "promise", fault, at=RIGHT), guest_script(desktop, "items", "zone")
    desktop.drag(source.at(), app.at())
    assert words in app.program.records(1)[0]["error"]


@pytest.mark.once
def test_python_collects_every_widget_also_after_a_drag(desktop):
    program = desktop.launch([PYTHON, PEERS / "guest_leaks.py"], LIBRARY_ENV)
    assert program.records(1) == [{"watched": 19, "alive": []}]
    frame = desktop.place(program, 20, 40)
    # This is in the first row, with or without a title bar.
    desktop.drag((frame.x + 100, frame.y + 54), frame.at(0.5, 0.6))
    assert program.records(2)[1] == {"saved": ["Two", "One"]}
    program.process.send_signal(signal.SIGUSR1)
    assert program.records(3)[2]["alive"] == []
    assert program.status() == 0


@pytest.mark.once
def test_javascript_collects_every_widget(desktop):
    program = desktop.launch(["gjs", "-m", PEERS / "guest_leaks.js"], LIBRARY_ENV)
    assert program.records(1) == [{"watched": 6, "alive": []}]
    assert program.status() == 0


@pytest.mark.once
def test_each_misuse_gets_a_critical_that_names_its_cause(desktop):
    # It is started as no program of ours, so that its criticals are no failure.
    program = desktop.launch(["env", "-C", PEERS, PYTHON, "guest_misuse.py"], LIBRARY_ENV)
    assert program.status() == 0
    parts = re.findall(r"(?ms)^== (.*?)\n(.*?)(?=^==|\Z)", program.errors())
    said = {name: re.findall(r"Tote-CRITICAL \*\*: [\d:.]+ (.*)", text) for name, text in parts}
    assert said.pop("gone") == []
    causes = {
        "no widget": "ToteDropZone: It needs a widget",
        "no container": "can be reordered, not a GtkLabel",
        "twice": "This GtkBox is being reordered already",
        "no view": "tote_reorder_watch_factory: A GtkFlowBox has no factory",
        "unwatched": "Call watch_factory",
        "made on a worker": "ToteDropZone: Tote was called from a worker thread",
        "called on a worker": "tote_drag_source_clear: Tote was called from a worker thread",
        "set on a worker": "ToteDragSource: Tote was called from a worker thread",
        "no type": "“txt” is not a MIME type",
        "no link": "“nowhere” is not a URI",
        "own item": "Only Tote makes items",
        "reused": "disconnected when its window was destroyed",
    }
    assert {name: [causes[name] in line for line in lines] for name, lines in said.items()} == dict.fromkeys(
        causes, [True]
    )
