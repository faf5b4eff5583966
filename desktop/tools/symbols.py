"""Cuts symbol graphs down to Tote's own symbols, and fails if one has no doc comment. Usage: symbols.py GRAPH…"""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

Graph = dict[str, Any]
SOURCES = str(Path(__file__).resolve().parents[2] / "Sources")


def own_part(graph: Graph) -> Graph:
    """Tote re-exports Foundation, which brings all of the C library into its graph."""
    symbols = [symbol for symbol in graph["symbols"] if SOURCES in symbol.get("location", {}).get("uri", "")]
    kept = {symbol["identifier"]["precise"] for symbol in symbols}
    return graph | {
        "symbols": symbols,
        "relationships": [link for link in graph["relationships"] if link["source"] in kept],
    }


def undocumented(graph: Graph) -> list[str]:
    # These take the comment of the requirement or the method that they stand for.
    inheriting = {
        link["source"]
        for link in graph["relationships"]
        if "sourceOrigin" in link or link["kind"] in ("overrides", "defaultImplementationOf")
    }
    return [
        ".".join(symbol["pathComponents"])
        for symbol in graph["symbols"]
        if "docComment" not in symbol
        and symbol["identifier"]["precise"] not in inheriting
        and symbol["kind"]["identifier"] != "swift.extension"
    ]


def main(files: list[Path]) -> str | None:
    graphs = {file: own_part(json.loads(file.read_text())) for file in files}
    if not any(graph["symbols"] for graph in graphs.values()):
        return f"No symbol comes from {SOURCES}"
    for file, graph in graphs.items():
        file.write_text(json.dumps(graph))
    names = sorted({name for graph in graphs.values() for name in undocumented(graph)})
    return "No doc comment:\n" + "\n".join(names) if names else None


if __name__ == "__main__":
    sys.exit(main([Path(argument) for argument in sys.argv[1:]]))
