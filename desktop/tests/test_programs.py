"""What ordinary Swift programs do, and what ordinary users set."""

import time
from pathlib import Path

import pytest
from rig.apps import fixture, script
from rig.programs import BUILD, wait_for, wait_until
from rig.shelves import DockedShelf

ASYNC_PROGRAM = BUILD / "tote-async-fixture"


@pytest.mark.once
def test_drops_timers_and_the_run_loop_work_after_an_await(desktop):
    app, source = desktop.open([ASYNC_PROGRAM]), script(desktop, "qt", "text", "hello")
    wait_for(lambda: sorted(app.program.output().splitlines()), ["run loop", "timer"])
    for count in (1, 2):
        desktop.drag(source.at(), app.at())
        wait_for(lambda: app.program.output().count("dropped hello"), count)


@pytest.mark.only_on("x11")
def test_an_asynchronous_main_goes_on_after_its_window_has_closed(desktop):
    app = desktop.open([ASYNC_PROGRAM])
    desktop.press("alt+f4")
    assert app.program.status() == 0 and app.program.output().endswith("drained\nclosed\n")


@pytest.mark.once
@pytest.mark.parametrize("mistake", ["misuse", "assume"])
def test_a_call_from_a_worker_thread_names_its_cause(desktop, mistake):
    # Under another name, since a crash of one of our programs fails any test.
    (link := desktop.home / "careless").symlink_to(ASYNC_PROGRAM)
    app = desktop.open([link, mistake], env={"SWIFT_BACKTRACE": "enable=no"})
    desktop.drag(script(desktop, "qt", "text", "hello").at(), app.at())
    assert app.program.status() != 0 and "was used on a worker thread" in app.program.errors()


def wake_ups(program):
    statuses = [status.read_text() for status in Path(f"/proc/{program.pid}/task").glob("*/status")]
    lines = [line for status in statuses for line in status.splitlines() if line.startswith("voluntary_ctxt")]
    return sum(int(line.split()[1]) for line in lines)


@pytest.mark.once
def test_an_idle_window_wakes_at_most_twice_a_second(desktop):
    commands = (["shelf"], ["gallery"], ["tour", "places"])
    apps = [*(desktop.tote(*command) for command in commands), desktop.tote("drop", at=(1400, 40))]
    # It comes for the drag below, and must fall quiet once it has hidden again.
    apps.insert(0, DockedShelf(desktop, XDG_DATA_HOME=str(desktop.home / "other")))
    # A drop starts the threads of Swift's tasks.
    desktop.drag(script(desktop, "qt", "text", "hello").at(), apps[-1].at())
    apps[-1].program.expect("hello")

    def are_quiet():
        before = [wake_ups(app.program) for app in apps]
        time.sleep(4)
        return all(0 <= wake_ups(app.program) - count <= 8 for app, count in zip(apps, before, strict=True))

    wait_until(are_quiet, "all to fall quiet", 40)


@pytest.mark.only_on("x11")
def test_the_drag_threshold_and_the_long_press_time_are_the_users(desktop):
    settings = "[Settings]\ngtk-dnd-drag-threshold=60\ngtk-long-press-time=100000\n"
    (desktop.home / ".config/gtk-4.0/settings.ini").write_text(settings)
    source = fixture(desktop, "source", "text")
    x, y = source.at(0.3)
    desktop.move(x, y)
    before = desktop.picture()
    desktop.button(True)
    desktop.glide((x + 50, y))
    desktop.pause(1)
    assert desktop.picture() == before
    desktop.glide((x + 70, y))
    desktop.button(False)
    assert source.program.records(1) == [{"ended": "cancel"}]
