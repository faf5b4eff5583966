"""Drags that need user namespaces, FUSE, GVfs or a mail program: `make interop` runs them."""

import subprocess
from email.message import EmailMessage
from pathlib import Path

import pytest
from rig.apps import PACE, RIGHT, FileManager, script, start_gvfs, thunderbird, wait_until_drawn
from rig.portal import document_portal
from rig.programs import TOTE, wait_until

pytestmark = pytest.mark.slow


def sandboxed(desktop, name, *arguments, shared=(), **options):
    """Runs tote as Flatpak would: it sees the system, a home of its own and what the portal grants it."""
    app, run = f"org.tote.{name}", Path(desktop.env["XDG_RUNTIME_DIR"])
    wait_until((run / "doc/by-app").exists, "the portal's file system")
    (home := desktop.home / ".var/app" / app).mkdir(parents=True)
    (info := desktop.home / f"{app}.info").write_text(f"[Application]\nname={app}\n[Instance]\ninstance-id=1\n")
    words = ["bwrap", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--ro-bind", info, "/.flatpak-info"]
    for path in ("/usr", "/etc", "/lib", "/lib64", "/var/cache/fontconfig", "/tmp/.X11-unix", TOTE, *shared):
        words += ["--ro-bind-try", path, path]
    for path in (home, *(entry for entry in run.iterdir() if entry.is_socket())):
        words += ["--bind", path, path]
    words += ["--bind", run / "doc/by-app" / app, run / "doc", "--setenv", "HOME", home, "--chdir", home]
    return desktop.open([*words, TOTE, *arguments], **options)


def as_seen_by(app, path):
    """A path in the program's sandbox."""
    pid = Path(f"/proc/{app.program.pid}/task/{app.program.pid}/children").read_text().split()[0]
    return Path(f"/proc/{pid}/root{path}")


def test_a_file_crosses_from_one_sandbox_to_another(desktop):
    (file := desktop.home / "é secret.txt").write_text("for your eyes")
    with document_portal(desktop):
        source = sandboxed(desktop, "Source", "drag", file, shared=[file])
        target = sandboxed(desktop, "Target", "drop", "--json", at=RIGHT)
        assert not as_seen_by(target, file).exists()
        desktop.drag(source.at(), target.at())
        item = target.program.records(1)[0]
        assert item["name"] == file.name and as_seen_by(target, item["path"]).read_text() == "for your eyes"


def test_a_file_from_a_stock_gtk_app_enters_a_sandbox(desktop):
    (file := desktop.home / "é secret.txt").write_text("for your eyes")
    with document_portal(desktop):
        source = script(desktop, "gtk", "file", file)
        target = sandboxed(desktop, "Target", "drop", "--json")
        desktop.drag(source.at(), target.at())
        assert as_seen_by(target, target.program.records(1)[0]["path"]).read_text() == "for your eyes"


def test_a_file_from_outside_is_read_in_a_sandbox(desktop):
    (file := desktop.home / "é secret.txt").write_text("for your eyes")
    with document_portal(desktop):
        source = desktop.tote("drag", "-x", file)
        target = sandboxed(desktop, "Target", "drop", "--json", at=RIGHT)
        desktop.drag(source.at(), target.at())
        assert source.program.status() == 0
        assert as_seen_by(target, target.program.records(1)[0]["path"]).read_text() == "for your eyes"


def test_a_file_made_in_a_sandbox_reaches_an_app_outside(desktop):
    (file := desktop.home / "piped").write_text("made inside")
    with document_portal(desktop), file.open() as piped:
        source = sandboxed(desktop, "Source", "drag", "--pipe", "note.txt", stdin=piped)
        target = script(desktop, "qt")
        desktop.drag(source.at(), target.at())
        assert Path(target.program.records(1)[0]["urls"][0]).read_text() == "made inside"


@pytest.mark.once
def test_a_file_that_only_gvfs_can_read_arrives(desktop):
    (file := desktop.home / "thrown away.txt").write_text("still here")
    env = start_gvfs(desktop)
    subprocess.run(["gio", "trash", file], env=desktop.env, check=True)
    target = desktop.tote("drop", "--json", "--save", desktop.home / "out", env=env)
    desktop.drag(script(desktop, "gtk", "offer", "text/uri-list", "trash:///thrown%20away.txt\r\n").at(), target.at())
    assert target.program.records(1)[0]["path"] == str(desktop.home / "out" / file.name)
    assert (desktop.home / "out" / file.name).read_text() == "still here"


@pytest.mark.only_on("x11")
def test_a_folder_in_the_trash_arrives_from_nautilus(desktop):
    (folder := desktop.home / "old.things").mkdir()
    (folder / "a.txt").write_text("still here")
    env = start_gvfs(desktop)
    subprocess.run(["gio", "trash", folder], env=desktop.env, check=True)
    target = desktop.tote("drop", "--json", "--save", desktop.home / "out", env=env)
    trash = FileManager(desktop.open(["nautilus", "trash:///"], RIGHT, env=env), folder, "nautilus")
    wait_until_drawn(trash.app)
    desktop.drag(trash.select_all(), target.at(), PACE)
    assert target.program.records(1)[0].get("path") == str(desktop.home / "out/old.things")
    assert (desktop.home / "out/old.things/a.txt").read_text() == "still here"


@pytest.mark.only_on("x11")
def test_an_attachment_from_thunderbird_is_a_copy_that_stays(desktop):
    mail = EmailMessage()
    mail.set_content("See the attachment.")
    mail.add_attachment(b"to pay", maintype="application", subtype="pdf", filename="bill é.pdf")
    (file := desktop.home / "mail.eml").write_bytes(bytes(mail))
    source = thunderbird(desktop, file)
    attachment = source.frame.x + 165, source.frame.y + source.frame.height - 39
    target = desktop.tote("drop", "--json", "--save", desktop.home / "out", at=RIGHT)
    desktop.drag(attachment, target.at(), PACE)
    item = target.program.records(1)[0]
    source.program.stop()
    assert item.get("path") == str(desktop.home / "out/bill é.pdf"), item
    assert Path(item["path"]).read_text() == "to pay"
