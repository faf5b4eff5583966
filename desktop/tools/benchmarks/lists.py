"""Long lists: scrolling them, dragging in them, and changing them."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from rig.desktop import Desktop
from rig.guests import compile_c
from rig.programs import BUILD, ROOT
from rig.wayland import WestonDesktop
from rig.x11 import X11Desktop

from tools.benchmarks.figures import FRAME, Row, Samples, bound, milliseconds, ratio
from tools.benchmarks.probes import QUIET, Command, launch_times

_FIXTURE = BUILD / "tote-fixture"
_LIST_SOURCE = ROOT / "desktop/baselines/list_view.c"
_SCROLL_RUNS = 5


def scrolling(x11: X11Desktop) -> Iterator[Row]:
    plain = _plain_list()
    # On X11, cairo maps new shared memory for each plain frame but not while a preview shows, which would flatter us.
    with WestonDesktop() as desktop:
        for model, while_it_changes, limit in (("still", "", 0.7), ("changing", ", one changed in each frame", 1)):
            for rows in ("equal", "self-sizing"):
                ours, peer = frame_times(desktop, [_FIXTURE, "scroll-bench", rows, model], [plain, rows, "1000000"])
                work = f"A frame of auto-scroll with a gap, a million {rows} rows{while_it_changes}"
                yield ratio(work, ours, "`GtkListView`", peer, limit)


def stock_list(x11: X11Desktop) -> Iterator[Row]:
    plain = _plain_list()
    reordering = compile_c(_LIST_SOURCE, BUILD / "tote-list", "-DWITH_TOTE")
    with_tote, without = launch_times(x11, [[reordering, "equal", "20"], [plain, "equal", "20"]], 41)
    added = [seconds - median(without) for seconds in with_tote]
    yield bound("What libtote adds to a C program's start", milliseconds(added), 10, "ms")
    with WestonDesktop() as desktop:
        ours, peer = frame_times(desktop, [reordering, "equal", "100000"], [plain, "equal", "100000"])
    work = "A frame of auto-scroll in a `GtkListView` of 100,000 rows that libtote reorders"
    yield ratio(work, ours, "That view alone", peer, 1.2)


def _plain_list() -> Path:
    return compile_c(_LIST_SOURCE, BUILD / "plain-list")


def frame_times(desktop: Desktop, dragged: Command, replaying: Command) -> tuple[Samples, Samples]:
    """A real drag scrolls the first program. The second then repeats its steps and its changes, frame for frame."""
    ours, peer = [], []
    for _ in range(_SCROLL_RUNS):
        app = desktop.open(dragged, env=QUIET)
        desktop.pick_up(app.at(0.5, 0.3))
        # The frame includes the shadow, so this is just inside the lower edge.
        desktop.hover(app.at(0.5, 0.975))
        record = app.program.records(1, 60)[0]
        desktop.button(False)
        app.program.stop()
        ours.append(record["seconds"])
        # Rows that pass under a pointer would light up, which costs the peer time.
        desktop.move(1990, 770)
        script = [",".join(map(str, record[key])) for key in ("steps", "changes")]
        peer.append(desktop.launch([*replaying, *script], QUIET).records(1, 60)[0]["seconds"])
    return ours, peer


def engine(desktop: X11Desktop) -> Iterator[Row]:
    times = _samples(desktop, "engine-bench")
    large, small = times["move over 1000000 rows"], times["move over 1000 rows"]
    yield ratio("A pointer move over a million rows", large, "1,000 rows", small, 1.5)
    large, small = times["move among 10000 targets"], times["move among 100 targets"]
    yield ratio("A pointer move among 10,000 drop targets", large, "100 targets", small, 1.5)
    yield ratio("Lifting 10,000 rows of a table", times["lift table"], "A frame", [FRAME], 1)
    yield ratio("Lifting 10,000 strings of a `ReorderableList`", times["lift strings"], "A frame", [FRAME], 1)


def long_lists(desktop: X11Desktop) -> Iterator[Row]:
    figures = _samples(desktop, "tree-bench")
    for key, things in (("self-sizing", "self-sizing rows"), ("outline", "nodes of an outline")):
        large, small = figures[f"{key} move 1000000"], figures[f"{key} move 1000"]
        yield ratio(f"A pointer move over a million {things}", large, "1,000 of them", small, 1.5)
        yield ratio("A drop among them", figures[f"{key} drop 1000000"], "A frame", [FRAME], 3)
        yield bound("Cells kept for them, after scrolling and a reorder", figures[f"{key} cells 1000000"], 40)


def changes(desktop: X11Desktop) -> Iterator[Row]:
    times = _samples(desktop, "change-bench")
    for key, work in (
        ("commit in columns", "Replacing a placeholder with its tile"),
        ("insertion in flow", "Inserting a tile"),
        ("insertion at the start of columns", "Inserting a tile far above the view"),
        ("insertion in a reorderable grid", "Inserting a tile in a `ReorderableGrid`"),
    ):
        yield ratio(f"{work}, among a million", times[f"{key} 1000000"], "Among 1,000", times[f"{key} 1000"], 3)


def _samples(desktop: X11Desktop, mode: str) -> dict[str, Any]:
    return desktop.launch([_FIXTURE, mode], QUIET).records(1, 300)[0]
