"""The examples in the guides to the programs, taken from their pages and run."""

import json
import os
import re
import shlex
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
from gi.repository import GLib
from PIL import Image
from rig.accessibility import App, Node
from rig.apps import PEERS, RIGHT, script
from rig.pictures import landscape
from rig.programs import BUILD, ROOT, TOTE, wait_for, wait_until
from rig.shelves import command, folder, listed, saved
from rig.web import Site

pytestmark = pytest.mark.once

PAGES = ["architecture", "formats", "gallery", "interop", "shelf", "terminal"]
# No browser or file manager takes part, so the drags need not be slow.
QUICK = 0.005
NOWHERE = (1000, 650)

tested = []


def blocks(page):
    """`make api-test` compiles those in Swift."""
    found = re.findall(r"(?ms)^ *```(\w*)\n(.*?)^ *```", (ROOT / f"docs/{page}.md").read_text())
    return [text for language, text in found if language != "swift"]


def example(page, pattern):
    """Marks the one block of a page that matches as tested, and returns a function that gives its text."""

    def text():
        matches = [block for block in blocks(page) if re.search(pattern, block)]
        assert len(matches) == 1, f"{len(matches)} examples in docs/{page}.md match {pattern!r}"
        return matches[0]

    tested.append(text)
    return text


NEW_GALLERY = example("gallery", "tote gallery")

DRAG_FILE = example("terminal", "tote drag -x report")
DRAG_OUTPUT = example("terminal", "git diff")
COPY_DROPPED = example("terminal", "xargs")
SAVE_PICTURE = example("terminal", "--save")
DROP_AS_JSON = example("terminal", "--json")
DROPPED_LINK = example("terminal", '"types"')
DRAGON = example("terminal", "ln -s")
YAZI = example("terminal", "prepend_keymap")
RANGER = example("terminal", "shell -f")
LF = example("terminal", r"\$fx")
NNN = example("terminal", "NNN_PLUG")

OPEN_SHELF = example("shelf", "^tote shelf$")
AUTO_SHELF = example("shelf", "^tote shelf --auto")
SWAY = example("shelf", "^exec")
TOGGLE_SHELF = example("shelf", "toggle")
EDIT_SHELF = example("shelf", "shelf remove")
EDITED_SHELF = example("shelf", "^https:")
PIPE_TO_SHELF = example("shelf", "git diff")

GALLERY_DOCUMENT = example("formats", '"images"')
SHELF_DOCUMENT = example("formats", '"parts"')
LETTER = example("formats", "inbox")
MANIFEST = example("formats", '"slot"')


class AppInShell(App):
    """In a pipeline, the process on the accessibility bus is not the shell but one of its children."""

    def _find_root(self):
        registry = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
        for name, path in self.desktop.call(*registry, "org.a11y.atspi.Accessible.GetChildren"):
            with suppress(GLib.Error):
                if self.program.leads(self.desktop.ask_bus("GetConnectionUnixProcessID", name)):
                    return Node(self, name, path)
        return None


class Shell:
    """Runs lines as a user would: in their home, with `tote` on the PATH."""

    def __init__(self, desktop):
        self.desktop = desktop
        self.env = {"PATH": f"{desktop.home}/.local/bin:{BUILD}:{os.environ['PATH']}"}

    def _argv(self, lines):
        # With `tote` among its first words, the shell's errors are searched for GTK's warnings.
        return ["bash", "-c", f"set -eo pipefail\n{lines}", TOTE]

    def start(self, lines):
        return self.desktop.launch(self._argv(lines), self.env, cwd=self.desktop.home)

    def open(self, lines):
        app = self.desktop.open(self._argv(lines), env=self.env, cwd=self.desktop.home)
        return AppInShell(self.desktop, app.program)

    def run(self, lines):
        program = self.start(lines)
        assert program.status() == 0, program.errors()
        return program.output()


@pytest.fixture
def shell(desktop):
    return Shell(desktop)


@pytest.fixture
def report(desktop):
    file = desktop.home / "report.pdf"
    file.write_text("the report")
    return file


@pytest.fixture
def patch(shell):
    """Makes the home a repository with one change, and returns its diff."""
    diff = shell.run("git init -q; echo old > notes; git add notes; echo new > notes; git diff")
    assert "+new" in diff
    return diff


def drop_into(desktop, target, *offered):
    """Drags what `tote drag` is given onto a window."""
    source = desktop.tote("drag", "-A", *offered, at=RIGHT)
    desktop.drag(source.at(), target.at(), QUICK)


def delivered_by(desktop, source):
    """Drags the first row of `tote drag` to another app, which must end it. Returns the path that arrived."""
    target = desktop.tote("drop", "--json", "--save", desktop.home / "received", at=RIGHT)
    desktop.drag(source.find("Items", "list").cells()[0].at(), target.at(), QUICK)
    assert source.program.status() == 0
    (item,) = target.program.records(1)
    return Path(item["path"])


def test_every_example_has_a_test():
    texts = [text() for text in tested]
    assert [block for page in PAGES for block in blocks(page) if block not in texts] == []


def test_a_new_gallery_takes_a_picture(desktop, shell):
    picture = landscape(desktop.home / "hill.png", 0, 48)
    gallery = shell.open(NEW_GALLERY())
    drop_into(desktop, gallery, picture)
    wait_for(gallery.find("Pictures", "list").names, ["hill.png"])
    assert gallery.find("Galleries", "list").names() == ["Trip"]
    assert (desktop.home / "Pictures/Trip.gallery/images/hill.png").read_bytes() == picture.read_bytes()


def test_a_file_is_dragged_out_and_the_window_closes(desktop, shell, report):
    assert delivered_by(desktop, shell.open(DRAG_FILE())) == report


def test_a_commands_output_is_dragged_as_a_file(desktop, shell, patch):
    file = delivered_by(desktop, shell.open(DRAG_OUTPUT()))
    assert (file.name, file.read_text()) == ("changes.patch", patch)


def test_dropped_files_are_copied_into_the_current_folder(desktop, shell):
    (desktop.home / "elsewhere").mkdir()
    files = [desktop.home / "elsewhere" / name for name in ("a b.txt", "two\nlines.txt")]
    for file in files:
        file.write_text(file.name)
    target = shell.open(COPY_DROPPED())
    drop_into(desktop, target, *files)
    assert target.program.status() == 0
    assert [(desktop.home / file.name).read_text() for file in files] == [file.read_text() for file in files]


def test_a_picture_without_a_file_is_saved_and_a_text_is_refused(desktop, shell):
    picture = landscape(desktop.home / "hill.png", 0, 48)
    target = shell.open(SAVE_PICTURE())
    drop_into(desktop, target, "--text", "no picture")
    editor = script(desktop, "qt", "picture", picture, at=(600, 40))
    desktop.drag(editor.at(), target.at(), QUICK)
    assert target.program.status() == 0
    (file,) = (desktop.home / "Pictures").iterdir()
    assert target.program.output() == f"{file}\n"
    assert Image.open(file).size == Image.open(picture).size


def test_a_link_is_printed_as_the_page_shows(desktop, shell):
    target = shell.open(DROP_AS_JSON())
    source = script(desktop, "gtk", "offer", "text/x-moz-url", "https://example.com/\nExample")
    desktop.drag(source.at(), target.at(), QUICK)
    assert (target.program.status(), target.program.output()) == (0, DROPPED_LINK())


def test_a_link_named_dragon_stands_in_for_it(desktop, shell, report):
    assert delivered_by(desktop, shell.open(DRAGON())) == report
    assert shell.run("dragon --version").startswith("dragon 1.2.0\n")


# Each gives the lines that its file manager would hand to a shell when the key is pressed on some files.


def as_yazi(files):
    (binding,) = tomllib.loads(YAZI())["mgr"]["prepend_keymap"]
    return binding["run"].removeprefix("shell --orphan -- ").replace("%s", shlex.join(files))


def as_ranger(files):
    return RANGER().removeprefix("map <A-d> shell -f ").replace("%s", shlex.join(files))


def as_lf(files):
    selection = shlex.quote("\n".join(files))
    return f"fx={selection}\n" + LF().removeprefix("map <a-d> &")


def as_nnn(files):
    """Several files are a selection, and one is the file under the cursor."""
    if len(files) > 1:
        choice = f"mkdir .config/nnn; printf '%s\\0' {shlex.join(files)} > .config/nnn/.selection"
    else:
        choice = f"nnn={shlex.quote(Path(files[0]).name)}"
    # The command puts itself in the background.
    plugin = 'plugin=${NNN_PLUG#d:-!}; eval "${plugin%\\*}"; wait $!'
    return "\n".join([choice, NNN(), plugin])


@pytest.mark.parametrize(("press_key", "count"), [(as_yazi, 2), (as_ranger, 2), (as_lf, 2), (as_nnn, 2), (as_nnn, 1)])
def test_a_file_managers_key_offers_its_files(desktop, shell, press_key, count):
    files = [desktop.home / name for name in ("a b.txt", "it's.txt")][:count]
    for file in files:
        file.touch()
    paths = [str(file) for file in files]
    source = shell.open(press_key(paths))
    wait_for(source.find("Items", "list").names, paths)


def test_the_shelf_gathers_things_and_its_bar_drags_them_all(desktop, shell, report):
    picture = landscape(desktop.home / "hill.png", 0, 48)
    shelf = shell.open(OPEN_SHELF())
    drop_into(desktop, shelf, report, picture)
    shelf.wait_for_label("Drag all 2")
    target = desktop.tote("drop", "--json", at=(600, 40))
    desktop.drag(shelf.find("Drag everything").at(), target.at(), QUICK)
    assert [item["path"] for item in target.program.records(2)] == [str(report), str(picture)]
    assert shelf.find("Shelf", "list").names() == ["report.pdf", "hill.png"]


def test_the_hidden_shelf_comes_for_a_drag_and_for_its_hotkey(desktop, shell):
    assert SWAY() == f"exec {AUTO_SHELF()}"
    source = desktop.tote("drag", "-A", "--text", "words")
    shelf = shell.start(AUTO_SHELF())
    wait_until(lambda: '"Shelf"' in desktop.run("xwininfo", "-root", "-tree"), "its hidden window")
    desktop.settle()

    def is_shown():
        return desktop.window(shelf) is not None

    assert not is_shown()
    desktop.pick_up(source.at(), QUICK)
    desktop.hover(NOWHERE, QUICK)
    wait_for(is_shown, True)
    desktop.button(False)
    wait_for(is_shown, False)
    for expected in (True, False):
        shell.run(TOGGLE_SHELF())
        wait_for(is_shown, expected)


def test_a_script_adds_removes_and_lists(shell, report):
    assert shell.run(EDIT_SHELF()) == EDITED_SHELF()
    assert report.exists()


def test_a_script_pipes_names_a_file_and_a_text_to_the_shelf(desktop, shell, patch):
    picture = landscape(desktop.home / "a hill.png", 0, 48)
    shell.run(PIPE_TO_SHELF())
    found, piped, text = listed(desktop)
    assert found["path"] == str(picture)
    assert (piped["name"], Path(piped["path"]).read_text()) == ("changes.patch", patch)
    assert text["text"] == "Ask about the invoice"


def test_the_gallery_opens_the_document(desktop):
    path = desktop.home / "Trip"
    (entry,) = json.loads(GALLERY_DOCUMENT())["images"]
    (path / "images").mkdir(parents=True)
    landscape(path / entry["file"], 0, 48)
    # The address is pointed at the test's own server, in case the gallery should fetch it.
    with Site({}) as site:
        (path / "gallery.json").write_text(GALLERY_DOCUMENT().replace("https://example.com", site.url))
        gallery = desktop.tote("gallery", path)
        desktop.click(gallery.find("Pictures", "list").cell("hill.jpg").at(), 2)
        gallery.wait_for_label(entry["note"])
        gallery.wait_for_label(f"{site.url}/hill.jpg")
        assert site.requests == []


def test_the_shelf_opens_the_document(desktop):
    (content,) = re.findall(r"`(items/[-\w]+/Text\.txt)`", (ROOT / "docs/formats.md").read_text())
    (folder(desktop) / content).parent.mkdir(parents=True)
    (folder(desktop) / content).write_text("Call back before noon")
    (folder(desktop) / "shelf.json").write_text(SHELF_DOCUMENT())
    assert command(desktop, "list") == "/etc/os-release\nCall back before noon\n"


def test_a_running_shelf_obeys_the_letter_and_deletes_it(desktop, shell):
    desktop.tote("shelf")
    shell.run(LETTER())
    wait_for(lambda: list((folder(desktop) / "inbox").iterdir()), [])
    assert saved(desktop) == ["os-release"]


def test_the_manifest_and_a_reply_made_as_the_page_says_become_two_items(desktop):
    picture = landscape(desktop.home / "cat.png", 0, 48).read_bytes()
    reply = b"\0\0C" + len(picture).to_bytes(8, "big") + picture
    offer = ["offer", "application/x-tote-manifest+json", MANIFEST(), "application/x-tote-slot-0", os.fsdecode(reply)]
    # A command line can't hold the reply's zero bytes, so the peer is given its arguments from within Python.
    launcher = f"import sys; sys.argv[1:] = {offer!a}; import gtk_peer"
    source = desktop.open([sys.executable, "-B", "-c", launcher], RIGHT, env={"GTK_A11Y": "none"}, cwd=PEERS)
    target = desktop.tote("drop", "--json", "--save", desktop.home / "received")
    desktop.drag(source.at(), target.at(), QUICK)
    cat, text = target.program.records(2)
    assert (cat["name"], Path(cat["path"]).read_bytes()) == ("Cat.png", picture)
    assert text["text"] == "Call back"
