"""The programs and the commands in libtote's guides, taken from the pages and run."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from rig.apps import RIGHT
from rig.guests import EXAMPLES, LIBRARY_ENV, PYTHON
from rig.pictures import landscape
from rig.programs import GOBJECT, ROOT, wait_for
from rig.readme import readme_blocks

GUIDES = [ROOT / "docs/gobject.md", ROOT / "docs/reordering.md"]
BLOCKS = [block for guide in GUIDES for block in re.findall(r"(?ms)^ *```(\w*)\n(.*?)^ *```$", guide.read_text())]
# A program's first line is a comment with its file's name. Swift is left to tools.examples.
PROGRAMS = [(code.split()[1], code) for language, code in BLOCKS if language not in ("sh", "swift")]
EXPORTS, COMMANDS = (code for language, code in BLOCKS if language == "sh")


def open_program(desktop, name):
    # With this prefix, a warning from the program fails the test.
    file = desktop.home / f"guest_{name}"
    file.write_text(dict(PROGRAMS)[name])
    interpreter = ["gjs", "-m"] if file.suffix == ".js" else [PYTHON]
    return desktop.open([*interpreter, file], env=LIBRARY_ENV, cwd=desktop.home)


def drag_row(desktop, app, name, onto):
    desktop.drag(app.find(name, "label").at(), app.find(onto, "label").at())


def labels_from_top(app):
    return [label.name for label in sorted(app.root.search(role="label"), key=lambda label: label.extents.y)]


def test_the_guides_have_no_program_that_is_not_run_here():
    tested = ["hello.py", "collect.py", "report.py", "fruit_box.py", "fruit_view.js", "tasks.py"]
    assert [name for name, _ in PROGRAMS] == tested


@pytest.mark.once
def test_the_readmes_list_reorders_and_undoes(desktop):
    (program,) = readme_blocks("python")
    (file := desktop.home / "guest_fruit.py").write_text(program)
    app = desktop.open([PYTHON, file], env=LIBRARY_ENV)
    drag_row(desktop, app, "Apple", "Fig")
    wait_for(lambda: labels_from_top(app), ["Cherry", "Fig", "Apple", "Pear", "Plum"])
    desktop.press("ctrl+z")
    wait_for(lambda: labels_from_top(app), ["Apple", "Cherry", "Fig", "Pear", "Plum"])


@pytest.mark.once
def test_the_label_shows_dropped_text(desktop):
    app = open_program(desktop, "hello.py")
    source = desktop.tote("drag", "--text", "Fig", at=RIGHT)
    desktop.drag(source.at(), app.at())
    wait_for(app.labels, ["Fig"])


@pytest.mark.once
def test_the_zone_saves_a_dropped_picture_in_the_current_folder(desktop, tmp_path):
    picture = landscape(tmp_path / "hill.png", 1)
    app = open_program(desktop, "collect.py")
    source = desktop.tote("drag", picture, at=RIGHT)
    desktop.drag(source.at(), app.at())
    app.program.expect("Saved hill.png")
    assert (desktop.home / "hill.png").read_bytes() == picture.read_bytes()


@pytest.mark.once
def test_the_report_is_written_only_when_a_receiver_asks(desktop):
    app = open_program(desktop, "report.py")
    target = desktop.tote("drop", "--save", desktop.home, at=RIGHT)
    assert app.program.output() == ""
    desktop.drag(app.at(), target.at())
    target.program.expect("report.csv")
    assert app.program.output() == "Made report.csv\n"
    assert (desktop.home / "report.csv").read_text() == "fruit,count\nApple,3\n"


@pytest.mark.once
def test_the_list_box_prints_its_order_after_a_drop_and_after_an_undo(desktop):
    app = open_program(desktop, "fruit_box.py")
    drag_row(desktop, app, "Apple", onto="Plum")
    wait_for(app.program.output, "['Pear', 'Plum', 'Apple']\n")
    desktop.press("ctrl+z")
    wait_for(app.program.output, "['Pear', 'Plum', 'Apple']\n['Apple', 'Pear', 'Plum']\n")


@pytest.mark.once
def test_the_list_view_reorders(desktop):
    app = open_program(desktop, "fruit_view.js")
    drag_row(desktop, app, "Apple", onto="Plum")
    wait_for(lambda: labels_from_top(app), ["Pear", "Plum", "Apple"])


@pytest.mark.once
def test_the_move_handler_changes_the_apps_own_data(desktop):
    app = open_program(desktop, "tasks.py")
    drag_row(desktop, app, "Sweep", onto="Shop")
    wait_for(app.program.output, "['Cook', 'Shop', 'Sweep']\n")
    wait_for(lambda: labels_from_top(app), ["Cook", "Shop", "Sweep"])


@pytest.mark.once
@pytest.mark.parametrize("command", COMMANDS.splitlines(), ids=lambda command: command.split()[0])
def test_each_command_opens_its_example(desktop, command):
    """test_gobject.py drags in these examples. The home stands in for the checkout, so that nothing is built there."""
    shutil.copytree(EXAMPLES, desktop.home / "Examples/GObject")
    (desktop.home / ".build").mkdir()
    (desktop.home / ".build/gobject").symlink_to(GOBJECT)
    # The first python3 on the path may not have GTK's bindings.
    env = {"PATH": f"{Path(PYTHON).parent}:{os.environ['PATH']}"}
    *build_steps, run_step = command.split(" && ")
    for step in build_steps:
        subprocess.run(["sh", "-c", EXPORTS + step], env=env, cwd=desktop.home, check=True)
    # The rig finds a window by its process, so the example takes the shell's place.
    app = desktop.open(["sh", "-c", f"{EXPORTS}exec {run_step}"], env=env, cwd=desktop.home)
    wait_for(lambda: labels_from_top(app), ["Apple", "Pear", "Plum", "Drag me out"])
