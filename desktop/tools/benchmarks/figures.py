"""Turns the samples of a benchmark into a row of the table: medians, their spread, and whether the goal is met."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

Samples = Sequence[float]
FRAME = 1 / 60


class Row(NamedTuple):
    work: str
    ours: str
    baseline: str
    theirs: str
    ratio: str
    goal: str


HEADINGS = Row("Work", "Tote", "Baseline", "Its time", "Ratio", "Goal: at most")


def ratio(work: str, ours: Samples, baseline: str, theirs: Samples, limit: float) -> Row:
    """The samples are in seconds, and the ratio is that of their medians."""
    factor = median(ours) / median(theirs)
    goal = f"{limit:g}, {_verdict(factor, limit)}"
    return Row(work, _durations(ours), baseline, _durations(theirs), f"{factor:.2f}", goal)


def bound(work: str, samples: Samples, limit: float, unit: str = "") -> Row:
    goal = f"{limit:g} {unit}".strip()
    return Row(work, _summary(samples, unit, decimals=0), "", "", "", f"{goal}, {_verdict(median(samples), limit)}")


def milliseconds(samples: Samples) -> list[float]:
    return [seconds * 1000 for seconds in samples]


def _verdict(value: float, limit: float) -> str:
    return "met" if value <= limit else "missed"


def _durations(samples: Samples) -> str:
    typical = median(samples)
    if typical >= 1:
        unit, scale = "s", 1
    elif typical >= 1e-3:
        unit, scale = "ms", 1000
    else:
        unit, scale = "µs", 1_000_000
    # Three significant digits.
    decimals = 3 - len(str(int(typical * scale)))
    return _summary([seconds * scale for seconds in samples], unit, max(decimals, 0))


def _summary(samples: Samples, unit: str, decimals: int) -> str:
    """The median, and after it the lowest and the highest sample."""
    middle, lowest, highest = (f"{value:.{decimals}f}" for value in (median(samples), min(samples), max(samples)))
    figure = f"{middle} {unit}".strip()
    return figure if len(samples) == 1 else f"{figure} ({lowest} to {highest})"
