"""`tote shelf` in scripts, with and without a running shelf."""

import os
import signal
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from rig.apps import LINK, RIGHT, script
from rig.programs import TOTE, wait_for, wait_until
from rig.shelves import command, folder, listed, saved

pytestmark = pytest.mark.once


@pytest.fixture(params=["stopped", "running"])
def shelf(desktop, request):
    return desktop.tote("shelf") if request.param == "running" else None


def failure(desktop, *arguments, **options):
    result = subprocess.run([TOTE, "shelf", *arguments], env=desktop.env, capture_output=True, timeout=30, **options)
    assert result.returncode == 2
    return result.stderr.decode()


def test_any_mix_is_added_in_order_listed_and_removed(desktop, shelf):
    Image.new("RGB", (3, 2)).save(picture := desktop.home / "p.png")
    (notes := desktop.home / "a b.txt").write_text("x")
    command(desktop, "add", "--text", "first\n<b>", picture, "", LINK, "--text", "-", "-I", input=f"{notes}\r\ntel:1")
    command(desktop, "add", "--pipe", "changes.patch", input="diff")
    command(desktop, "add", picture, "-", input="piped words\n")
    records = listed(desktop)
    assert records[:2] == [
        {"types": ["public.utf8-plain-text"], "text": "first\n<b>"},
        {
            "types": ["public.png", "public.file-url"],
            "name": "p.png",
            "path": str(picture),
            "image": {"width": 3, "height": 2},
        },
    ]
    piped = records[6]["path"]
    lines = ["first\n<b>", str(picture), LINK, "-", str(notes), "tel:1", piped, "piped words"]
    assert command(desktop, "list", "-0").split("\0")[:-1] == lines
    assert (records[6]["name"], Path(piped).read_text()) == ("changes.patch", "diff")

    assert "“nothing” is not on the shelf" in failure(desktop, "remove", LINK, "nothing")
    assert "no item 9" in failure(desktop, "remove", "--index", "9")
    command(desktop, "remove", "p.png", LINK, "--text", "-", "--index", "1", "changes.patch", cwd=desktop.home)
    command(desktop, "remove", "-I0", input="tel:1\0")
    assert saved(desktop) == ["a b.txt", "piped words"]
    if shelf:
        wait_for(shelf.find("Shelf", "list").names, saved(desktop))
    command(desktop, "clear")
    assert (command(desktop, "list"), saved(desktop), notes.exists()) == ("", [], True)


def test_what_is_refused_adds_nothing_and_a_temporary_file_is_safe_at_once(desktop):
    (file := desktop.home / "shot.txt").write_text("kept")
    assert "/no/such: No such file" in failure(desktop, "add", file, "--text", "a", "/no/such")
    assert "“/no/such” is neither" in failure(desktop, "add", input=f"{file}\n/no/such\n".encode())
    assert "--pipe" in failure(desktop, "add", input=b"\x89PNG\0")
    assert "nothing to add" in failure(desktop, "add", input=b"")
    command(desktop, "add", "-I", input="")
    assert listed(desktop) == [] and not list(folder(desktop).glob("items/*"))

    assert "/no/such: No such file" in failure(desktop, "add", "-I", input=f"/no/such\n{file}\n".encode())
    file.unlink()
    (item,) = listed(desktop)
    assert Path(item["path"]).read_text() == "kept"


def test_the_list_has_the_keys_of_a_drop_and_goes_by_age(desktop):
    shelf, target = desktop.tote("shelf"), desktop.tote("drop", "--json", at=(500, 40))
    command(desktop, "add", "--text", "oldest")
    rows = shelf.find("Shelf", "list")
    for kind in (["gtk", "offer", "text/x-moz-url", f"{LINK}\nCafé"], ["qt", "colour", "#ff8000"]):
        source = script(desktop, *kind, at=RIGHT)
        desktop.drag(source.at(), target.at(), 0.005)
        desktop.drag(source.at(), rows.cells()[0].at(0.5, 0.2), 0.005)
        wait_for(lambda: len(rows.names()), len(target.program.records(1)) + 1)
    wait_for(rows.names, ["#ff8000", "Café", "oldest"])
    assert listed(desktop) == [{"types": ["public.utf8-plain-text"], "text": "oldest"}, *target.program.records(2)]


def test_many_commands_at_once_lose_nothing(desktop):
    words = [str(number) for number in range(12)]
    commands = [argv for word in words for argv in (["add", "--text", word], ["list"])]
    programs = [desktop.launch([TOTE, "shelf", *argv]) for argv in commands]
    shelf = desktop.tote("shelf")
    assert {program.status() for program in programs} == {0}
    shelf.wait_for_label("Drag all 12")
    assert sorted(item["text"] for item in listed(desktop)) == sorted(words)


def test_toggle_starts_the_shelf_and_then_hides_and_shows_it(desktop):
    def window():
        return desktop.run("xdotool", "search", "--onlyvisible", "--name", "^Shelf$").strip()

    command(desktop, "toggle")
    pid = int(desktop.run("xdotool", "getwindowpid", wait_until(window, "the shelf")))
    try:
        command(desktop, "toggle")
        wait_for(window, "")
        command(desktop, "toggle")
        assert int(desktop.run("xdotool", "getwindowpid", wait_until(window, "the shelf"))) == pid
    finally:
        os.kill(pid, signal.SIGKILL)
