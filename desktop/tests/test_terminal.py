"""Every flag of `tote drag` and `tote drop`."""

import os
import pty
import subprocess

import pytest
from PIL import Image
from rig.apps import RIGHT, fixture, script
from rig.programs import TOTE, wait_for, wait_until


@pytest.fixture
def files(desktop):
    (desktop.home / "d").mkdir()
    for name in ("a b.txt", "<b>é.txt"):
        (desktop.home / "d" / name).write_text(name)
    return sorted((desktop.home / "d").iterdir(), reverse=True)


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
        (["drag", "-z"], "-z"),
        (["drag", "-s"], "-s needs a value"),
        (["drag", "--all=no", "/"], "--all takes no value"),
        (["drag", ""], "nothing to drag"),
        (["drag", "notes:2024.txt"], "No such file"),
        (["drop", "/"], "only with --keep"),
        (["shelf", "add", "/no/such"], "No such file"),
        (["shelf", "add", "--text", ""], "empty"),
        (["shelf", "sort"], "no action “sort”"),
        (["shelf", "list", "--auto"], "does not take --auto"),
        (["shelf", "clear", "a"], "no arguments"),
        (["shelf", "remove"], "nothing to remove"),
        (["shelf", "--auto"], "display"),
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
    assert run("--version").stdout == run("drag", "--version").stdout == run("drag", "-V").stdout == "tote 1.0.0\n"


@pytest.mark.parametrize(
    ("flags", "line"),
    [
        (["drop"], lambda file: file.as_uri() + "\n"),
        (["drag", "-t", "-p"], lambda file: f"{file}\n"),
        (["drag", "--target", "--print-path", "-0"], lambda file: f"{file}\0"),
    ],
)
@pytest.mark.once
def test_what_a_target_prints(desktop, files, flags, line):
    source, target = desktop.tote("drag", "--all-compact", "--and-exit", *files), desktop.tote(*flags, "-x", at=RIGHT)
    desktop.drag(source.at(0.1, 0.9), target.at())
    assert (source.program.status(), target.program.status()) == (0, 0)
    assert target.program.output() == "".join(map(line, files))


@pytest.mark.parametrize("key", ["esc", "q"])
def test_a_cancel_is_no_delivery(desktop, key):
    source = desktop.tote("drag", "-x", "-v", "--text", "words")
    desktop.drag(source.at(0.5, 0.75), (900, 600))
    source.program.expect("cancelled")
    desktop.click(source.at(0.5, 0.75))
    desktop.press(key)
    assert source.program.status() == 1


@pytest.mark.wayland
def test_a_delivery_exits_on_wayland(desktop):
    source, target = desktop.tote("drag", "-x", "-A", "--text", "words"), script(desktop, "qt")
    desktop.drag(source.at(), target.at())
    assert source.program.status() == 0 and target.program.records(1)[0]["text"] == "words"


@pytest.mark.once
def test_all_drags_everything_from_any_row(desktop, files):
    source, target = desktop.tote("drag", "-a", *files), desktop.tote("drop", "--json", at=RIGHT)
    desktop.drag(rows(source).cell(str(files[1])).at(), target.at())
    assert [item["path"] for item in target.program.records(2)] == list(map(str, files))


@pytest.mark.once
def test_exit_when_all_waits_for_every_row(desktop, files):
    source, target = desktop.tote("drag", "--exit-when-all", "--verbose", *files), desktop.tote("drop", "-p", at=RIGHT)
    first, second = (rows(source).cell(str(file)).at() for file in files)
    desktop.drag(second, target.at())
    source.program.expect("delivered .*é")
    desktop.drag(first, target.at())
    assert source.program.status() == 0 and target.program.output() == f"{files[1]}\n{files[0]}\n"


@pytest.mark.once
def test_keep_offers_what_was_dropped(desktop, files):
    source, keeper, target = (
        desktop.tote("drag", files[0]),
        desktop.tote("drag", "-t", "-k", "-x", at=(500, 40)),
        script(desktop, "qt"),
    )
    desktop.drag(source.at(), keeper.at(0.5, 0.2))
    desktop.drag(rows(keeper).cell("a b.txt").at(), target.at())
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
@pytest.mark.once
def test_labels(desktop, files, flags, label):
    source = desktop.tote("drag", *flags, "d/<b>é.txt", cwd=desktop.home)
    wait_until(rows(source).cells, "the row")
    assert [each.name for each in rows(source).search(role="label")] == ([label.format(desktop.home)] if label else [])


@pytest.mark.parametrize("flags", ["--thumb-size 120", "--icon-size=120", "-s120", "-sn 120"])
@pytest.mark.once
def test_icon_size(desktop, files, flags):
    assert desktop.tote("drag", *flags.split(), files[0]).find(role="list item").frame.height == 136


@pytest.mark.once
def test_it_takes_the_arguments_that_dragon_and_ripdrag_take(desktop, files):
    addresses = ["tel:+420123", "magnet:?xt=urn:btih:0123"]
    source = desktop.tote("drag", "-t", "-a", "", f"file:{files[1]}", *addresses, "", "--", files[0])
    target = desktop.tote("drop", "-p", at=RIGHT)
    desktop.drag(rows(source).cell(addresses[0]).at(), target.at())
    wait_for(lambda: target.program.output().splitlines(), [str(files[1]), *addresses, str(files[0])])


@pytest.mark.once
def test_a_long_path_and_a_wide_picture_show_whole(desktop):
    (desktop.home / "a rather long name for a folder").mkdir()
    given = "./a rather long name for a folder/and a long one for the picture too.png"
    picture = Image.new("RGB", (400, 100), (255, 0, 255))
    picture.paste((0, 255, 0), (0, 0, 50, 100))
    picture.save(desktop.home / given)
    source = desktop.tote("drag", given, cwd=desktop.home)
    label, (x, y, *_) = source.wait_for_label(given), rows(source).cell(given).frame
    wait_for(lambda: desktop.colour_at((x + 14, y + 32)), (0, 255, 0))
    # At this font, a label that is cut short for the usual width has under 300 pixels.
    assert label.frame.width > 450


@pytest.mark.parametrize("flags", [[], ["-d"]])
@pytest.mark.once
def test_thumbnails(desktop, flags):
    Image.new("RGB", (64, 64), (255, 0, 255)).save(picture := desktop.home / "p.png")
    source = desktop.tote("drag", *flags, picture, picture.parent)
    x, y, *_ = rows(source).cell(str(picture)).frame

    def is_shown():
        return desktop.colour_at((x + 36, y + 32)) == (255, 0, 255)

    if flags:
        desktop.pause(0.5)
        assert not is_shown()
    else:
        wait_until(is_shown, "the thumbnail")


@pytest.mark.parametrize("flags", [[], ["-r", "-T"]])
@pytest.mark.only_on("x11")
def test_size_resizing_and_staying_on_top(desktop, files, flags):
    source = desktop.tote("drag", "-W", "500", "--content-height", "222", *flags, files[0])
    assert source.frame[2:] == (500, 222)

    def traits():
        properties = desktop.run("xprop", "-id", desktop.window(source.program))
        return "maximum size" not in properties, "_NET_WM_STATE_ABOVE" in properties

    wait_for(traits, (bool(flags), bool(flags)))


@pytest.mark.parametrize(("flags", "end"), [(["-I"], b"\n"), (["--from-stdin", "--null"], b"\0")])
@pytest.mark.once
def test_names_stream_in(desktop, files, flags, end):
    source = desktop.tote("drag", "-b", *flags, stdin=subprocess.PIPE)
    for count, name in enumerate([bytes(files[0]), b"/no/such" + end + bytes(files[1])], 1):
        source.program.process.stdin.write(name + end)
        source.program.process.stdin.flush()
        wait_for(rows(source).names, [file.name for file in files[:count]])
    assert "/no/such" in source.program.errors()


@pytest.mark.parametrize("flags", [[], ["--no-click"]])
@pytest.mark.once
def test_a_click_opens_the_file(desktop, files, flags):
    applications = desktop.home / ".local/share/applications"
    applications.mkdir(parents=True)
    (applications / "opener.desktop").write_text("[Desktop Entry]\nType=Application\nName=Opener\nExec=cp %f opened\n")
    (desktop.home / ".config/mimeapps.list").write_text("[Default Applications]\ntext/plain=opener.desktop\n")
    source = desktop.tote("drag", *flags, files[0], cwd=desktop.home)
    desktop.click((row := rows(source).cell(str(files[0]))).at())
    wait_until(lambda: row.is_selected, "the click")
    desktop.pause(0.3)
    desktop.press("q")
    source.program.status()
    if flags:
        assert not (desktop.home / "opened").exists()
    else:
        wait_until((desktop.home / "opened").exists, "the file to be opened")


@pytest.mark.once
def test_piped_bytes_are_saved_under_their_name_and_overwrite_nothing(desktop, files):
    with files[1].open("rb") as content:
        source = desktop.tote("drag", "--pipe", "a b.txt", stdin=content)
    target = desktop.tote("drop", "--json", "--save", files[0].parent, at=RIGHT)
    desktop.drag(source.at(), target.at())
    saved = files[0].with_name("a b 2.txt")
    assert target.program.records(1)[0]["path"] == str(saved)
    assert (saved.read_text(), files[0].read_text()) == (files[1].name, files[0].name)


@pytest.mark.once
def test_type_takes_only_what_matches(desktop, files):
    Image.new("RGB", (3, 2)).save(picture := desktop.home / "p.png")
    source, target = (
        desktop.tote("drag", "-A", files[0], picture, "--text", "words"),
        desktop.tote("drop", "--json", "-x", "--type", "image/*", at=RIGHT),
    )
    desktop.drag(source.at(), target.at())
    assert target.program.status() == 0
    assert target.program.records() == [
        {
            "types": ["public.png", "public.file-url"],
            "name": "p.png",
            "path": str(picture),
            "image": {"width": 3, "height": 2},
        }
    ]


@pytest.mark.once
def test_a_name_that_is_not_utf8_survives(desktop):
    open(name := bytes(desktop.home) + b"/\xff.txt", "w").close()
    source, target = desktop.tote("drag", name), desktop.tote("drop", "-p", "-x", at=RIGHT)
    desktop.drag(source.at(), target.at())
    assert target.program.status() == 0 and target.program.stdout.read_bytes() == name + b"\n"


@pytest.mark.once
def test_a_lone_address_in_text_is_a_link(desktop):
    source, target = desktop.tote("drag", "--text", "https://example.com/a"), desktop.tote("drop", "--json", at=RIGHT)
    desktop.drag(source.at(), target.at())
    assert target.program.records(1)[0]["url"] == "https://example.com/a"


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.once
def test_dropped_text_cannot_drive_a_terminal(desktop, flags):
    reader, terminal = pty.openpty()
    source, target = (
        desktop.tote("drag", "--text", "a\x1b]0;b\x07\x9b2J\rc"),
        desktop.tote("drop", "-x", *flags, at=RIGHT, stdout=terminal),
    )
    desktop.drag(source.at(), target.at())
    assert target.program.status() == 0
    shown = os.read(reader, 1000).decode().strip()
    assert shown.isprintable() and "2J" in shown


@pytest.mark.once
def test_exit_when_all_waits_for_the_end_of_standard_input(desktop, files):
    source, target = desktop.tote("drag", "-I", "-X", "-v", stdin=subprocess.PIPE), desktop.tote("drop", at=RIGHT)
    for file in files:
        source.program.process.stdin.write(f"{file}\n".encode())
        source.program.process.stdin.flush()
        desktop.drag(rows(source).cell(str(file)).at(), target.at())
        source.program.expect(f"delivered {file}")
    source.program.process.stdin.close()
    assert source.program.status() == 0


@pytest.mark.once
def test_a_file_is_not_text_for_having_a_path(desktop, files):
    Image.new("RGB", (3, 2)).save(picture := desktop.home / "p.png")
    target = desktop.tote("drop", "-p", "--type", "text/*", at=RIGHT)
    for file in (picture, files[0]):
        desktop.drag(script(desktop, "qt", "file-and-path", file, at=(20, 40)).at(), target.at())
    wait_for(target.program.output, f"{files[0]}\n")


@pytest.mark.once
def test_an_item_with_nothing_to_print_is_an_error(desktop):
    source, target = fixture(desktop, "source", "bytes", "1", at=(20, 40)), desktop.tote("drop", "-x", at=RIGHT)
    desktop.drag(source.at(), target.at())
    assert target.program.status() == 2 and "nothing to print" in target.program.errors()


@pytest.mark.once
def test_keep_offers_a_colour_again(desktop):
    source, keeper = fixture(desktop, "source", "colour", at=(20, 40)), desktop.tote("drop", "-k", at=(500, 40))
    target = script(desktop, "qt")
    desktop.drag(source.at(), keeper.at(0.5, 0.2))
    desktop.drag(rows(keeper).cell("#ff8000").at(), target.at())
    assert target.program.records(1)[0]["colour"] == "#ff8000"


@pytest.mark.once
def test_escape_that_is_kept_down_cancels_a_held_drag_and_does_not_quit(desktop):
    check_escape_that_is_kept_down(desktop, end=(200, 130))


@pytest.mark.only_on("x11")
def test_escape_that_is_kept_down_cancels_a_system_drag_and_does_not_quit(desktop):
    check_escape_that_is_kept_down(desktop, end=(900, 600))


def check_escape_that_is_kept_down(desktop, end):
    source = desktop.tote("drag", "-v", "-A", "--text", "words")
    desktop.hold(source.at(0.5, 0.75))
    desktop.hover(end)
    with desktop.holding("esc"):
        desktop.pause(1)
    desktop.button(False)
    source.program.expect("cancelled")
    desktop.pause(0.2)
    assert source.program.process.poll() is None
    desktop.press("esc")
    assert source.program.status() == 1
