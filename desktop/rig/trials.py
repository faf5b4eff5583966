"""One live drag for each kind of data that a real peer offers or takes. The tests and the interop table share them."""

from __future__ import annotations

import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from rig import apps
from rig.accessibility import App, Point
from rig.apps import LINK, PACE, TEXT
from rig.desktop import Desktop
from rig.pictures import landscape
from rig.programs import wait_until
from rig.web import Site

KINDS = ["files", "text", "link", "picture", "promised"]
# The keys are a kind and a direction: "in" is toward Tote.
Trials = dict[tuple[str, str], Callable[[], None]]
Item = dict[str, Any]
WAIT = 12


class Stage:
    """Tote's side of the trials, and the things that are dragged."""

    def __init__(self, desktop: Desktop) -> None:
        self.desktop = desktop
        self.folder = Path(tempfile.mkdtemp(dir=desktop.root))
        self.picture = landscape(self.folder / "picture/hill.png", 0, 240)
        self.files = [self.folder / "files" / name for name in ("a b#1.txt", "é 100%25.txt")]
        self.files[0].parent.mkdir()
        for file in self.files:
            file.write_text(file.name)

    @cached_property
    def receiver(self) -> App:
        """One for all drags: for some seconds after a drag, Chromium does not see new windows."""
        return self.desktop.tote("drop", "--json", "--save", tempfile.mkdtemp(dir=self.folder), at=(500, 40))

    def expected_files(self, kind: str) -> dict[str, int]:
        if kind == "promised":
            return {"Promised é.pdf": len("made on demand")}
        return {file.name: file.stat().st_size for file in (self.files if kind == "files" else [self.picture])}

    def take(self, kind: str, start: Callable[[], Point]) -> list[Item]:
        """Drag from a peer to `tote drop`, and check what arrives."""
        before = len(self.receiver.program.records())
        self.desktop.drag(start(), self.receiver.at(), PACE)
        items = self.receiver.program.records(before + (2 if kind == "files" else 1), WAIT)[before:]
        item = items[0]
        assert "error" not in item, item
        checks: dict[str, Callable[[], bool]] = {
            "files": lambda: sorted(each["path"] for each in items) == sorted(map(str, self.files)),
            "text": lambda: item["text"].strip().startswith(TEXT),
            "link": lambda: item["url"] == LINK,
            "picture": lambda: (
                (item["image"]["width"], item["image"]["height"]) == (240, 160) and Path(item["path"]).exists()
            ),
            "promised": lambda: Path(item["path"]).read_text() == "made on demand",
        }
        assert checks[kind](), items
        return items

    def give(self, kind: str, target: Point, check: Callable[[], object], link: str = LINK) -> None:
        """Drag from Tote to a peer. `check` waits for the result."""
        if kind == "promised":
            source = apps.fixture(self.desktop, "source", "promise", "0.3", at=(20, 40))
        elif kind == "picture":
            with self.picture.open("rb") as pixels:
                source = self.desktop.tote("drag", "-A", "--pipe", "hill.png", stdin=pixels)
        else:
            source = self.desktop.tote(
                "drag", "-A", *{"files": self.files, "text": ["--text", TEXT], "link": [link]}[kind]
            )  # type: ignore[misc]
        try:
            self.desktop.pick_up(source.at(0.5, 0.6), PACE)
            self.desktop.hover(target, PACE)
            self.desktop.button(False)
            assert check()
            assert all(file.exists() for file in self.files), "an original is gone"
        finally:
            source.program.stop()


@contextmanager
def _browser(name: str, stage: Stage) -> Iterator[Trials]:
    with apps.browser(stage.desktop, name) as browser:

        def take(kind: str) -> None:
            stage.desktop.click(browser.target)
            item = stage.take(kind, lambda: browser.source(kind))[0]
            extras: dict[str, Callable[[], bool]] = {
                "picture": lambda: item["image"]["url"].endswith("/hill.png"),
                "link": lambda: item["title"] == "Café link",
                "text": lambda: "wörld</b>" in item["html"],
            }
            assert extras[kind](), item

        def arrived(kind: str) -> bool:
            report = browser.site.next_report(WAIT)
            wanted = {"text": ("text", TEXT), "link": ("url", LINK)}.get(kind)
            assert report[wanted[0]] == wanted[1] if wanted else dict(report["files"]) == stage.expected_files(kind), (
                report
            )
            return True

        yield {(kind, "in"): partial(take, kind) for kind in ("picture", "link", "text")} | {
            (kind, "out"): partial(stage.give, kind, browser.target, partial(arrived, kind)) for kind in KINDS
        }


@contextmanager
def _file_manager(name: str, stage: Stage) -> Iterator[Trials]:
    def take(kind: str) -> None:
        manager = apps.file_manager(stage.desktop, name, (stage.files[0] if kind == "files" else stage.picture).parent)
        try:
            stage.take(kind, manager.select_all)
        finally:
            manager.close()

    def give(kind: str) -> None:
        manager = apps.file_manager(stage.desktop, name, Path(tempfile.mkdtemp(dir=stage.folder)))

        def is_there() -> bool:
            if kind == "text":
                return any(TEXT in file.read_text() for file in manager.folder.iterdir())
            return {file.name: file.stat().st_size for file in manager.folder.iterdir()} == stage.expected_files(kind)

        def check() -> object:
            if name == "pcmanfm-qt":
                time.sleep(1)
                stage.desktop.click((stage.desktop.pointer[0] + 40, stage.desktop.pointer[1] + 14))  # "Copy here"
            return wait_until(is_there, "the file", WAIT)

        try:
            stage.give(kind, manager.target, check)
        finally:
            manager.close()

    def give_link() -> None:
        """Nautilus downloads what a link leads to, through GVfs."""
        folder = Path(tempfile.mkdtemp(dir=stage.folder))
        manager, page = apps.file_manager(stage.desktop, name, folder, env=apps.start_gvfs(stage.desktop)), b"<p>Hello"

        def check() -> object:
            return wait_until(lambda: [file.read_bytes() for file in folder.iterdir()] == [page], "the page", WAIT)

        try:
            with Site({"/page.html": page}) as site:
                stage.give("link", manager.target, check, f"{site.url}/page.html")
        finally:
            manager.close()

    trials: Trials = {(kind, "in"): partial(take, kind) for kind in ("files", "picture")}
    trials |= {(kind, "out"): partial(give, kind) for kind in ("files", "picture", "promised")}
    if name == "nautilus":
        trials |= {("text", "out"): partial(give, "text"), ("link", "out"): give_link}
    yield trials


@contextmanager
def _qt(stage: Stage) -> Iterator[Trials]:
    def take(kind: str) -> None:
        values: dict[str, list[Any]] = {
            "files": stage.files,
            "text": [TEXT],
            "link": [LINK],
            "picture": [stage.picture],
        }
        source = apps.script(stage.desktop, "qt", kind, *values[kind])
        try:
            stage.take(kind, source.at)
            assert source.program.records(1, WAIT)[0]["ended"] != "MoveAction" and stage.files[0].exists()
        finally:
            source.program.stop()

    def give(kind: str) -> None:
        target = apps.script(stage.desktop, "qt")

        def check() -> bool:
            got = target.program.records(1, WAIT)[0]
            if kind in ("text", "link"):
                return bool(got["text"] == TEXT if kind == "text" else got["urls"] == [LINK])
            sizes = {Path(path).name: Path(path).stat().st_size for path in got["urls"]}
            return sizes == stage.expected_files(kind) and (kind != "picture" or got["image"] == [240, 160])

        try:
            stage.give(kind, target.at(), check)
        finally:
            target.program.stop()

    yield {(kind, "in"): partial(take, kind) for kind in KINDS[:4]} | {
        (kind, "out"): partial(give, kind) for kind in KINDS
    }


@contextmanager
def _tote(stage: Stage) -> Iterator[Trials]:
    def cross(kind: str) -> None:
        target = stage.desktop.tote("drop", "--json", "--save", tempfile.mkdtemp(dir=stage.folder), at=apps.RIGHT)

        def check() -> bool:
            items = target.program.records(2 if kind == "files" else 1, WAIT)
            if kind in ("text", "link"):
                return bool(items[0]["text"] == TEXT if kind == "text" else items[0]["url"] == LINK)
            return {
                Path(item["path"]).name: Path(item["path"]).stat().st_size for item in items
            } == stage.expected_files(kind)

        try:
            stage.give(kind, target.at(), check)
        finally:
            target.program.stop()

    yield {(kind, direction): partial(cross, kind) for kind in KINDS for direction in ("in", "out")}


@contextmanager
def _editor(name: str, stage: Stage) -> Iterator[Trials]:
    document = stage.folder / "note.txt"
    document.write_text(f"{TEXT}\n" * 12)
    editor = apps.editor(stage.desktop, name, document)

    def select_all() -> Point:
        stage.desktop.click(editor.at(0.5, 0.8))
        stage.desktop.press("ctrl+a")
        stage.desktop.pause(0.6)
        return editor.at(0.15, 0.35) if name == "mousepad" else apps.writer_text(editor)

    def give(kind: str) -> None:
        before = document.read_text(errors="replace")

        def is_saved() -> bool:
            stage.desktop.click(editor.at(0.5, 0.85))
            stage.desktop.press("ctrl+s")
            time.sleep(0.5)
            return document.read_text(errors="replace").count("wörld") > before.count("wörld")

        stage.desktop.click(editor.at(0.5, 0.85))
        stage.give(kind, editor.at(0.5, 0.8), lambda: wait_until(is_saved, "the text", WAIT))

    try:
        yield {("text", "in"): lambda: stage.take("text", select_all) and None, ("text", "out"): partial(give, "text")}  # type: ignore[dict-item]
    finally:
        editor.program.kill()


@contextmanager
def _archiver(name: str, stage: Stage) -> Iterator[Trials]:
    entry, archive = stage.folder / "entry é.txt", stage.folder / "archive.tar"
    entry.write_text("made on demand")
    with tarfile.open(archive, "w") as tar:
        tar.add(entry, entry.name)
    app: App = stage.desktop.open([name, archive], apps.RIGHT, env={"GTK_A11Y": "none"})
    apps.wait_until_drawn(app)

    def select() -> Point:
        if name == "ark":
            return apps.select_in_ark(app, 1)
        title_bar = 0 if stage.desktop.name == "x11" else 40
        places = {"file-roller": (80, 137), "xarchiver": (260, 150 + title_bar), "engrampa": (90, 140 + title_bar)}
        x, y = places[name]
        point = app.frame.x + x, app.frame.y + y
        stage.desktop.click(point)
        stage.desktop.pause(0.6)
        return point

    def take() -> None:
        assert Path(stage.take("promised", select)[0]["path"]).name == entry.name

    try:
        yield {("promised", "in"): take}
    finally:
        app.program.kill()


PEERS: dict[str, Callable[[Stage], AbstractContextManager[Trials]]] = {
    "Chromium": partial(_browser, "chromium"),
    "Firefox": partial(_browser, "firefox"),
    "Nautilus": partial(_file_manager, "nautilus"),
    "Thunar": partial(_file_manager, "thunar"),
    "PCManFM-Qt": partial(_file_manager, "pcmanfm-qt"),
    "Mousepad": partial(_editor, "mousepad"),
    "LibreOffice": partial(_editor, "soffice"),
    "File Roller": partial(_archiver, "file-roller"),
    "Xarchiver": partial(_archiver, "xarchiver"),
    "Engrampa": partial(_archiver, "engrampa"),
    "Ark": partial(_archiver, "ark"),
    "Qt": _qt,
    "Tote": _tote,
}
