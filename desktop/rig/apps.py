"""Real programs to trade drags with."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from PIL import Image, ImageChops

from rig.accessibility import App, Point
from rig.desktop import Desktop
from rig.pictures import landscape
from rig.programs import BUILD, ROOT, wait_until
from rig.web import Site

PEERS = ROOT / "desktop/peers"
RIGHT = (1090, 40)
PACE = 0.06
TEXT = "Héllo wörld 日本語 and more words"
LINK = "https://example.com/caf%C3%A9?q=1"

_DEAD_PORT = 9
_CHROMIUM = f"""chromium --disable-gpu --no-first-run --test-type --password-store=basic --disable-dev-shm-usage
    --no-sandbox --window-size=640,600 --disable-background-networking --disable-component-update --disable-sync
    --disable-breakpad --disable-domain-reliability --no-pings --metrics-recording-only
    --proxy-server=http://127.0.0.1:{_DEAD_PORT} --proxy-bypass-list=127.0.0.1""".split()  # noqa: SIM905
_FIREFOX_OFF = """browser.aboutwelcome.enabled browser.preonboarding.enabled browser.shell.checkDefaultBrowser
    datareporting.policy.dataSubmissionEnabled network.proxy.failover_direct network.proxy.allow_bypass
    app.update.enabled network.captive-portal-service.enabled network.connectivity-service.enabled
    app.normandy.enabled toolkit.telemetry.enabled datareporting.healthreport.uploadEnabled"""
# Firefox and Thunderbird set variables as they start, while another thread has GIO's messages translated. That reads
# the environment without their lock, and now and then crashes them. In the C locale, glibc does not read it.
_UNTRANSLATED = {"LC_MESSAGES": "C"}


def fixture(desktop: Desktop, *arguments: str, at: tuple[int, int] = RIGHT, **options: Any) -> App:
    return desktop.open([BUILD / "tote-fixture", *arguments], at, **options)


def script(desktop: Desktop, name: str, *arguments: str | Path, at: tuple[int, int] = RIGHT) -> App:
    """`name` is "qt", "gtk", "gtk3" or "xdnd"."""
    return desktop.open([sys.executable, PEERS / f"{name}_peer.py", *arguments], at, env={"GTK_A11Y": "none"})


def start_gvfs(desktop: Desktop) -> dict[str, str]:
    """Returns the environment in which a program reads other schemes than `file:` through it."""
    env = {"GIO_USE_VFS": "gvfs"}
    desktop.launch(["/usr/libexec/gvfsd", "--no-fuse"], env)
    desktop.wait_for_name("org.gtk.vfs.Daemon")
    return env


def mount_archive(desktop: Desktop, archive: Path, env: dict[str, str]) -> str:
    """Returns the URI under which GVfs shows its entries. `env` is from `start_gvfs`."""
    uri = "archive://" + quote(quote(archive.as_uri(), safe=""), safe="")
    subprocess.run(["gio", "mount", uri], env={**desktop.env, **env}, check=True, timeout=30)
    return uri


def wait_until_drawn(app: App) -> None:
    """Wait until a window that has no accessible tree shows something, and has stopped changing."""

    def picture() -> Image.Image:
        x, y, width, height = app.frame
        return app.desktop.picture().convert("L").crop((x, y, x + width, y + height))

    def is_steady() -> bool:
        before = picture()
        time.sleep(0.4)
        changed = ImageChops.difference(before, picture()).getbbox()
        # A text caret may blink.
        return len(before.getcolors() or []) > 16 and (changed is None or changed[2] - changed[0] < 4)

    wait_until(is_steady, "the window to be drawn", 60)


@dataclass
class Browser:
    """A page with a picture, a link and some text to drag, and room for drops."""

    app: App
    site: Site
    picture_file: Path

    def source(self, kind: str) -> Point:
        return self.app.at({"picture": 0.17, "link": 0.48, "text": 0.78}[kind], 0.38)

    @property
    def target(self) -> Point:
        return self.app.at(0.5, 0.82)

    @property
    def tab(self) -> Point:
        """Firefox's."""
        return self.app.frame.x + 150, self.app.frame.y + 22


def _keep_offline(profile: Path, more: dict[str, object]) -> None:
    """Writes the settings of a profile of Firefox's or Thunderbird's."""
    proxies = {
        f"network.proxy.{kind}{end}": value
        for kind in ("http", "ssl")
        for end, value in (("", "127.0.0.1"), ("_port", _DEAD_PORT))
    }
    off = dict.fromkeys(_FIREFOX_OFF.split(), False)
    # In a chroot, a bar with this notice would push the page down.
    off["security.sandbox.warn_unprivileged_namespaces"] = False
    settings = {**off, **proxies, "network.proxy.type": 1, "network.dns.disabled": True, **more}
    lines = [f"user_pref({json.dumps(key)}, {json.dumps(value)});\n" for key, value in settings.items()]
    (profile / "user.js").write_text("".join(lines))


def thunderbird(desktop: Desktop, mail: Path) -> App:
    """Shows a mail in a window of its own, which opens at the left."""
    profile = Path(tempfile.mkdtemp(dir=desktop.root))
    quiet = {"mail.shell.checkDefaultClient": False, "mailnews.start_page.enabled": False}
    _keep_offline(profile, {**quiet, "mail.provider.suppress_dialog_on_startup": True})
    argv = ["thunderbird", "--no-remote", "--profile", str(profile), "-file", str(mail)]
    app = desktop.open(argv, RIGHT, env=_UNTRANSLATED, works_in_threads=True)
    wait_until(lambda: app.frame.x < RIGHT[0] // 2, "the mail's window", 60)
    wait_until_drawn(app)
    return app


@contextmanager
def browser(desktop: Desktop, name: str, at: tuple[int, int] = RIGHT) -> Iterator[Browser]:
    """Chromium or Firefox, able to reach nothing but our own server."""
    profile = Path(tempfile.mkdtemp(dir=desktop.root))
    picture = landscape(profile / "hill.png", 0, 240)
    is_x11 = desktop.name == "x11"
    with Site({"/": (PEERS / "page.html").read_bytes(), "/hill.png": picture.read_bytes()}) as site:
        if name == "chromium":
            offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
            argv = [
                *_CHROMIUM,
                offline,
                f"--app={site.url}",
                f"--user-data-dir={profile}",
                f"--ozone-platform={'x11' if is_x11 else 'wayland'}",
            ]
        else:
            _keep_offline(profile, {})
            (profile / "xulstore.json").write_text(
                json.dumps(
                    {
                        "chrome://browser/content/browser.xhtml": {
                            "main-window": {"width": "640", "height": "600", "sizemode": "normal"}
                        }
                    }
                )
            )
            argv = ["firefox-esr", "--no-remote", "--profile", str(profile), site.url]
        env = {"MOZ_ENABLE_WAYLAND": "0" if is_x11 else "1", **_UNTRANSLATED}
        program = desktop.launch(argv, env, works_in_threads=name == "firefox")
        try:
            site.next_report(90)
            desktop.place(program, *at)
            wait_until_drawn(app := App(desktop, program))
            yield Browser(app, site, picture)
        finally:
            program.kill()


@dataclass
class FileManager:
    app: App
    folder: Path
    name: str

    def select_all(self) -> Point:
        """Returns where the first file is."""
        self.app.desktop.click(self.target)
        self.app.desktop.press("ctrl+a")
        self.app.desktop.pause(0.6)  # Or the next press would make a double click.
        x, y = {"thunar": (211, 125), "nautilus": (336, 125), "pcmanfm-qt": (205, 160)}[self.name]
        title_bar = 34 if self.app.desktop.name != "x11" and self.name != "nautilus" else 0
        return self.app.frame.x + x, self.app.frame.y + y + title_bar

    def close(self) -> None:
        self.app.program.kill()

    @property
    def target(self) -> Point:
        return self.app.at(0.7, 0.7)


def file_manager(
    desktop: Desktop, name: str, folder: Path, at: tuple[int, int] = RIGHT, env: dict[str, str] | None = None
) -> FileManager:
    folder.mkdir(parents=True, exist_ok=True)
    app = desktop.open([name, folder], at, env={"GTK_A11Y": "none", **(env or {})})
    wait_until_drawn(app)
    return FileManager(app, folder, name)


def ark(desktop: Desktop, archive: Path) -> App:
    app = desktop.open(["ark", archive], RIGHT)
    wait_until_drawn(app)
    return app


def select_in_ark(app: App, count: int) -> Point:
    """Selects the first entries, and returns where the first is."""
    # Under mutter and weston, Qt draws a title bar of its own.
    top = app.frame.y + {"x11": 62, "kwin": 57, "sway": 57}.get(app.desktop.name, 87)
    rows = [(app.frame.x + 45, top + 16 * index) for index in range(count)]
    app.desktop.click(rows[0])
    with app.desktop.holding("shift"):
        app.desktop.click(rows[-1])
    app.desktop.pause(0.6)
    return rows[0]


_WRITER_SETTINGS = """<?xml version="1.0"?><oor:items xmlns:oor="http://openoffice.org/2001/registry">{}</oor:items>"""
_WRITER_ITEM = '<item oor:path="/org.openoffice.{}"><prop oor:name="{}" oor:op="fuse"><value>{}</value></prop></item>'


def editor(desktop: Desktop, name: str, document: Path, at: tuple[int, int] = RIGHT) -> App:
    """Mousepad, or LibreOffice Writer."""
    if name == "mousepad":
        app = desktop.open([name, "--disable-server", document], at)
    else:
        quiet = [
            ("Office.Common/Misc", "ShowTipOfTheDay", "false"),
            ("Office.Common/Misc", "FirstRun", "false"),
            ("Office.Common/Save/Document", "WarnAlienFormat", "false"),
            ("Setup/Product", "ooSetupLastVersion", "99.0"),
            (
                "Setup/Office/Factories/org.openoffice.Setup:Factory['com.sun.star.text.TextDocument']",
                "ooSetupFactoryWindowAttributes",
                "0,0,860,660;1;0,0,0,0;",
            ),
        ]
        settings = desktop.home / ".config/libreoffice/4/user/registrymodifications.xcu"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(_WRITER_SETTINGS.format("".join(_WRITER_ITEM.format(*item) for item in quiet)))
        argv = [name, "--norestore", "--nologo", "--nolockcheck", "--infilter=Text (encoded):UTF8", str(document)]
        app = desktop.open(argv, at, env={"SAL_USE_VCLPLUGIN": "gtk3"})
        # It goes back to its stored place once it has loaded.
        wait_until_drawn(app)
        desktop.place(app.program, *at)
    wait_until_drawn(app)
    return app


def writer_text(app: App) -> Point:
    return app.at(0.2, 0.5)
