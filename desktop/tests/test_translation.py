"""Every visible string can be translated. In the pseudo-language, whatever is left in ASCII letters was not."""

import json
import re
import shutil
import subprocess
from contextlib import suppress
from functools import cache

import pytest
from gi.repository import GLib
from rig.accessibility import Listener
from rig.apps import RIGHT, script
from rig.pictures import landscape
from rig.programs import ROOT, TOTE, wait_until
from tools.pseudo import catalogue, pseudo
from tools.template import TEMPLATE, messages_in, template
from unmarked import SAMPLE_DATA, STAY, stays, suspects, unmarked_in

# It looks like a placeholder, a format, a mnemonic and markup.
NAME = "{1}{2}%s_x<b>"
USERS_OWN = [rf"/\S+(?={re.escape(NAME)})", rf"{re.escape(NAME)}(\.\w+)?", r"#[0-9a-f]{6}"]
# GTK calls a widget that has no name by its class.
GTKS_OWN = [r"\b(Gtk|Adw|Tote)[A-Z]\w+", "^(Close|Maximize|Minimize)( the window)?$"]
# GLib and the C library have catalogues of their own.
GTKS_OWN += [r"\d+ bytes", "No such file or directory"]
# A key stands alone, or in a newer GTK with others and before what it does, as in "Ctrl + Z Undo".
IN_GTKS_SHORTCUTS = [r"(?<!\S)([A-Z]|F2|Ctrl|Shift|Delete|Escape|Tab|Home|End)(?!\S)", "^Shortcuts$"]
IN_GTKS_SHORTCUTS += ["^Search (Results|Shortcuts)$", "^No Results Found$", "^Try a different search$"]
# The tour's name, the letters of its grid, its timestamps and its story.
IN_THE_TOUR = [*SAMPLE_DATA.values(), "^Tote$", "^[A-L]$", r"^\d+ \w+ \d{4}\b.*", ", italics and links"]
COMMANDS = [r"\btote( (drag|drop|shelf|gallery|tour))?\b", r"(?<!\w)--?[a-zA-Z0-9][a-z-]*"]


def english_in(texts, *allowed):
    """The texts that have ASCII letters outside of what is allowed."""
    pattern = re.compile("|".join([*allowed, *USERS_OWN, *GTKS_OWN]))
    english = sorted(text for text in set(texts) if re.search("[A-Za-z]", pattern.sub("", text)))
    # pytest would shorten the list.
    print(*english, sep="\n")
    return english


@cache
def has_text(node):
    return "org.a11y.atspi.Text" in node.call("org.a11y.atspi.Accessible.GetInterfaces")


def texts_of(app):
    """Every name, description and text in the program's windows."""
    for node in app.root.walk():
        with suppress(GLib.Error):
            properties = node.call("org.freedesktop.DBus.Properties.GetAll", "(s)", "org.a11y.atspi.Accessible")
            yield from (properties["Name"], properties["Description"])
            if has_text(node):
                yield node.text
            if not properties["Name"] and "menu item" in node.role:
                yield node.label


class Walk:
    """Gathers what a window says at each step."""

    def __init__(self, app):
        self.app = app
        self.texts = set()

    def see(self, english, *arguments):
        """Waits until the translation of something shows, and notes all that shows with it."""
        wanted = re.sub(r"\{(\d)\}", lambda found: str(arguments[int(found[1]) - 1]), pseudo(english))

        def is_showing():
            shown = set(texts_of(self.app))
            self.texts |= shown
            return any(wanted in text for text in shown)

        wait_until(is_showing, wanted)

    def menu(self, english, at=None):
        """Looks at the context menu at a point, or else at the main menu. `english` is one of its entries."""
        desktop = self.app.desktop
        if at:
            desktop.click(at, button=3)
        else:
            desktop.press("f10")
        self.see(english)
        desktop.press("esc")
        wait_until(lambda: not self.app.root.search(role="menu item"), "the menu to close")

    def dialog(self, english, *arguments):
        """Looks at the dialog that is opening, and closes it."""
        wait_until(lambda: self.app.root.children()[1:], "the dialog")
        self.see(english, *arguments)
        self.app.desktop.press("esc")
        wait_until(lambda: len(self.app.root.children()) == 1, "the dialog to close")


class Installation:
    """A copy of the program under a prefix of its own, for a user whose locale writes decimal commas."""

    def __init__(self, prefix):
        self.prefix = prefix
        self.program = prefix / "bin/tote"
        self.env = {"LOCPATH": str(prefix), "LANG": "de_DE.UTF-8", "LANGUAGE": "xx"}
        self.program.parent.mkdir()
        shutil.copy(TOTE, self.program)
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", prefix / "de_DE.UTF-8"], check=True)
        self.add("xx", catalogue(TEMPLATE.read_text()), "--check")

    def add(self, language, text, *options):
        file = self.prefix / "share/locale" / language / "LC_MESSAGES/tote.mo"
        file.parent.mkdir(parents=True)
        subprocess.run(["msgfmt", *options, "-o", file, "-"], input=text.encode(), check=True)

    def run(self, home, *arguments, program=None, **env):
        env = {"HOME": str(home), **self.env, **env}
        argv = [program or self.program, *arguments]
        return subprocess.run(argv, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30)

    def walk(self, desktop, *arguments, **options):
        return Walk(desktop.open([self.program, *arguments], env=self.env, **options))


@pytest.fixture(scope="module")
def tote(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("prefix")
    yield Installation(prefix)
    shutil.rmtree(prefix)


def test_the_template_is_current_and_valid(tmp_path):
    assert TEMPLATE.read_text() == template(), "run make template"
    subprocess.run(["msgfmt", "--check", "-o", tmp_path / "tote.mo", TEMPLATE], check=True, capture_output=True)


def test_the_template_gets_contexts_plurals_notes_and_long_literals():
    source = '''
        // Translators: A verb,
        // as on a button.
        Button(tr("Open", context: "file"), icon: "x")  // tr("In a comment")
        say(tr("{1} plum in {2}", plural: "{1} plums in {2}", count: n, name ?? tr("Jar")))
        throw Failure(tr(error: """
            one \\
            "two"
              three
            """))
    '''
    assert [message.entry() for message in messages_in(source)] == [
        '#. Translators: A verb, as on a button.\nmsgctxt "file"\nmsgid "Open"\nmsgstr ""\n',
        '#, python-brace-format\nmsgid "{1} plum in {2}"\nmsgid_plural "{1} plums in {2}"\n'
        'msgstr[0] ""\nmsgstr[1] ""\n',
        'msgid "Jar"\nmsgstr ""\n',
        'msgid "one \\"two\\"\\n  three"\nmsgstr ""\n',
    ]


def test_all_prose_in_the_sources_goes_through_tr():
    found = list(suspects(ROOT))
    assert [f"{file.name}:{text.line}: {text.text}" for file, text in found if not stays(file, text)] == []
    assert set(STAY) == {file.stem for file, _ in found}, "an exception is not needed any more"


@pytest.mark.parametrize(
    ("source", "is_found"),
    [
        ('Button("Retry")', True),
        ('show("\\(count) removed")', True),
        ('tr("Undo {1}", "Move")', True),
        ('Failure(tr("it is empty"))', True),
        ('Failure(tr(error: "it is empty"))', False),
        ('Button(tr("Retry"), icon: "view-refresh")', False),
        ('fatalError("It has no tiles")', False),
    ],
)
def test_an_unmarked_literal_is_found(source, is_found):
    assert bool(list(unmarked_in(source))) == is_found


def test_help_and_usage_errors_are_translated_under_any_link(tote, tmp_path):
    for name in ("dragon", "ripdrag"):
        (tmp_path / name).symlink_to(tote.program)
    helps = [tote.run(tmp_path, *words, "--help") for words in ([], ["drag"], ["drop"], ["shelf"], ["gallery"])]
    helps.append(tote.run(tmp_path, "tour", "--help"))
    helps += [tote.run(tmp_path, "--help", program=tmp_path / name) for name in ("dragon", "ripdrag")]
    mistakes = [[], [NAME], ["--nope"], ["drag"], ["drag", "--nope"], ["drag", "-s", NAME], ["drop", "--type"]]
    mistakes += [["drop"], ["shelf", NAME], ["shelf", "remove", "--index", "7"], ["gallery", "a", "b"]]
    errors = [tote.run(tmp_path, *words) for words in mistakes]
    assert all("«" in result.stdout for result in helps) and all("«" in result.stderr for result in errors)
    lines = "".join(result.stdout + result.stderr for result in helps + errors).splitlines()
    assert english_in(lines, *COMMANDS, r"\S*(dragon|ripdrag)", "hello, person, [a-z, ]+") == []
    assert f"“{NAME}”" in errors[1].stderr


def test_scripts_and_stored_files_get_no_translation_but_counts_get_their_forms(tote, tmp_path):
    gone = tmp_path / "gone"
    gone.mkdir()
    forms = []
    for things in ([], ["--text", "1.5"], [gone, "https://example.com/"]):
        if things:
            assert tote.run(tmp_path, "shelf", "add", *things).returncode == 0
        forms.append(tote.run(tmp_path, "shelf", "remove", "--index", "9").stderr.strip()[-1])
    assert forms == ["³", "¹", "²"]
    shutil.rmtree(tmp_path / ".local/share/tote/shelf/items")
    gone.rmdir()
    for words in (["shelf", "list"], ["shelf", "list", "--json"], ["--version"]):
        assert tote.run(tmp_path, *words).stdout == tote.run(tmp_path, *words, LANG="C").stdout != ""
    stored = json.loads((tmp_path / ".local/share/tote/shelf/shelf.json").read_text())
    assert {item["detail"] for item in stored["items"]} == {"Text", "Folder", "Link"}


def test_a_bad_translation_is_shown_as_it_is(tote, tmp_path):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
    tote.add("bad", header + 'msgid "unknown command “{1}”; try tote --help"\nmsgstr "%s %n {0} {9} {1 } {1}{"\n')
    result = tote.run(tmp_path, "plum", LANGUAGE="bad")
    assert (result.returncode, result.stderr) == (2, "tote: %s %n {0} {9} {1 } plum{\n")


@pytest.mark.only_on("x11")
def test_the_gallery_is_translated(desktop, tote):
    folder = desktop.home / f"{NAME}.gallery"
    (folder / "images").mkdir(parents=True)
    landscape(folder / f"images/{NAME}.png", 0, 120)
    images = [{"file": f"images/{NAME}.png"}, {"file": f"images/{NAME}.jpg"}]
    (folder / "gallery.json").write_text(json.dumps({"version": 1, "images": images}))
    walk = tote.walk(desktop, "gallery", folder)
    gallery = walk.app
    walk.see("Error")
    walk.menu("Keyboard Shortcuts")
    tiles = gallery.find(pseudo("Pictures"), "list")
    walk.menu("Add Pictures…", at=tiles.at(0.9, 0.9))
    walk.menu("Show in Folder", at=tiles.cell(f"{NAME}.png").at())
    desktop.press("enter")
    walk.see("{1} of {2}", 1, 2)
    desktop.press("esc", "ctrl+e")
    walk.dialog("Note")
    desktop.press("ctrl+a", "delete")
    walk.see("{1} pictures deleted", 2)
    walk.see("Drop Pictures Here")
    walk.menu("Keyboard Shortcuts")
    desktop.press("ctrl+n")
    walk.dialog("New Gallery")
    desktop.press("ctrl+delete")
    walk.dialog("Move “{1}” to the Trash?", NAME)
    desktop.press("ctrl+f", "x")
    walk.see("No Results")
    desktop.press("esc")
    source = script(desktop, "gtk", "offer", "text/plain;charset=utf-8", NAME)
    desktop.drag(source.at(), gallery.at(0.6, 0.3))
    walk.see("It holds no picture, and no address of one.")
    gallery.root.press(pseudo("Details"))
    walk.dialog("Not Added")
    assert english_in(walk.texts, "^x$") == []
    desktop.click(gallery.at(0.6, 0.3))
    desktop.press("ctrl+slash")
    walk.see("Next destination")
    assert english_in(walk.texts, "^x$", *IN_GTKS_SHORTCUTS) == []


@pytest.mark.only_on("x11")
def test_the_shelf_is_translated(desktop, tote):
    walk = tote.walk(desktop, "shelf")
    shelf = walk.app
    walk.see("Drop Anything")
    walk.menu("Start at Login")
    walk.menu("Copy Everything", at=shelf.at())
    file = desktop.home / f"{NAME}.txt"
    file.write_text(NAME)
    assert tote.run(desktop.home, "shelf", "add", "--text", NAME, file).returncode == 0
    walk.see("Drag all {1}", 2)
    walk.see("Text")
    walk.menu("Rename…", at=shelf.find(pseudo("Shelf"), "list").cell(file.name).at())
    desktop.press("f2")
    walk.dialog("Rename")
    desktop.press("space")
    walk.see("Close the Preview")
    desktop.press("esc", "delete")
    walk.see("{1} item removed", 1)
    walk.menu("Quit")
    desktop.press("ctrl+f", "z")
    walk.see("Nothing Found")
    assert english_in(walk.texts, "^z$") == []


@pytest.mark.only_on("x11")
def test_drag_and_drop_are_translated_but_not_their_json(desktop, tote):
    files = [desktop.home / f"{NAME}.{ending}" for ending in ("txt", "md")]
    for file in files:
        file.write_text(NAME)
    drag = tote.walk(desktop, "drag", "--all-compact", "--verbose", *files)
    drop = tote.walk(desktop, "drop", "--json", at=RIGHT)
    drag.see("{1} files", 2)
    drop.see("Drop Here")
    desktop.drag(drag.app.at(), drop.app.at())
    drop.see("Received {1} items", 2)
    assert [record["path"] for record in drop.app.program.records(2)] == [str(file) for file in files]
    drag.app.program.expect(re.escape(pseudo("delivered {1}")[:5]))
    drag.app.program.stop()

    source = script(desktop, "gtk", "offer", "application/x-color", "short", at=(20, 40))
    desktop.drag(source.at(), drop.app.at())
    drop.see("{1} item failed", 1)
    assert drop.app.program.records(3)[2]["error"] == "A colour takes 8 bytes, but the source gave 5."
    texts = drag.texts | drop.texts | set(drag.app.program.errors().splitlines())
    assert english_in(texts, *COMMANDS) == []


@pytest.mark.only_on("x11")
def test_the_tour_and_what_a_screen_reader_hears_are_translated(desktop, tote):
    pages = (ROOT / "Sources/ToteTour/TourPage.swift").read_text()
    titles = re.findall(r'(?m)^ +title: tr\("(.+)"', pages)
    summaries = re.findall(r'summary: tr\(\s*"(.+)"', pages)
    assert len(titles) == pages.count("make: ") - 1
    walk = tote.walk(desktop, "tour")
    walk.see(summaries[0])
    tabs = {node.name: node for node in walk.app.root.walk() if node.role.endswith("button")}
    for title, summary in zip(titles, summaries, strict=True):
        desktop.click(tabs[pseudo(title)].at())
        walk.see(summary)
    desktop.click(tabs[pseudo("Places")].at())
    desktop.click(walk.app.find(pseudo("Places"), "list").cell("Brno").at())
    listener = Listener(desktop)
    desktop.press("space")
    walk.texts.add(listener.expect(pseudo("Picked up")[:-1]))
    desktop.press("down", "enter")
    walk.texts.add(listener.expect(pseudo("Moved")[:-1]))
    listener.close()
    assert english_in(walk.texts, *IN_THE_TOUR) == []
