"""Measures release builds beside their peers, and prints a table of ratios. Usage: bench.py [NAME…]"""

from __future__ import annotations

import sys

from rig.guests import compile_c
from rig.programs import ROOT
from rig.x11 import X11Desktop

from tools.benchmarks import gallery, gallery_scale, lists, programs, shelf_scale, transfers
from tools.benchmarks.figures import HEADINGS, Row
from tools.benchmarks.probes import BASELINE

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        programs.start_up,
        lists.scrolling,
        lists.stock_list,
        lists.engine,
        lists.long_lists,
        lists.changes,
        transfers.transfer,
        transfers.large_file,
        gallery.photos,
        gallery.photo_drop,
        gallery.large_gallery,
        gallery_scale.huge_gallery,
        shelf_scale.huge_shelf,
        programs.idle,
    )
}


def print_row(row: Row) -> None:
    print("| " + " | ".join(row) + " |", flush=True)


def main(chosen: list[str]) -> str | None:
    for name in chosen:
        if name not in BENCHMARKS:
            return f"There is no benchmark {name}. There are: {', '.join(BENCHMARKS)}"
    compile_c(ROOT / "desktop/baselines/baseline.c", BASELINE)
    print_row(HEADINGS)
    print("|---" * len(HEADINGS) + "|")
    for name in chosen or BENCHMARKS:
        with X11Desktop() as desktop:
            for row in BENCHMARKS[name](desktop):
                print_row(row)
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
