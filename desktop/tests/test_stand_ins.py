"""Tote under the names of dragon and ripdrag. Where a real one is on the PATH, it must pass the same tests."""

import shutil
import subprocess
from pathlib import Path

import pytest
from rig.apps import LINK, RIGHT, script
from rig.programs import TOTE, wait_for

pytestmark = pytest.mark.once


def implementations(name):
    real = shutil.which(name)
    is_real = real and Path(real).resolve().name != TOTE.name
    return ["tote", "real"] if is_real else ["tote"]


def link(desktop, name, implementation):
    (path := desktop.home / name).symlink_to(TOTE if implementation == "tote" else shutil.which(name))
    return path


@pytest.fixture(params=implementations("dragon"))
def dragon(desktop, request):
    return link(desktop, "dragon", request.param)


@pytest.fixture(params=implementations("ripdrag"))
def ripdrag(desktop, request):
    return link(desktop, "ripdrag", request.param)


@pytest.fixture
def files(desktop):
    made = [desktop.home / name for name in ("a b.txt", "é.txt")]
    for file in made:
        file.touch()
    return made


def run(desktop, *argv):
    result = subprocess.run(argv, env=desktop.env, cwd=desktop.home, capture_output=True, text=True, timeout=30)
    return result.returncode, result.stdout, result.stderr


def start(desktop, *argv, **options):
    return desktop.open(argv, cwd=desktop.home, **options)


def quit_by_key(app):
    app.desktop.activate(app.program)
    app.desktop.press("q")
    assert app.program.status() == 0


def test_dragons_messages_and_statuses(desktop, dragon):
    usage = f"Usage: {dragon} [OPTIONS] FILENAME\n"
    assert run(desktop, dragon, "") == (0, usage, "")
    assert run(desktop, dragon, "-xa") == (0, usage, f"{dragon}: error: unknown option `-xa'.\n")
    assert run(desktop, dragon, "./d/../no") == (1, "", "The file `no' does not exist.\n")
    assert run(desktop, dragon, "-f", "-F", "no") == (1, "", f"The file `{desktop.home}/no' does not exist.\n")
    assert run(desktop, dragon, "-s", "big") == (1, "", f"{dragon}: error: bad argument for -s `big'.\n")
    assert run(desktop, dragon, "--version")[1].startswith("dragon 1.2.0\n")
    assert "--all-compact" in run(desktop, f"../{desktop.home.name}/dragon", "--help")[1]


def test_dragon_drags_all_that_it_is_given_and_exits_after_any_drag(desktop, dragon, files):
    target = script(desktop, "qt")
    (names := desktop.home / "names").write_text(f"-skipped\nfile:{files[1]}\nsome-app:thing\n")
    with names.open() as stdin:
        source = start(desktop, dragon, "-x", "-A", "-v", "-s", "32px", "", "a b.txt", "-I", stdin=stdin)
    assert '"dragon"' in desktop.run("xprop", "-id", desktop.window(source.program), "WM_CLASS")
    desktop.drag(source.at(0.3), target.at())
    assert target.program.records(1)[0]["urls"] == [*map(str, files), "some-app:thing"]
    assert source.program.status() == 0
    assert source.program.errors().endswith("Sending all as URI\nSelected drop action: COPY; Succeeded: 1\n")

    source = start(desktop, dragon, "--and-exit", "--all-compact", "a b.txt")
    desktop.drag(source.at(0.3), (800, 700))
    assert (source.program.status(), source.program.output()) == (0, "")


def test_what_dragon_prints_as_a_target(desktop, dragon, files):
    source = script(desktop, "qt", "files", *files)
    target = start(desktop, dragon, "--print-path", "--target", "--keep", "-x", "ignored")
    desktop.drag(source.at(), target.at(0.5, 0.3))
    assert (target.program.status(), target.program.output()) == (0, f"{files[0]}\n{files[1]}\n")

    target = start(desktop, dragon, "-t")
    desktop.drag(source.at(), target.at())
    for kind in (["text", "two\nlines"], ["link", LINK]):
        desktop.drag(script(desktop, "qt", *kind).at(), target.at())
    wait_for(target.program.output, f"{files[0].as_uri()}\n{files[1].as_uri()}\ntwo\nlines\n{LINK}\n")
    quit_by_key(target)


def test_ripdrags_messages_and_statuses(desktop, ripdrag):
    assert run(desktop, ripdrag, "-V") == (0, "ripdrag 0.4.11\n", "")
    status, output, errors = run(desktop, ripdrag, "-s32", "-W=200", "./no")
    assert (status, output, errors.splitlines()[-1]) == (1, "", "./no: No such file or directory")
    assert {run(desktop, ripdrag, *words)[0] for words in (["-k"], ["--on-top"], [""], ["-s", "big"])} == {2}
    assert "--all-compact" in run(desktop, ripdrag, "-h")[1]


def test_ripdrags_button_drags_all_and_a_row_only_itself(desktop, ripdrag, files):
    target = script(desktop, "qt")
    source = start(desktop, ripdrag, "-aI", files[0], stdin=subprocess.PIPE)
    source.program.process.stdin.write(f"no\n{files[1]}\n".encode())
    source.program.process.stdin.close()
    wait_for(source.program.output, f"{desktop.home}/no does not exist!\n")
    desktop.drag(source.wait_for_label("Drag All Items").at(), target.at())
    desktop.drag(source.find("é.txt", "label").at(), target.at())
    assert [drop["urls"] for drop in target.program.records(2)] == [list(map(str, files)), [str(files[1])]]
    quit_by_key(source)

    source = start(desktop, ripdrag, "-xA", *files)
    desktop.drag(source.wait_for_label("2 elements").at(), (800, 700))
    assert source.program.status() == 0


def test_what_ripdrag_prints_as_a_target(desktop, ripdrag, files):
    target = start(desktop, ripdrag, "-tx")
    # The real one hangs on drags from Qt, as GDK's reader does.
    for text in ("only words", "words\nhttps://example.com/a"):
        desktop.drag(script(desktop, "gtk", "offer", "text/plain;charset=utf-8", text).at(), target.at())
    assert (target.program.status(), target.program.output()) == (0, "https://example.com/a\n")

    source = script(desktop, "gtk", "offer", "text/uri-list", "".join(f"{file.as_uri()}\r\n" for file in files))
    receiver = script(desktop, "qt", at=(RIGHT[0], 400))
    target = start(desktop, ripdrag, "-tkx")
    desktop.drag(source.at(), target.at())
    wait_for(target.program.output, f"{files[0]}\n{files[1]}\n")
    desktop.drag(target.find("a b.txt", "label").at(), receiver.at())
    assert target.program.status() == 0


def test_dragon_drop_is_dragon_and_labels_a_file_by_its_way_from_here(desktop, files):
    source = start(desktop, link(desktop, "dragon-drop", "tote"), files[0], "/etc/passwd")
    wait_for(source.find("Items", "list").names, ["a b.txt", "/etc/passwd"])
