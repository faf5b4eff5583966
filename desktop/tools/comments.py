"""Finds what the doc comments in a symbol graph, and the topics of a DocC page, leave out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

Graph = dict[str, Any]
Symbol = dict[str, Any]

EXTENSION = "swift.extension"
# Attributes may stand on a line of their own, between a comment and the name that it documents.
MOST_LINES_FROM_COMMENT_TO_NAME = 2


def comment_faults(graph: Graph) -> Iterator[str]:
    exempt = inheritors(graph)
    for symbol in graph["symbols"]:
        if symbol["identifier"]["precise"] in exempt or symbol["kind"]["identifier"] == EXTENSION:
            continue
        if missing := omissions(symbol):
            yield f"{place_of(symbol)}: {'.'.join(symbol['pathComponents'])} lacks {', '.join(missing)}"


def inheritors(graph: Graph) -> dict[str, Symbol]:
    """The symbols that take the comment of the requirement or the method that they stand for, by identifier."""
    may_inherit = {
        link["source"]
        for link in graph["relationships"]
        if "sourceOrigin" in link or link["kind"] in ("overrides", "defaultImplementationOf")
    }
    found = {}
    for symbol in graph["symbols"]:
        identifier = symbol["identifier"]["precise"]
        # A member of a protocol's extension is repeated for each type that conforms.
        is_repeated = "::SYNTHESIZED::" in identifier
        if is_repeated or (identifier in may_inherit and not has_own_comment(symbol)):
            found[identifier] = symbol
    return found


def has_own_comment(symbol: Symbol) -> bool:
    """A graph repeats an inherited comment, with the place where that was written."""
    comment = symbol.get("docComment")
    if not comment or comment.get("uri") != symbol["location"]["uri"]:
        return False
    distance: int = symbol["location"]["position"]["line"] - comment["lines"][-1]["range"]["end"]["line"]
    return 0 < distance <= MOST_LINES_FROM_COMMENT_TO_NAME


def omissions(symbol: Symbol) -> list[str]:
    comment = "\n".join(line["text"] for line in symbol.get("docComment", {}).get("lines", []))
    if not comment.strip():
        return ["a doc comment"]
    documented = documented_parameters(comment)
    missing = [f"the parameter `{name}`" for name in parameters(symbol) if name not in documented]
    if throws(symbol) and not re.search(r"(?m)^ *- Throws: +\S", comment):
        missing.append("`- Throws:`")
    return missing


def parameters(symbol: Symbol) -> list[str]:
    """DocC knows a parameter by the name that the function's body uses, and not by its label."""
    declared = symbol.get("functionSignature", {}).get("parameters", [])
    names = [parameter.get("internalName", parameter["name"]) for parameter in declared]
    return [name for name in names if name not in ("", "_")]


def documented_parameters(comment: str) -> set[str]:
    names = set(re.findall(r"(?m)^ *- Parameter (\w+): +\S", comment))
    for outline in re.finditer(r"(?m)^( *)- Parameters:\n((?:\1 +.*\n?)+)", comment):
        names.update(re.findall(r"(?m)^ +- (\w+): +\S", outline[2]))
    return names


def throws(symbol: Symbol) -> bool:
    """Whether the function or the getter itself throws, as opposed to a closure that it takes or returns."""
    declaration = "".join(fragment["spelling"] for fragment in symbol["declarationFragments"])
    if re.search(r"\bget (async )?throws\b", declaration):
        return True
    if "functionSignature" not in symbol:
        return False
    innermost_parentheses = re.compile(r"\([^()]*\)")
    while innermost_parentheses.search(declaration):
        declaration = innermost_parentheses.sub(" ", declaration)
    before_result = declaration.partition("->")[0]
    return re.search(r"\b(re)?throws\b", before_result) is not None


def place_of(symbol: Symbol) -> str:
    location = symbol["location"]
    return f"{unquote(location['uri'].removeprefix('file://'))}:{location['position']['line'] + 1}"


def topic_faults(graphs: list[Graph], page: Path) -> list[str]:
    """DocC would put a top-level symbol that the module's page does not list into an automatic group."""
    if not page.exists():
        return [f"{page} is missing"]
    topics = page.read_text().partition("\n## Topics\n")[2]
    listed = set(re.findall(r"(?m)^- ``(.+)``$", topics))
    names = {name for graph in graphs for name in top_level_names(graph)}
    return [f"{page}: {name} is in no topic" for name in sorted(names - listed)]


def top_level_names(graph: Graph) -> Iterator[str]:
    """DocC gathers the extensions of another module's types on one page, which has that module's name."""
    for symbol in graph["symbols"]:
        if symbol["kind"]["identifier"] == EXTENSION:
            yield symbol["swiftExtension"]["extendedModule"]
        elif len(symbol["pathComponents"]) == 1:
            yield symbol["pathComponents"][0]
