"""Whole items, large transfers, and peers that fail."""

import os
import re
from contextlib import suppress
from pathlib import Path

import pytest
from rig.apps import PACE, RIGHT, file_manager, fixture, script
from rig.pictures import landscapes
from rig.portal import PORTAL_FORMAT, document_portal, export, retrieve
from rig.programs import wait_for, wait_until

LEFT, MIDDLE = (20, 40), (500, 40)


def leftovers(desktop):
    return [file for file in (desktop.home / ".cache/tote").rglob("*") if file.is_file()]


def test_many_items_keep_their_order_names_and_custom_types_and_hide_the_hidden(desktop):
    # The offers of 300 would fill a Wayland buffer just as GDK grows its pool of cursors, which can crash weston 10.
    source, sink = fixture(desktop, "source", "many", "260", at=LEFT), fixture(desktop, "sink")
    desktop.drag(source.at(), sink.at())
    items = [(item["name"], item["start"], item["types"]) for item in sink.program.records(260)]
    assert items == [(f"Item {index}", str(index), ["org.tote.fixture.number"]) for index in range(260)]
    source.program.expect("transferred")


def test_a_restricted_drag_never_reaches_another_app(desktop):
    source, target = fixture(desktop, "source", "restricted", at=LEFT), desktop.tote("drop", at=RIGHT)
    desktop.drag(source.at(), target.at())
    assert source.program.records(1) == [{"ended": "cancel"}] and target.program.output() == ""


def test_two_gigabytes_stream_to_disk_in_little_memory(desktop):
    with (desktop.home / "large.bin").open("wb") as file:
        file.truncate(2 << 30)
    source, sink = fixture(desktop, "source", "stream", at=LEFT, cwd=desktop.home), fixture(desktop, "sink", "file")
    desktop.pick_up(source.at())
    desktop.hover(sink.at())
    before = [app.program.memory() for app in (source, sink)]
    desktop.button(False)
    assert sink.program.records(1, 120)[0]["bytes"] == 2 << 30
    assert all(app.program.memory() - start < 32 for app, start in zip((source, sink), before, strict=True))


def test_a_slow_drop_shows_progress_and_cancel_ends_it(desktop):
    source, target = (
        fixture(desktop, "source", "promise", "600", at=LEFT),
        desktop.tote("drop", "--json", "--save", desktop.home / "out", at=RIGHT),
    )
    desktop.drag(source.at(), target.at())
    target.root.press("Cancel")
    assert "cancel" in target.program.records(1)[0]["error"].lower()
    assert list((desktop.home / "out").iterdir()) == []
    wait_for(lambda: len(target.root.children()), 1)
    source.program.expect("stopped")


@pytest.mark.only_on("x11")
def test_a_source_that_dies_midway_fails_one_item_only(desktop):
    check_that_one_item_fails(desktop, fault="die")


def test_a_source_that_stalls_midway_fails_one_item_only(desktop):
    check_that_one_item_fails(desktop, fault="stall")


def check_that_one_item_fails(desktop, fault):
    out = desktop.home / "out"
    target, good, bad = (
        desktop.tote("drop", "--json", "--save", out),
        script(desktop, "qt", "text", "next", at=MIDDLE),
        script(desktop, "gtk", fault),
    )
    desktop.drag(bad.at(), target.at())
    assert ("quit" if fault == "die" else "did not answer") in target.program.records(1, 45)[0]["error"]
    wait_for(lambda: leftovers(desktop) + list(out.iterdir()), [])
    wait_for(lambda: len(target.root.children()), 1)
    desktop.drag(good.at(), target.at())
    assert target.program.records(2)[1]["text"] == "next"


@pytest.mark.wayland
def test_a_foreign_picture_that_is_cut_short_on_wayland_is_no_success(desktop):
    target, bad = desktop.tote("drop", "--json", "--save", desktop.home / "out"), script(desktop, "gtk", "die")
    desktop.drag(bad.at(), target.at())
    assert "stopped" in target.program.records(1, 15)[0]["error"]
    assert list((desktop.home / "out").iterdir()) == []


@pytest.mark.wayland
def test_a_receiver_that_is_killed_midway_leaves_no_part_file(desktop):
    sink, slow = fixture(desktop, "sink", "file", at=LEFT), script(desktop, "gtk", "stall")
    desktop.drag(slow.at(), sink.at())

    def is_half_way():
        with suppress(FileNotFoundError):
            opened = Path(f"/proc/{sink.program.pid}/fd").iterdir()
            return any("tote/transfers" in str(file.readlink()) and file.stat().st_size for file in opened)

    wait_until(is_half_way, "the first bytes on disk")
    sink.program.kill()
    assert leftovers(desktop) == []


def test_a_tote_source_that_dies_fails_its_item_at_once(desktop):
    source, sink = fixture(desktop, "source", "promise", "600", at=LEFT), fixture(desktop, "sink", "file")
    desktop.drag(source.at(), sink.at())
    source.program.expect("ended")
    source.program.kill()
    assert "error" in sink.program.records(1, 15)[0]


@pytest.mark.parametrize("fault", ["never-read", "die-reading"])
def test_a_receiver_that_fails_costs_the_source_nothing(desktop, fault):
    source, bad, good = (
        fixture(desktop, "source", "bytes", "64", at=LEFT),
        script(desktop, "gtk", fault),
        fixture(desktop, "sink", at=MIDDLE),
    )
    desktop.drag(source.at(), bad.at())
    bad.program.records(1)
    source.program.expect("ended")
    desktop.drag(source.at(), good.at())
    assert good.program.records(1)[0]["bytes"] == 64 << 20


def test_a_drag_that_prefers_move_is_accepted_and_its_source_deletes_nothing(desktop):
    (file := desktop.home / "kept.txt").touch()
    target, source = desktop.tote("drop", "-p"), script(desktop, "gtk", "offer", "text/uri-list", file.as_uri())
    desktop.pick_up(source.at())
    with desktop.holding("shift"):
        desktop.hover(target.at())
        desktop.button(False)
    target.program.expect(f"^{file}$")
    assert source.program.records(1) == [{"deletes": 0}]


def test_a_source_that_offers_only_move_is_never_told_to_delete(desktop):
    (file := desktop.home / "kept.txt").touch()
    target, source = desktop.tote("drop", "-p"), script(desktop, "qt", "move-only", file)
    desktop.drag(source.at(), target.at())
    assert source.program.records(1)[0]["ended"] != "MoveAction"
    if desktop.name == "x11":
        target.program.expect(f"^{file}$")


@pytest.mark.once
def test_a_promised_file_outlives_its_drag_and_its_process(desktop):
    source, target = fixture(desktop, "source", "promise", at=LEFT), script(desktop, "qt")
    desktop.drag(source.at(), target.at())
    path = Path(target.program.records(1)[0]["urls"][0])
    source.program.stop()
    assert path.read_text() == "made on demand"


@pytest.mark.only_on("x11")
def test_a_receiver_may_ask_for_a_direct_save(desktop):
    source, target = fixture(desktop, "source", "promise", at=LEFT), script(desktop, "gtk", "direct-save", desktop.home)
    desktop.drag(source.at(), target.at())
    assert target.program.records(1) == [{"text": "S"}]
    assert (desktop.home / "Promised é.pdf").read_text() == "made on demand"


@pytest.mark.once
def test_a_remote_file_that_cannot_be_reached_fails_visibly(desktop):
    (file := desktop.home / "local.txt").touch()
    target = desktop.tote("drop", "--json", "--save", desktop.home / "out")
    desktop.drag(
        script(desktop, "gtk", "offer", "text/uri-list", f"smb://127.0.0.1/share/a.png\r\n{file.as_uri()}\r\n").at(),
        target.at(),
    )
    remote, local = target.program.records(2)
    assert "smb://127.0.0.1/share/a.png" in remote["error"] and "path" not in remote and local["path"] == str(file)


@pytest.mark.only_on("x11")
def test_files_cross_through_the_real_portal_until_the_transfer_is_stopped(desktop):
    (file := desktop.home / "shared.txt").write_text("x")
    with document_portal(desktop):
        source, spy = desktop.tote("drag", file), script(desktop, "gtk", "read", PORTAL_FORMAT)
        desktop.drag(source.at(), spy.at())
        key = spy.program.records(1)[0]["text"]
        assert retrieve(desktop, key) == [str(file)]
        wait_for(lambda: retrieve(desktop, key), None)


@pytest.mark.once
def test_a_file_that_only_the_portal_can_name_arrives(desktop):
    (file := desktop.home / "sandboxed.txt").write_text("x")
    with document_portal(desktop):
        unreadable = "file:///unreadable/sandboxed.txt"
        source = script(desktop, "gtk", "offer", PORTAL_FORMAT, export(desktop, file), "text/uri-list", unreadable)
        target = desktop.tote("drop", "--json")
        desktop.drag(source.at(), target.at())
        assert os.path.samefile(target.program.records(1)[0]["path"], file)


def test_the_portals_key_keeps_no_file_or_folder_from_a_stock_gtk_app(desktop):
    (file := desktop.home / "a.txt").write_text("x")
    with document_portal(desktop):
        target = script(desktop, "gtk", "take-files")
        for count, paths in enumerate([[file], [file, desktop.home]], 1):
            source = desktop.tote("drag", "-A", "-x", *paths)
            desktop.drag(source.at(), target.at())
            assert target.program.records(count)[-1] == {"paths": list(map(str, paths))}
            assert source.program.status() == 0


def test_a_second_drag_leaves_a_slow_transfer_running(desktop):
    source, sink = fixture(desktop, "source", "promise", "4", at=LEFT), fixture(desktop, "sink", "file")
    desktop.drag(source.at(), sink.at())
    desktop.drag(source.at(), (800, 600))
    assert sink.program.records(1)[0].get("bytes") == len("made on demand")
    source.program.expect("transferred")


def written_bytes(program):
    """To files. What goes to sockets must not count, since GTK may send its frames to the X server that way."""
    return int(re.search(r"(?m)^write_bytes: (\d+)", Path(f"/proc/{program.pid}/io").read_text())[1])


@pytest.mark.once
def test_tiles_that_pass_over_thunar_are_not_copied_and_those_dropped_are_copies(desktop):
    originals = landscapes(desktop.home / "photos", 20)
    for file in originals:
        os.truncate(file, 5 << 20)
    gallery = desktop.tote("gallery", desktop.home / "photos")
    thunar = file_manager(desktop, "thunar", desktop.home / "out")
    tile = gallery.find("Pictures", "list").cell(originals[0].name)
    desktop.click(tile.at())
    desktop.press("ctrl+a")
    transfers = desktop.home / ".cache/tote/transfers"

    def pass_over_thunar():
        desktop.pause(0.6)
        desktop.pick_up(tile.at())
        desktop.hover(thunar.target, PACE)
        wait_for(lambda: len(list(transfers.glob("*/*.jpg"))), len(originals))

    before = written_bytes(gallery.program)
    pass_over_thunar()
    assert {file.stat().st_ino for file in transfers.glob("*/*")} == {file.stat().st_ino for file in originals}
    desktop.press("esc")
    desktop.button(False)
    wait_for(lambda: list(transfers.iterdir()), [])
    assert written_bytes(gallery.program) - before < 5 << 20

    pass_over_thunar()
    desktop.hover(thunar.target, PACE)
    desktop.button(False)
    wait_for(lambda: [file.stat().st_size for file in thunar.folder.iterdir()], [5 << 20] * len(originals))
    wait_for(lambda: {file.stat().st_nlink for file in originals}, {1})
