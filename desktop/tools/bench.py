"""Measures release builds beside their peers, and prints a table of ratios. Usage: bench.py [NAME…]"""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median

from PIL import Image
from rig.accessibility import App
from rig.apps import RIGHT, fixture
from rig.desktop import Desktop
from rig.guests import LIBRARY_ENV, compile_c
from rig.pictures import landscape
from rig.programs import BUILD, ROOT, TOTE, Program, wait_until
from rig.shelves import DockedShelf
from rig.wayland import WestonDesktop
from rig.x11 import X11Desktop
from Xlib import X
from Xlib.display import Display

from tools import gallery_scale, shelf_scale

BASELINE = BUILD / "baseline"
QUIET = {"GTK_A11Y": "none", **LIBRARY_ENV}
FRAME = 1 / 60
Row = tuple[str, str, str, str, str]


def ratio(work: str, ours: float, peer: float, limit: float) -> Row:
    def shown(seconds: float) -> str:
        return (
            f"{seconds * 1e6:.1f} µs"
            if seconds < 1e-3
            else f"{seconds * 1e3:.1f} ms"
            if seconds < 1
            else f"{seconds:.2f} s"
        )

    return (
        work,
        shown(ours),
        shown(peer),
        f"{ours / peer:.2f}",
        f"{limit}, {'met' if ours / peer <= limit else 'missed'}",
    )


def bound(work: str, value: float, limit: float, unit: str) -> Row:
    figure, goal = (f"{number:.0f} {unit}".strip() for number in (value, limit))
    return work, figure, "", "", f"{goal}, {'met' if value <= limit else 'missed'}"


def time_to_window(desktop: X11Desktop, commands: Sequence[Sequence[str | Path]], runs: int) -> list[float]:
    """The commands take turns, so that a busy moment hits them alike."""
    display = Display(desktop.env["DISPLAY"])
    display.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(runs + 1):
        for command, found in zip(commands, times, strict=True):
            display.sync()
            while display.pending_events():
                display.next_event()
            start, program = time.monotonic(), desktop.launch(command, QUIET)
            while display.next_event().type != X.MapNotify:
                pass
            found.append(time.monotonic() - start)
            program.kill()
            time.sleep(0.1)
    return [median(found[1:]) for found in times]


def start_up(desktop: X11Desktop) -> Iterator[Row]:
    (file := desktop.root / "notes.txt").touch()
    ours, bare = time_to_window(desktop, [[TOTE, "drag", file], [BASELINE, "window"]], 21)
    yield ratio("`tote drag FILE` to its window, to a bare GTK window", ours, bare, 1.3)


def scrolling(desktop: X11Desktop) -> Iterator[Row]:
    ours, peer = [], []
    for _ in range(7):
        table = fixture(desktop, "scroll-bench", env=QUIET)
        desktop.pick_up(table.at(0.5, 0.3))
        desktop.hover(table.at(0.5, 0.99))
        record = table.program.records(1)[0]
        desktop.button(False)
        table.program.stop()
        ours.append(record["seconds"])
        peer.append(desktop.launch([BASELINE, "scroll", str(record["step"])], QUIET).records(1)[0]["seconds"])
    yield ratio("A frame of auto-scroll with a gap, to `GtkListView` scrolling", median(ours), median(peer), 0.7)


def stock_list(x11: X11Desktop) -> Iterator[Row]:
    source = ROOT / "desktop/baselines/list_view.c"
    plain, reordering = compile_c(source, BUILD / "plain-list"), compile_c(source, BUILD / "tote-list", "-DWITH_TOTE")
    with_tote, without = time_to_window(x11, [[reordering, "window"], [plain, "window"]], 41)
    yield bound("What libtote adds to a C program's time to its window", (with_tote - without) * 1000, 10, "ms")
    ours, peer = [], []
    # On X11, cairo maps new shared memory for each plain frame but not while a preview shows, which would flatter us.
    with WestonDesktop() as desktop:
        for _ in range(7):
            app = desktop.open([reordering, "scroll"], env=QUIET)
            desktop.pick_up(app.at(0.5, 0.3))
            desktop.hover(app.at(0.5, 0.99))
            record = app.program.records(1)[0]
            desktop.button(False)
            ours.append(record["seconds"])
            # Rows that pass under a pointer would light up, which costs the peer time.
            desktop.move(1990, 770)
            replay = desktop.launch([plain, "scroll", *map(str, record["steps"])], QUIET)
            peer.append(replay.records(1)[0]["seconds"])
    work = "A frame of auto-scroll with a gap in a `GtkListView` of 100,000 rows, to that view scrolling"
    yield ratio(work, median(ours), median(peer), 1.2)


def engine(desktop: X11Desktop) -> Iterator[Row]:
    times = desktop.launch([BUILD / "tote-fixture", "engine-bench"], QUIET).records(1, 300)[0]
    yield ratio(
        "A move over a million rows, to 1,000", times["move over 1000000 rows"], times["move over 1000 rows"], 1.5
    )
    yield ratio(
        "A move among 10,000 targets, to 100", times["move among 10000 targets"], times["move among 100 targets"], 1.5
    )
    yield ratio("Lifting 10,000 rows, to a frame", times["lift 10000"], FRAME, 3)


def long_lists(desktop: X11Desktop) -> Iterator[Row]:
    figures = desktop.launch([BUILD / "tote-fixture", "tree-bench"], QUIET).records(1, 300)[0]
    for key, things in (("self-sizing", "self-sizing rows"), ("outline", "nodes of an outline")):
        large, small = (figures[f"{key} move {count}"] for count in (1_000_000, 1000))
        yield ratio(f"A move over a million {things}, to 1,000", large, small, 1.5)
        yield ratio("A drop there, to a frame", figures[f"{key} drop 1000000"], FRAME, 3)
        yield bound("Cells alive there, after scrolling and a reorder", figures[f"{key} cells 1000000"], 40, "")


def changes(desktop: X11Desktop) -> Iterator[Row]:
    times = desktop.launch([BUILD / "tote-fixture", "change-bench"], QUIET).records(1, 300)[0]
    for key, work in (
        ("commit in columns", "A placeholder's commit"),
        ("insertion in flow", "One inserted tile"),
        ("insertion at the start of columns", "One tile inserted far above the view,"),
        ("insertion in a reorderable grid", "One tile inserted in a `ReorderableGrid`,"),
    ):
        yield ratio(f"{work} among a million, to 1,000", times[f"{key} 1000000"], times[f"{key} 1000"], 3)


def timed_drops(desktop: Desktop, pairs: Sequence[tuple[App, App]], size: int, runs: int) -> list[float]:
    """The best time of each pair of source and sink. They take turns."""
    for run in range(1, runs + 1):
        for source, sink in pairs:
            desktop.drag(source.at(), sink.at(), 0.04)
            assert sink.program.records(run, 120)[-1]["bytes"] == size
            time.sleep(0.6)
    return [min(record["seconds"] for record in sink.program.records()) for _, sink in pairs]


def transfer(x11: X11Desktop) -> Iterator[Row]:
    with WestonDesktop() as wayland:
        for name, desktop in (("X11", x11), ("Wayland", wayland)):
            pairs = [
                (fixture(desktop, "source", "bytes", "200", at=(20, 40)), fixture(desktop, "sink", at=(500, 40))),
                (desktop.open([BASELINE, "send", "200"], (1000, 40)), desktop.open([BASELINE, "receive"], (1500, 40))),
            ]
            ours, peer = timed_drops(desktop, pairs, 200 << 20, 9)
            yield ratio(f"200 MB on {name}, to GDK alone", ours, peer, 1)


def large_file(desktop: X11Desktop) -> Iterator[Row]:
    with (file := desktop.root / "large.bin").open("wb") as out:
        out.writelines([os.urandom(1 << 20)] * 2048)
    os.sync()
    source, sink = desktop.tote("drag", file), fixture(desktop, "sink", "file")
    before = [app.program.memory() for app in (source, sink)]

    def copy() -> float:
        start = time.monotonic()
        subprocess.run(["cp", file, desktop.root / "copy.bin"], check=True)
        seconds = time.monotonic() - start
        (desktop.root / "copy.bin").unlink()
        return seconds

    ours, copies = [], []
    for run in range(1, 12):
        desktop.pick_up(source.at())
        desktop.hover(sink.at())
        # Each copy follows another at once: a virtual machine is slow to get back the memory that lay unused.
        copy()
        desktop.button(False)
        record = sink.program.records(run, 120)[-1]
        assert record["bytes"] == 2 << 30
        ours.append(record["seconds"])
        copies.append(copy())
    yield ratio("A 2 GB file between two Tote apps, to `cp`", min(ours), min(copies), 1.2)
    yield bound(
        "Memory that this adds",
        max(app.program.memory() - start for app, start in zip((source, sink), before, strict=True)),
        32,
        "MB",
    )


def count_in(folder: Path, pattern: str) -> Callable[[], bool]:
    return lambda: len(list(folder.glob(pattern))) >= 60


def photos(desktop: X11Desktop) -> Iterator[Row]:
    folder = desktop.root / "photos"
    scene = Image.open(landscape(folder / "0.jpg", 5)).resize((4000, 3000))
    Image.blend(scene, Image.effect_noise((4000, 3000), 40).convert("RGB"), 0.1).save(folder / "0.jpg", quality=88)
    for index in range(1, 60):
        shutil.copy(folder / "0.jpg", folder / f"{index}.jpg")
    os.sync()
    gallery = desktop.tote("gallery", desktop.root / "Photos.gallery")
    window = gallery.root.children()[0]
    desktop.drag(desktop.tote("drag", "-A", *folder.iterdir(), at=RIGHT).at(), gallery.at(0.6, 0.5))
    start, stall, is_done = time.monotonic(), 0.0, count_in(desktop.home / ".cache/tote/thumbnails-1", "[!.]*")
    while not is_done():
        asked = time.monotonic()
        assert window.role
        stall = max(stall, time.monotonic() - asked)
        time.sleep(0.01)
    ours = time.monotonic() - start
    gallery.program.stop()
    start, viewer = time.monotonic(), desktop.launch(["gthumb", folder])
    wait_until(lambda: desktop.geometry(viewer), "gThumb")
    desktop.run("xdotool", "windowsize", desktop.window(viewer), 2000, 780)
    wait_until(count_in(desktop.home / ".cache/thumbnails", "*/*.png"), "gThumb's thumbnails", 120)
    yield ratio("60 photos of 12 megapixels to the last thumbnail, to gThumb", ours, time.monotonic() - start, 0.6)
    yield bound("The longest wait for the main thread meanwhile", stall * 1000, 2000 * FRAME, "ms")


def large_gallery(desktop: X11Desktop) -> Iterator[Row]:
    picture, folders = (
        landscape(desktop.root / "one.jpg", 0, 900),
        [desktop.root / f"{count}.gallery" for count in (10000, 100)],
    )
    for folder in folders:
        (folder / "images").mkdir(parents=True)
        images = [
            {"url": f"https://example.com/{index}.jpg", "aspectRatio": 1.5, "file": f"images/{index}.jpg"}
            for index in range(int(folder.stem))
        ]
        for image in images:
            os.link(picture, folder / str(image["file"]))
        (folder / "gallery.json").write_text(json.dumps({"version": 1, "images": images}))
    large, small = time_to_window(desktop, [[TOTE, "gallery", folder] for folder in folders], 7)
    yield ratio("Opening 10,000 pictures, to 100", large, small, 1.5)
    gallery = desktop.tote("gallery", folders[0])
    tiles = gallery.find("Pictures", "list")
    desktop.move(*gallery.at(0.6, 0.5))
    while "9999.jpg" not in tiles.names():
        desktop.run("xdotool", "click", "--repeat", 400, "--delay", 3, 5)
    yield bound("Peak memory after scrolling through them", gallery.program.memory(), 250, "MB")


def huge_gallery(desktop: X11Desktop) -> Iterator[Row]:
    runs = {}
    for count, repeats in ((1000, 5), (10_000, 3), (100_000, 1)):
        pictures = desktop.root / f"{count}/pictures"
        gallery_scale.make_pictures(pictures, count)
        folders = [desktop.root / f"{count}/{run}.gallery" for run in range(repeats)]
        runs[count] = [gallery_scale.import_folder(desktop, pictures, folder) for folder in folders]
    cost = {count: median(run.processor_time for run in found) for count, found in runs.items()}
    yield ratio("Processor time to import 10,000 pictures, to 1,000", cost[10_000], cost[1000], 12)
    yield ratio("The same for 100,000, to 10,000", cost[100_000], cost[10_000], 12)
    longest_wait = max(run.longest_wait for found in runs.values() for run in found)
    yield bound("The longest wait for the main thread in any of those imports", longest_wait * 1000, 50, "ms")
    times = gallery_scale.search_times(desktop, desktop.tote("gallery", folders[0]))
    yield bound("The slowest of 15 keys of a search among 100,000", max(times) * 1000, 100, "ms")


def huge_shelf(desktop: X11Desktop) -> Iterator[Row]:
    # Files in a temporary folder would be copied as well.
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        files = shelf_scale.make_files(Path(folder), 100_000)
        runs = {
            count: [shelf_scale.measure(desktop, files[:count]) for _ in range(repeats)]
            for count, repeats in ((1000, 5), (10_000, 3), (100_000, 3))
        }
    for step, work in (
        ("add", "`tote shelf add` of 10,000 files"),
        ("list", "`tote shelf list --json` of 10,000"),
        ("open", "Opening a shelf of 10,000"),
        ("drop", "A drop of 10,000 files on the shelf"),
    ):
        cost = {count: median(run.seconds[step] for run in found) for count, found in runs.items()}
        yield ratio(f"{work}, to 1,000", cost[10_000], cost[1000], 12)
        yield ratio("The same for 100,000, to 10,000", cost[100_000], cost[10_000], 12)
    for step, work in (
        ("add", "while a script adds 100,000"),
        ("drop", "in a drop of 100,000"),
        ("edit", "in a search, a removal and its undo among them"),
        ("lift", "as they are all lifted"),
    ):
        wait = median(run.longest_waits[step] for run in runs[100_000])
        yield bound(f"The shelf's longest wait {work}", wait * 1000, 250, "ms")


def idle(desktop: X11Desktop) -> Iterator[Row]:
    (file := desktop.root / "notes.txt").touch()
    programs = [
        desktop.tote(*arguments).program
        for arguments in (["gallery"], ["shelf"], ["tour"], ["drop"], ["drag", str(file)])
    ]
    programs.append(DockedShelf(desktop, XDG_DATA_HOME=str(desktop.root / "hidden")).program)

    def sleeps(program: Program) -> int:
        statuses = "".join(status.read_text() for status in Path(f"/proc/{program.pid}/task").glob("*/status"))
        return sum(map(int, re.findall(r"^voluntary_ctxt_switches:\s+(\d+)", statuses, re.M)))

    time.sleep(20)  # Spare worker threads end first.
    before = [sleeps(program) for program in programs]
    time.sleep(10)
    most = max(sleeps(program) - count for program, count in zip(programs, before, strict=True))
    yield bound("Wake-ups in 10 idle seconds, of the busiest of six programs", most, 20, "")


def main(chosen: list[str]) -> None:
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "gtk4"], text=True).split()
    subprocess.run(["gcc", "-O2", ROOT / "desktop/baselines/baseline.c", "-o", BASELINE, *flags], check=True)
    print("| work | Tote | peer | ratio | goal: at most |\n|---|---|---|---|---|")
    lists = (scrolling, stock_list, engine, long_lists, changes)
    for bench in (start_up, *lists, transfer, large_file, photos, large_gallery, huge_gallery, huge_shelf, idle):
        if not chosen or bench.__name__ in chosen:
            with X11Desktop() as desktop:
                for row in bench(desktop):
                    print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
