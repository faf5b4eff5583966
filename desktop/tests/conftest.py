import os
import re
import signal
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import CalledProcessError

import pytest
from rig.desktops import DESKTOPS, FULL_DESKTOPS
from rig.programs import BUILD, ROOT

USUAL_DESKTOPS = ["x11", "weston"]
# Runs every test that can run on this desktop, and there alone.
CHOSEN = os.environ.get("TOTE_DESKTOP")
COMPLAINT = re.compile(
    r"(Gtk|Gdk|Gsk|GLib|GObject|GIO|Adwaita|Tote)-(CRITICAL|WARNING)|Fatal error|Program crashed|AddressSanitizer"
)
OURS = re.compile(rf"^{re.escape(str(BUILD))}/|/bin/tote$|/guest_\w+\.(py|js)$|/fruit(\.\w+)?$")
CRASHES = (signal.SIGSEGV, signal.SIGILL, signal.SIGTRAP, signal.SIGABRT, signal.SIGBUS)
# GTK says these by itself: when a touched widget is hidden under the finger, in its shortcuts window, and of a tooltip
# on sway 1.7.
GTKS_OWN = re.compile("Broken accounting of active state|reported min width -[0-9]|doesn't support moving popups")


def pytest_generate_tests(metafunc):
    if "desktop" in metafunc.fixturenames:
        metafunc.parametrize("desktop", desktops_for(metafunc.definition), indirect=True)


def desktops_for(test):
    if only := test.get_closest_marker("only_on"):
        return only.args
    if test.get_closest_marker("wayland"):
        return [CHOSEN if CHOSEN in FULL_DESKTOPS and CHOSEN != "x11" else "weston"]
    if CHOSEN in FULL_DESKTOPS:
        return [CHOSEN]
    if test.get_closest_marker("core"):
        return FULL_DESKTOPS
    return USUAL_DESKTOPS[:1] if test.get_closest_marker("once") else USUAL_DESKTOPS


def pytest_collection_modifyitems(config, items):
    if CHOSEN is None:
        return
    others = [item for item in items if desktop_of(item) != CHOSEN]
    config.hook.pytest_deselected(items=others)
    items[:] = [item for item in items if item not in others]


def desktop_of(item):
    return item.callspec.params.get("desktop") if hasattr(item, "callspec") else None


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    report = (yield).get_result()
    item.has_failed = getattr(item, "has_failed", False) or report.failed


@pytest.fixture(scope="session")
def running():
    desktops = {}
    yield desktops
    for _, stack in desktops.values():
        stack.close()


@pytest.fixture
def desktop(running, request):
    """A desktop with a fresh home. Afterwards our programs must not have crashed, or drawn a word from GTK."""
    name = request.param
    if name not in running:
        stack = ExitStack()
        running[name] = stack.enter_context(DESKTOPS[name]()), stack
    desktop = running[name][0]
    desktop.use_home(Path(tempfile.mkdtemp(dir=desktop.root)))
    first = len(desktop.programs)
    yield desktop
    programs = desktop.programs[first:]
    desktop.settle()
    ours = [program for program in programs if any(OURS.search(str(word)) for word in program.process.args[:4])]
    errors = "".join(program.errors() for program in ours)
    crashes = [program.stdout.stem for program in ours if -(program.process.poll() or 0) in CRASHES]
    if request.node.has_failed:
        fallen = [program for program in desktop.programs[:first] if -(program.process.poll() or 0) in CRASHES]
        for program in fallen + programs:
            print(f"{program.stdout.stem}: {program.output()[-500:]}{program.errors()[:1500]}")
        (ROOT / ".build/failures").mkdir(parents=True, exist_ok=True)
        # The compositor may be what has failed.
        with suppress(NotImplementedError, CalledProcessError):
            desktop.screenshot(ROOT / ".build/failures" / f"{request.node.name.replace('/', '_')}.png")
    for program in programs:
        program.kill()
    if request.node.has_failed:
        # A key or a finger may still be down.
        running.pop(name)[1].close()
    complaints = [line for line in errors.splitlines() if COMPLAINT.search(line) and not GTKS_OWN.search(line)]
    if name == "kwin" and (known := request.node.get_closest_marker("gtk_says_on_kwin")):
        complaints = [line for line in complaints if known.args[0] not in line]
    assert complaints[:3] == [] and crashes == []
