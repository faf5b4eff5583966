"""Lists the public symbols that have no doc comment. Usage: undocumented.py SYMBOL_GRAPH…"""

from __future__ import annotations

import json
import sys
from pathlib import Path


def undocumented(graph_file: Path) -> list[str]:
    graph = json.loads(graph_file.read_text())
    # These take the comment of the requirement or the method that they stand for.
    inheriting = {
        link["source"]
        for link in graph["relationships"]
        if "sourceOrigin" in link or link["kind"] in ("overrides", "defaultImplementationOf")
    }
    return [
        ".".join(symbol["pathComponents"])
        for symbol in graph["symbols"]
        if "location" in symbol
        and "docComment" not in symbol
        and symbol["identifier"]["precise"] not in inheriting
        and symbol["kind"]["identifier"] != "swift.extension"
    ]


if __name__ == "__main__":
    names = sorted({name for argument in sys.argv[1:] for name in undocumented(Path(argument))})
    sys.exit("No doc comment:\n" + "\n".join(names) if names else 0)
