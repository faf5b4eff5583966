import re
import signal
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from rig.programs import BUILD, ROOT
from rig.wayland import MutterDesktop, WestonDesktop
from rig.x11 import X11Desktop

SERVERS = {"x11": X11Desktop, "wayland": WestonDesktop, "mutter": MutterDesktop}
COMPLAINT = re.compile(
    r"(Gtk|Gdk|Gsk|GLib|GObject|GIO|Adwaita|Tote)-(CRITICAL|WARNING)|Fatal error|Program crashed|AddressSanitizer"
)
OURS = re.compile(f"^{re.escape(str(BUILD))}/|/bin/tote$")
CRASHES = (signal.SIGSEGV, signal.SIGILL, signal.SIGTRAP, signal.SIGABRT, signal.SIGBUS)
# GTK says these by itself: when a touched widget is hidden under the finger, and in its shortcuts window.
GTKS_OWN = re.compile("Broken accounting of active state|reported min width -[23]")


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
def borrow(running, request):
    """Lends a desktop with a fresh home. Afterwards our programs must not have crashed, or drawn a word from GTK."""
    lent = []

    def lend(name):
        if name not in running:
            stack = ExitStack()
            running[name] = stack.enter_context(SERVERS[name]()), stack
        desktop = running[name][0]
        desktop.use_home(Path(tempfile.mkdtemp(dir=desktop.root)))
        lent.append((desktop, len(desktop.programs)))
        return desktop

    yield lend
    for desktop, first in lent:
        programs = desktop.programs[first:]
        desktop.settle()
        ours = [program for program in programs if any(OURS.search(str(word)) for word in program.process.args[:4])]
        errors = "".join(program.errors() for program in ours)
        crashes = [program.stdout.stem for program in ours if -(program.process.poll() or 0) in CRASHES]
        if request.node.has_failed:
            for program in programs:
                print(f"{program.stdout.stem}: {program.output()[-500:]}{program.errors()[:1500]}")
            (ROOT / ".build/failures").mkdir(parents=True, exist_ok=True)
            with suppress(NotImplementedError):
                desktop.screenshot(ROOT / ".build/failures" / f"{request.node.name.replace('/', '_')}.png")
        for program in programs:
            program.kill()
        if request.node.has_failed:
            # A key or a finger may still be down.
            running.pop(desktop.name)[1].close()
        complaints = [line for line in errors.splitlines() if COMPLAINT.search(line) and not GTKS_OWN.search(line)]
        assert complaints[:3] == [] and crashes == []


@pytest.fixture
def x11(borrow):
    return borrow("x11")


@pytest.fixture
def wayland(borrow):
    return borrow("wayland")


@pytest.fixture
def mutter(borrow):
    return borrow("mutter")


@pytest.fixture(params=["x11", "wayland"])
def desktop(borrow, request):
    return borrow(request.param)
