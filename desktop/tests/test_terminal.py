"""Every flag of `tote drag` and `tote drop`."""

import os
import pty
import subprocess

import pytest
from PIL import Image
from rig.apps import RIGHT, fixture, script
from rig.programs import TOTE, wait_for, wait_until


@pytest.fixture
def files(x11):
    (x11.home / "d").mkdir()
    for name in ("a b.txt", "<b>é.txt"):
        (x11.home / "d" / name).write_text(name)
    return sorted((x11.home / "d").iterdir(), reverse=True)


def run(*arguments, **options):
    return subprocess.run(
        [TOTE, *arguments], capture_output=True, text=True, env={"LANG": "C.UTF-8"}, timeout=30, **options
    )


def rows(app):
    return app.find("Items", "list")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "no command"),
        (["--what"], "--what"),
        (["drag", "--what"], "--what"),
        (["drag"], "nothing to drag"),
        (["drag", "/no/such\x1b[2Jfile"], "/no/such\\x1b[2Jfile: No such file"),
        (["drag", "-s", "huge", "/"], "needs a number"),
        (["drag", "-I", "--pipe", "a"], "standard input"),
        (["drop", "--type", "png"], "MIME type"),
        (["drop"], "display"),
        (["tour"], "display"),
        (["tour", "nowhere"], "nowhere"),
        (["gallery", "/no/such.json"], "No such file"),
        (["shelf", "add", "/no/such"], "No such file"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(arguments, cause):
    result = run(*arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1) and cause in result.stderr


@pytest.mark.parametrize("command", [[], ["drag"], ["drop"], ["tour"], ["gallery"], ["shelf"]])
def test_help_needs_no_display(command):
    result = run(*command, "--help")
    assert result.returncode == 0 and "Usage" in result.stdout


def test_version():
    assert run("--version").stdout == run("drag", "--version").stdout == "tote 1.0.0\n"


@pytest.mark.parametrize(
    ("flags", "line"),
    [
        (["drop"], lambda file: file.as_uri() + "\n"),
        (["drag", "-t", "-p"], lambda file: f"{file}\n"),
        (["drag", "--target", "--print-path", "-0"], lambda file: f"{file}\0"),
    ],
)
def test_what_a_target_prints(x11, files, flags, line):
    source, target = x11.tote("drag", "--all-compact", "--and-exit", *files), x11.tote(*flags, "-x", at=RIGHT)
    x11.drag(source.at(0.1, 0.1), target.at())
    assert (source.program.status(), target.program.status()) == (0, 0)
    assert target.program.output() == "".join(map(line, files))


@pytest.mark.parametrize("key", ["esc", "q"])
def test_report_12_a_cancel_is_no_delivery(desktop, key):
    source = desktop.tote("drag", "-x", "-v", "--text", "words")
    desktop.drag(source.at(0.5, 0.75), (900, 600))
    source.program.expect("cancelled")
    desktop.click(source.at(0.5, 0.75))
    desktop.press(key)
    assert source.program.status() == 1


def test_report_12_a_delivery_exits_on_wayland(wayland):
    source, target = wayland.tote("drag", "-x", "-A", "--text", "words"), script(wayland, "qt")
    wayland.drag(source.at(), target.at())
    assert source.program.status() == 0 and target.program.records(1)[0]["text"] == "words"


def test_all_drags_everything_from_any_row(x11, files):
    source, target = x11.tote("drag", "-a", *files), x11.tote("drop", "--json", at=RIGHT)
    x11.drag(rows(source).cell(str(files[1])).at(), target.at())
    assert [item["path"] for item in target.program.records(2)] == list(map(str, files))


def test_exit_when_all_waits_for_every_row(x11, files):
    source, target = x11.tote("drag", "--exit-when-all", "--verbose", *files), x11.tote("drop", "-p", at=RIGHT)
    first, second = (rows(source).cell(str(file)).at() for file in files)
    x11.drag(second, target.at())
    source.program.expect("delivered .*é")
    x11.drag(first, target.at())
    assert source.program.status() == 0 and target.program.output() == f"{files[1]}\n{files[0]}\n"


def test_keep_offers_what_was_dropped(x11, files):
    source, keeper, target = (
        x11.tote("drag", files[0]),
        x11.tote("drag", "-t", "-k", "-x", at=(500, 40)),
        script(x11, "qt"),
    )
    x11.drag(source.at(), keeper.at(0.5, 0.2))
    x11.drag(rows(keeper).cell("a b.txt").at(), target.at())
    assert target.program.records(1)[0]["urls"] == [str(files[0])] and keeper.program.status() == 0


@pytest.mark.parametrize(
    ("flags", "label"),
    [
        ([], "d/<b>é.txt"),
        (["-f"], "<b>é.txt"),
        (["--basename"], "<b>é.txt"),
        (["-F"], "{}/d/<b>é.txt"),
        (["-i"], None),
        (["--icons-only"], None),
    ],
)
def test_labels(x11, files, flags, label):
    source = x11.tote("drag", *flags, "d/<b>é.txt", cwd=x11.home)
    wait_until(rows(source).cells, "the row")
    assert source.labels() == ([label.format(x11.home)] if label else [])


@pytest.mark.parametrize("flag", ["-s", "--thumb-size", "--icon-size"])
def test_icon_size(x11, files, flag):
    assert x11.tote("drag", flag, "120", files[0]).find(role="list item").frame.height == 136


@pytest.mark.parametrize("flags", [[], ["-d"]])
def test_thumbnails(x11, flags):
    Image.new("RGB", (64, 64), (255, 0, 255)).save(picture := x11.home / "p.png")
    source = x11.tote("drag", *flags, picture, picture.parent)
    x, y, *_ = rows(source).cell(str(picture)).frame

    def is_shown():
        x11.screenshot(shot := x11.home / "shot.png")
        return Image.open(shot).convert("RGB").getpixel((x + 36, y + 32)) == (255, 0, 255)

    if flags:
        x11.pause(0.5)
        assert not is_shown()
    else:
        wait_until(is_shown, "the thumbnail")


@pytest.mark.parametrize("flags", [[], ["-r", "-T"]])
def test_size_resizing_and_staying_on_top(x11, files, flags):
    source = x11.tote("drag", "-W", "500", "--content-height", "222", *flags, files[0])
    assert source.frame[2:] == (500, 222)

    def traits():
        properties = x11.run("xprop", "-id", x11.window(source.program))
        return "maximum size" not in properties, "_NET_WM_STATE_ABOVE" in properties

    wait_for(traits, (bool(flags), bool(flags)))


@pytest.mark.parametrize(("flags", "end"), [(["-I"], b"\n"), (["--from-stdin", "--null"], b"\0")])
def test_names_stream_in(x11, files, flags, end):
    source = x11.tote("drag", "-b", *flags, stdin=subprocess.PIPE)
    for count, name in enumerate([bytes(files[0]), b"/no/such" + end + bytes(files[1])], 1):
        source.program.process.stdin.write(name + end)
        source.program.process.stdin.flush()
        wait_for(rows(source).names, [file.name for file in files[:count]])
    assert "/no/such" in source.program.errors()


@pytest.mark.parametrize("flags", [[], ["--no-click"]])
def test_a_click_opens_the_file(x11, files, flags):
    applications = x11.home / ".local/share/applications"
    applications.mkdir(parents=True)
    (applications / "opener.desktop").write_text("[Desktop Entry]\nType=Application\nName=Opener\nExec=cp %f opened\n")
    (x11.home / ".config/mimeapps.list").write_text("[Default Applications]\ntext/plain=opener.desktop\n")
    source = x11.tote("drag", *flags, files[0], cwd=x11.home)
    x11.click((row := rows(source).cell(str(files[0]))).at())
    wait_until(lambda: row.is_selected, "the click")
    x11.pause(0.3)
    x11.press("q")
    source.program.status()
    if flags:
        assert not (x11.home / "opened").exists()
    else:
        wait_until((x11.home / "opened").exists, "the file to be opened")


def test_piped_bytes_are_saved_under_their_name_and_overwrite_nothing(x11, files):
    with files[1].open("rb") as content:
        source = x11.tote("drag", "--pipe", "a b.txt", stdin=content)
    target = x11.tote("drop", "--json", "--save", files[0].parent, at=RIGHT)
    x11.drag(source.at(), target.at())
    saved = files[0].with_name("a b 2.txt")
    assert target.program.records(1)[0]["path"] == str(saved)
    assert (saved.read_text(), files[0].read_text()) == (files[1].name, files[0].name)


def test_type_takes_only_what_matches(x11, files):
    Image.new("RGB", (3, 2)).save(picture := x11.home / "p.png")
    source, target = (
        x11.tote("drag", "-A", files[0], picture, "--text", "words"),
        x11.tote("drop", "--json", "-x", "--type", "image/*", at=RIGHT),
    )
    x11.drag(source.at(), target.at())
    assert target.program.status() == 0
    assert target.program.records() == [
        {
            "types": ["public.png", "public.file-url"],
            "name": "p.png",
            "path": str(picture),
            "image": {"width": 3, "height": 2},
        }
    ]


def test_report_4_a_name_that_is_not_utf8_survives(x11):
    open(name := bytes(x11.home) + b"/\xff.txt", "w").close()
    source, target = x11.tote("drag", name), x11.tote("drop", "-p", "-x", at=RIGHT)
    x11.drag(source.at(), target.at())
    assert target.program.status() == 0 and target.program.stdout.read_bytes() == name + b"\n"


def test_report_9_a_lone_address_in_text_is_a_link(x11):
    source, target = x11.tote("drag", "--text", "https://example.com/a"), x11.tote("drop", "--json", at=RIGHT)
    x11.drag(source.at(), target.at())
    assert target.program.records(1)[0]["url"] == "https://example.com/a"


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_dropped_text_cannot_drive_a_terminal(x11, flags):
    reader, terminal = pty.openpty()
    source, target = (
        x11.tote("drag", "--text", "a\x1b]0;b\x07\x9b2J\rc"),
        x11.tote("drop", "-x", *flags, at=RIGHT, stdout=terminal),
    )
    x11.drag(source.at(), target.at())
    assert target.program.status() == 0
    shown = os.read(reader, 1000).decode().strip()
    assert shown.isprintable() and "2J" in shown


def test_exit_when_all_waits_for_the_end_of_standard_input(x11, files):
    source, target = x11.tote("drag", "-I", "-X", "-v", stdin=subprocess.PIPE), x11.tote("drop", at=RIGHT)
    for file in files:
        source.program.process.stdin.write(f"{file}\n".encode())
        source.program.process.stdin.flush()
        x11.drag(rows(source).cell(str(file)).at(), target.at())
        source.program.expect(f"delivered {file}")
    source.program.process.stdin.close()
    assert source.program.status() == 0


def test_a_file_is_not_text_for_having_a_path(x11, files):
    Image.new("RGB", (3, 2)).save(picture := x11.home / "p.png")
    target = x11.tote("drop", "-p", "--type", "text/*", at=RIGHT)
    for file in (picture, files[0]):
        x11.drag(script(x11, "qt", "file-and-path", file, at=(20, 40)).at(), target.at())
    wait_for(target.program.output, f"{files[0]}\n")


def test_an_item_with_nothing_to_print_is_an_error(x11):
    source, target = fixture(x11, "source", "bytes", "1", at=(20, 40)), x11.tote("drop", "-x", at=RIGHT)
    x11.drag(source.at(), target.at())
    assert target.program.status() == 2 and "nothing to print" in target.program.errors()


def test_keep_offers_a_colour_again(x11):
    source, keeper = fixture(x11, "source", "colour", at=(20, 40)), x11.tote("drop", "-k", at=(500, 40))
    target = script(x11, "qt")
    x11.drag(source.at(), keeper.at(0.5, 0.2))
    x11.drag(rows(keeper).cell("#ff8000").at(), target.at())
    assert target.program.records(1)[0]["colour"] == "#ff8000"
