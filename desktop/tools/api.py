"""Fails if the products' public API is not what `api/` lists. It reads the modules of a finished build."""

from __future__ import annotations

import argparse
import difflib
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.implications import implied_by
from tools.interface import promises

ROOT = Path(__file__).resolve().parents[2]
RELEASED = ROOT / "api/released.txt"
ADDED = ROOT / "api/added.txt"
PRODUCTS = ["ToteTransfer", "Tote", "ToteControls", "ToteTesting", "ToteGTK", "ToteUIKit"]
REEXPORTS = "(module): re-exports "

# Each product's lines.
Listing = dict[str, set[str]]


def faults(current: Listing, released: Listing, added: Listing) -> list[str]:
    found = list(broken_promises(current, released))
    for product, line in lines_of(without(without(current, released), added)):
        found.append(f"{product} has new API. Make it `package`, or list it with `make api`:\n  + {line}")
    for product, line in lines_of(without(added, current)):
        found.append(f"api/added.txt lists API that {product} does not have. Run `make api`:\n  - {line}")
    return found


def broken_promises(current: Listing, released: Listing) -> Iterator[str]:
    offered = {product: implied_by(offered_by(product, current)) for product in current}
    new = without(current, released)
    for product, line in lines_of(without(released, offered)):
        namesakes = [other for other in new.get(product, ()) if symbol_of(other) == symbol_of(line)]
        if successors := difflib.get_close_matches(line, namesakes, n=1, cutoff=0):
            yield f"Released API of {product} has changed:\n  - {line}\n  + {successors[0]}"
        else:
            yield f"Released API of {product} is gone:\n  - {line}"


def offered_by(product: str, listing: Listing) -> set[str]:
    """A product's own lines, and those of the products that it re-exports."""
    own = listing.get(product, set())
    others = [line.removeprefix(REEXPORTS) for line in own if line.startswith(REEXPORTS)]
    return own.union(*(offered_by(other, listing) for other in others))


def without(listing: Listing, other: Listing) -> Listing:
    return {product: lines - other.get(product, set()) for product, lines in listing.items()}


def lines_of(listing: Listing) -> Iterator[tuple[str, str]]:
    for product in sorted(listing):
        for line in sorted(listing[product], key=lambda line: (symbol_of(line), line)):
            yield product, line


def symbol_of(line: str) -> tuple[str, str]:
    """The type and the member that a line is about. The member is empty for the type itself."""
    owner, _, declaration = line.partition(": ")
    member = re.search(r"\b(?:(?:func|var|case|typealias|associatedtype) ([^ (<:]+)|init|subscript)", declaration)
    return owner.split()[0], (member[1] or member[0]) if member else ""


def read(file: Path) -> Listing:
    listing: Listing = {}
    for entry in file.read_text().splitlines():
        product, _, line = entry.partition(" ")
        listing.setdefault(product, set()).add(line)
    return listing


def write(listing: Listing, file: Path) -> None:
    file.write_text("".join(f"{product} {line}\n" for product, line in lines_of(listing)))


class Build:
    """A package and the folder that it was built into."""

    def __init__(self, package: Path, folder: Path) -> None:
        self.sources = package / "Sources"
        self.folder = folder

    def lines(self, module: str) -> set[str]:
        """A re-exported module of the package counts as part of this one, unless it is a product of its own."""
        lines = set(promises(self.interface(module)))
        for other in self.reexports(module):
            if other in PRODUCTS or not (self.sources / other).is_dir():
                lines.add(REEXPORTS + other)
            else:
                lines |= self.lines(other)
        return lines

    def reexports(self, module: str) -> set[str]:
        """They come from the sources, since an interface shows them as plain imports."""
        code = "\n".join(file.read_text() for file in (self.sources / module).rglob("*.swift"))
        return set(re.findall(r"(?m)^@_exported (?:public )?import (\w+)$", code))

    def interface(self, module: str) -> str:
        target = json.loads(output("swiftc", "-print-target-info"))["target"]["triple"]
        return output("swift-synthesize-interface", "-module-name", module, "-target", target, *self.import_flags())

    def import_flags(self) -> list[str]:
        """What the compiler needs in order to import the built modules."""
        maps = [*self.sources.glob("*/module.modulemap"), *self.folder.glob("CTote*.build/module.modulemap")]
        c_flags = output("pkg-config", "--cflags-only-I", "gtk4").split() + [f"-fmodule-map-file={m}" for m in maps]
        return [
            *("-I", str(self.folder / "Modules")),
            *("-module-cache-path", str(self.folder / "ModuleCache")),
            *(word for flag in c_flags for word in ("-Xcc", flag)),
        ]


def output(*argv: str) -> str:
    return subprocess.run(argv, check=True, stdout=subprocess.PIPE, text=True).stdout


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--add", action="store_true", help="first list what is new in api/added.txt")
    parser.add_argument("--release", action="store_true", help="after the check, move it to api/released.txt")
    options = parser.parse_args()

    build = Build(ROOT, ROOT / ".build/debug")
    current = {product: build.lines(product) for product in PRODUCTS}
    released = read(RELEASED)
    if options.add:
        write(without(current, released), ADDED)
    if found := faults(current, released, read(ADDED)):
        return "\n".join(found)
    if options.release:
        write(current, RELEASED)
        write({}, ADDED)
    return None


if __name__ == "__main__":
    sys.exit(main())
