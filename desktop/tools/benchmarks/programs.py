"""What a program costs to start, and to leave running."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator
from pathlib import Path

from rig.programs import TOTE, Program
from rig.shelves import DockedShelf
from rig.x11 import X11Desktop

from tools.benchmarks.figures import Row, bound, ratio
from tools.benchmarks.probes import BASELINE, launch_times


def start_up(desktop: X11Desktop) -> Iterator[Row]:
    file = desktop.root / "notes.txt"
    file.touch()
    ours, bare = launch_times(desktop, [[TOTE, "drag", file], [BASELINE, "window"]], 41)
    yield ratio("Starting `tote drag FILE`", ours, "A bare GTK window", bare, 1.1)


def idle(desktop: X11Desktop) -> Iterator[Row]:
    file = desktop.root / "notes.txt"
    file.touch()
    commands = (["gallery"], ["shelf"], ["tour"], ["drop"], ["drag", str(file)])
    programs = [desktop.tote(*arguments).program for arguments in commands]
    programs.append(DockedShelf(desktop, XDG_DATA_HOME=str(desktop.root / "hidden")).program)
    time.sleep(20)  # Spare worker threads end first.
    busiest = []
    for _ in range(3):
        before = [_sleeps(program) for program in programs]
        time.sleep(10)
        busiest.append(max(_sleeps(program) - count for program, count in zip(programs, before, strict=True)))
    yield bound("Wake-ups in 10 idle seconds, of the busiest of six programs", busiest, 20)


def _sleeps(program: Program) -> int:
    statuses = "".join(status.read_text() for status in Path(f"/proc/{program.pid}/task").glob("*/status"))
    return sum(map(int, re.findall(r"^voluntary_ctxt_switches:\s+(\d+)", statuses, re.M)))
