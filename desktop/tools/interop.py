"""Writes the table of peers from live drags. Usage: interop.py PAGE [PEER…]"""

from __future__ import annotations

import re
import sys
from pathlib import Path

from rig.desktop import Desktop
from rig.programs import ROOT
from rig.trials import KINDS, PEERS, Stage
from rig.wayland import WestonDesktop
from rig.x11 import X11Desktop

# Failures that are the peer's, by the words in the error that show it.
KNOWN = {
    "only by direct save": "It offers its entry only by direct save, which works through a property of an X11 window."
}

Results = dict[tuple[str, str], str | None]


def try_peer(desktop_class: type[Desktop], peer: str) -> Results:
    """None is a pass."""
    results: Results = {}
    with desktop_class() as desktop, PEERS[peer](Stage(desktop)) as trials:
        for (kind, direction), trial in trials.items():
            try:
                trial()
                results[kind, direction] = None
            except (AssertionError, TimeoutError, KeyError, RuntimeError) as error:
                results[kind, direction] = next(
                    (reason for words, reason in KNOWN.items() if words in str(error)), f"Unexplained: {error!r:.200}"
                )
                (ROOT / ".build/failures").mkdir(parents=True, exist_ok=True)
                desktop.screenshot(ROOT / f".build/failures/{desktop.name} {peer} {kind} {direction}.png")
                desktop.press("esc")
            print(desktop.name, peer, kind, direction, results[kind, direction] or "passed", flush=True)
    return results


def table(rows: dict[str, Results]) -> str:
    reasons: list[str] = []

    def cell(results: Results, key: tuple[str, str]) -> str:
        if key not in results:
            return "–"
        if not (reason := results[key]):
            return "✓"
        if reason not in reasons:
            reasons.append(reason)
        return f"✗ ({reasons.index(reason) + 1})"

    keys = [(kind, direction) for kind in KINDS for direction in ("in", "out")]
    lines = ["| peer | " + " | ".join(" ".join(key) for key in keys) + " |", "|---" * (len(keys) + 1) + "|"]
    lines += [f"| {peer} | " + " | ".join(cell(results, key) for key in keys) + " |" for peer, results in rows.items()]
    return "\n".join(
        lines + ([""] if reasons else []) + [f"{number}. {reason}" for number, reason in enumerate(reasons, 1)]
    )


def main(page: Path, chosen: list[str]) -> int:
    servers: dict[str, type[Desktop]] = {"X11": X11Desktop, "Wayland": WestonDesktop}
    tables = "".join(
        f"\n### {name}\n\n{table({peer: try_peer(server, peer) for peer in chosen or PEERS})}\n"
        for name, server in servers.items()
    )
    if not chosen:
        page.write_text(
            re.sub(
                r"(?s)(<!-- table -->\n).*(\n<!-- end -->)",
                lambda match: match[1] + tables + match[2],
                page.read_text(),
            )
        )
    return int("Unexplained" in tables)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
