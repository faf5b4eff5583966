"""Fails if a layer names a type of a later one, the tour imports a private target, or a target's name could clash.

Usage: layers.py [PACKAGE]
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.swift_source import code_of, top_level_types

# Each module's folders. Code may name the types of its own folder and of earlier ones.
LAYERS = {
    "Tote": ["Views", "Engine", "Controls", "Closures"],
    "ToteGTK": ["Base", "Views", "Engine", "Controls", "Host"],
}
# The engine's own types, which these layers of Tote reach only through protocols.
ENGINE_TYPES = ["Drag", "Drop"]
ENGINE_CLIENTS = ["Controls", "Closures"]
OUTSIDE_LAYERS = "Exports.swift"
# Users copy from this target, so it may import only what they can.
TOUR = "ToteTour"

# After a dot, a name is that of a member or a nested type, unless the module's name comes first.
_NAME = r"(?:(?<![\w.])|(?<=\.\.\.)|(?<=\b{module}\.))[A-Za-z_]\w*"
_TARGET = re.compile(r'\.(?:target|\w+Target|systemLibrary|plugin|macro)\(\s*name:\s*"([^"]*)"')
_LIBRARY = re.compile(r"\.library\([^)]*?targets:\s*\[([^\]]*)\]")
_IMPORT = re.compile(r"\bimport\s+(?:(?:typealias|struct|class|enum|protocol|let|var|func)\s+)?(\w+)")


def faults(package: Path) -> Iterator[str]:
    for module in LAYERS:
        yield from files_outside_layers(package, module)
        yield from forbidden_names(package, module)
    yield from private_imports(package)
    yield from clashing_targets(package)


def files_outside_layers(package: Path, module: str) -> Iterator[str]:
    folder = package / "Sources" / module
    for file in sorted(folder.rglob("*.swift")):
        if file.relative_to(folder).parts[0] not in [*LAYERS[module], OUTSIDE_LAYERS]:
            yield f"{file.relative_to(package)}: it is in none of the layers {', '.join(LAYERS[module])}"


def forbidden_names(package: Path, module: str) -> Iterator[str]:
    """Goes from the last layer to the first, and gathers the types that those before may not name."""
    later: dict[str, str] = {}
    for layer in reversed(LAYERS[module]):
        files = sorted((package / "Sources" / module / layer).rglob("*.swift"))
        sources = {file: code_of(file.read_text()) for file in files}
        forbidden = dict(later)
        if module == "Tote" and layer in ENGINE_CLIENTS:
            forbidden |= dict.fromkeys(ENGINE_TYPES, "which is the engine's own; ask through a protocol")
        for file, code in sources.items():
            for line, name in names_in(code, module):
                if name in forbidden:
                    yield f"{file.relative_to(package)}:{line}: {layer} names {name}, {forbidden[name]}"
            later |= dict.fromkeys(top_level_types(code), f"which is declared in the later layer {layer}")


def names_in(code: str, module: str) -> Iterator[tuple[int, str]]:
    """Each name with its line. A name that the file itself declares means the file's own type."""
    own = set(re.findall(r"\b(?:class|struct|enum|actor|protocol|typealias|associatedtype)\s+(\w+)", code))
    pattern = re.compile(_NAME.format(module=module))
    for number, line in enumerate(code.split("\n"), 1):
        for name in sorted(set(pattern.findall(line)) - own):
            yield number, name


def private_imports(package: Path) -> Iterator[str]:
    """SwiftPM lets a target import whatever its dependencies depend on, so the manifest alone can't forbid these."""
    manifest = (package / "Package.swift").read_text()
    products = set(re.findall(r"\w+", " ".join(_LIBRARY.findall(manifest))))
    private = set(_TARGET.findall(manifest)) - products
    for file in sorted((package / "Sources" / TOUR).rglob("*.swift")):
        code = code_of(file.read_text())
        for found in _IMPORT.finditer(code):
            if found[1] in private:
                line = code.count("\n", 0, found.start(1)) + 1
                yield f"{file.relative_to(package)}:{line}: the tour imports {found[1]}, which is not a product"


def clashing_targets(package: Path) -> Iterator[str]:
    manifest = (package / "Package.swift").read_text()
    for target in _TARGET.finditer(manifest):
        if not target[1].startswith(("Tote", "CTote")):
            line = manifest.count("\n", 0, target.start(1)) + 1
            yield f"Package.swift:{line}: the target {target[1]} does not start with Tote or CTote"


if __name__ == "__main__":
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path.cwd()
    sys.exit("\n".join(faults(root)) or None)
