"""Fails if the products' public API is not fully documented. It reads the modules of a finished build.

It leaves each product's symbol graphs in .build/docs/graphs, where scripts/build-docs finds them.
"""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.api import PRODUCTS, ROOT, Build, output
from tools.comments import Graph, comment_faults, inheritors, topic_faults

SOURCES = ROOT / "Sources"
GRAPHS = ROOT / ".build/docs/graphs"
# A product's reference also shows these modules, which it re-exports, so that its comments can link to their types.
INCLUDED = {"Tote": ["ToteLayout", "ToteTransfer"]}


def extract(product: str, flags: list[str]) -> list[Graph]:
    """Writes the product's graphs in place of any earlier ones, and returns them."""
    folder = GRAPHS / product
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    command = ["swift-symbolgraph-extract", "-module-name", product, "-output-dir", str(folder), *flags]
    if included := INCLUDED.get(product):
        command.append("-experimental-allowed-reexported-modules=" + ",".join(included))
    subprocess.run(command, check=True)

    graphs = []
    for file in sorted(folder.glob("*.json")):
        graph = own_part(json.loads(file.read_text()))
        unlink_inherited_comments(graph)
        file.write_text(json.dumps(graph))
        graphs.append(graph)
    return graphs


def own_part(graph: Graph) -> Graph:
    """Leaves out what Tote's types get from Swift and Foundation, such as `!=`."""
    symbols = [symbol for symbol in graph["symbols"] if str(SOURCES) in symbol.get("location", {}).get("uri", "")]
    kept = {symbol["identifier"]["precise"] for symbol in symbols}
    return graph | {
        "symbols": symbols,
        "relationships": [link for link in graph["relationships"] if link["source"] in kept],
    }


def unlink_inherited_comments(graph: Graph) -> None:
    """DocC would look for an inherited comment's links in the wrong type or module, so they become plain code."""
    for symbol in inheritors(graph).values():
        for line in symbol.get("docComment", {}).get("lines", []):
            line["text"] = re.sub(r"``([^`]+)``", r"`\1`", line["text"])


def faults(product: str, graphs: list[Graph], page: Path) -> list[str]:
    if not any(graph["symbols"] for graph in graphs):
        return [f"{product} has no symbol that comes from {SOURCES}"]
    found = [fault for graph in graphs for fault in comment_faults(graph)]
    return found + topic_faults(graphs, page)


def main() -> str | None:
    target = json.loads(output("swiftc", "-print-target-info"))["target"]["triple"]
    flags = ["-target", target, "-emit-extension-block-symbols", *Build(ROOT, ROOT / ".build/debug").import_flags()]

    def check(product: str) -> list[str]:
        page = SOURCES / product / f"{product}.docc" / f"{product}.md"
        return faults(product, extract(product, flags), page)

    with ThreadPoolExecutor(2) as pool:
        found = {fault for of_product in pool.map(check, PRODUCTS) for fault in of_product}
    return "\n".join(sorted(found)).replace(f"{ROOT}/", "") or None


if __name__ == "__main__":
    sys.exit(main())
