"""Old and slow peers on X11."""

import signal

import pytest
from rig.apps import RIGHT, fixture, script

pytestmark = pytest.mark.only_on("x11")

LEFT = (20, 40)
DELIVERED = [{"ended": "copy"}, {"transferred": True}]


@pytest.mark.parametrize("version", ["3", "4", "5"])
def test_each_version_takes_and_gives(desktop, version):
    source, target = desktop.tote("drag", "-x", "-A", "--text", "wörd"), script(desktop, "xdnd", version, "take")
    desktop.drag(source.at(), target.at())
    assert target.program.records(1) == [{"text": "wörd"}] and source.program.status() == 0
    target, source = desktop.tote("drop"), script(desktop, "xdnd", version, "give", "wörd", at=(500, 40))
    desktop.drag(source.at(), target.at())
    assert source.program.records(1) == [{"finished": True}]
    target.program.expect("^wörd$")


@pytest.mark.parametrize(("version", "is_success"), [("4", True), ("5", False)])
def test_only_version_5_can_say_that_a_drop_failed(desktop, version, is_success):
    source, target = fixture(desktop, "source", "text", at=LEFT), script(desktop, "xdnd", version, "fail")
    desktop.drag(source.at(), target.at())
    desktop.drag(source.at(), (800, 600))
    source.program.expect("cancel")
    assert ({"transferred": True} in source.program.records()) == is_success


def test_a_drag_let_go_over_a_busy_receiver_is_delivered_when_it_answers(desktop):
    source, target = fixture(desktop, "source", "text", at=LEFT), script(desktop, "xdnd", "5", "take-when-woken")
    for count in (1, 2):
        desktop.drag(source.at(), target.at())
        desktop.glide(source.at())
        desktop.pause(1)
        assert source.program.records() == DELIVERED * (count - 1)
        target.program.process.send_signal(signal.SIGUSR1)
        assert target.program.records(count)[-1] == {"text": "text"}
        assert source.program.records(2 * count) == DELIVERED * count


def test_a_receiver_that_never_answers_holds_up_nothing(desktop):
    source, frozen = fixture(desktop, "source", "text", at=LEFT), script(desktop, "xdnd", "5", "take-when-woken")
    other = desktop.tote("drop", at=(500, 400))
    desktop.drag(source.at(), frozen.at())
    desktop.drag(script(desktop, "qt", "text", "next", at=(500, 40)).at(), other.at())
    other.program.expect("next")
    desktop.activate(other.program)
    desktop.press("esc")
    assert other.program.status() == 0
    assert source.program.records(1, 30) == [{"ended": "cancel"}]


def test_a_receiver_that_refuses_cancels_the_drag(desktop):
    source, target = fixture(desktop, "source", "text", at=LEFT), script(desktop, "xdnd", "5", "refuse")
    desktop.drag(source.at(), target.at())
    assert source.program.records(1) == [{"ended": "cancel"}] and target.program.output() == ""


def test_a_drag_that_is_let_go_as_it_arrives_is_delivered(desktop):
    source, target = fixture(desktop, "source", "text", at=LEFT), script(desktop, "qt")
    desktop.pick_up(source.at())
    desktop.hover((800, 500))
    desktop.run("xdotool", "mousemove", *map(round, target.at()), "mouseup", 1)
    assert target.program.records(1)[0]["text"] == "text" and source.program.records(2) == DELIVERED


def test_a_receiver_that_has_grown_takes_a_drop_on_its_new_part(desktop):
    (file := desktop.home / "a.txt").write_text("x")
    target, source = desktop.tote("drop", "--json", "--resizable"), desktop.tote("drag", file, at=RIGHT)
    desktop.drag(source.at(), target.at())
    target.program.records(1)
    desktop.resize(target.program, 1000, 600)
    desktop.drag(source.at(), target.at(0.95, 0.9))
    assert len(target.program.records(2)) == 2


@pytest.mark.only_on("mutter")
def test_a_drag_from_xwayland_enters_no_window_that_takes_no_drops(desktop):
    """Mutter has such a window, and takes an enter there for a Wayland app, which it may then end."""
    source = fixture(desktop, "source", "text", at=LEFT, env=desktop.xwayland)
    bystander = desktop.open(["stdbuf", "-oL", "xev", "-event", "expose"], (500, 40), env=desktop.xwayland)
    target = script(desktop, "qt")
    for count in (1, 2, 3):
        desktop.pick_up(source.at())
        desktop.hover(bystander.at())
        desktop.hover(target.at())
        desktop.button(False)
        assert target.program.records(count)[-1]["text"] == "text"
        assert "Xdnd" not in bystander.program.output()
