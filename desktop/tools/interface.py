"""Turns a module's interface, as `swift-synthesize-interface` prints it, into one line for each thing that it promises.

What no program can tell apart is left out: modules' and parameters' own names, whether a property is stored, and
whether a member or a conformance is written in its type or in an extension.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

_MODULE_PREFIX = re.compile(r"\b(?:Tote\w*|Swift|Foundation\w*)\.(?=[A-Za-z])")
_PARAMETER_NAME = re.compile(r"(?:(?<=\()|(?<=, ))([\w`]+) [\w`]+:")
_UNSEEN_MODIFIER = re.compile(r"(?<![\w(.])(?:weak|unowned|lazy|override|@inlinable|@inline\(\w+\)) ")
_HIDDEN_SETTER = re.compile(r"\b(?:private|fileprivate|internal|package)\(set\) ")
_ATTRIBUTES = re.compile(r"(?:@\w+(?:\(.*\))? ?)+")
_SCOPE = re.compile(
    r"(?P<head>.*?\b(?P<kind>class|struct|enum|actor|protocol|extension) (?P<name>[\w.]+)(?:<.*?>)?)"
    r"(?: : (?P<parents>.*?))?(?P<condition> where .*)? \{"
)
_COMMA_OUTSIDE_BRACKETS = re.compile(r", (?![^<]*>)")


@dataclass
class _Scope:
    """A type or an extension whose members are being read."""

    name: str
    kind: str
    condition: str
    # The order of an enum's cases gives them their raw values.
    is_numbered: bool
    case_count: int = 0


def promises(interface: str) -> Iterator[str]:
    scopes: list[_Scope] = []
    for declaration in _declarations(interface):
        scope = scopes[-1] if scopes else None
        if declaration == "}":
            scopes.pop()
        elif opening := _SCOPE.fullmatch(declaration):
            scopes.append(_scope(opening, outer=scope))
            yield from _type_lines(opening, scopes[-1])
        elif not _is_inherited(declaration):
            yield _member_line(declaration, scope)


def _declarations(interface: str) -> Iterator[str]:
    """One for each line of code, with any attributes from the lines above it."""
    attributes = ""
    for line in re.sub(r"(?ms)^ */\*.*?\*/", "", interface).splitlines():
        line = _MODULE_PREFIX.sub("", line.strip())
        if not line or line.startswith(("//", "import ")):
            continue
        if _ATTRIBUTES.fullmatch(line):
            attributes += line + " "
        else:
            yield attributes + line
            attributes = ""


def _parents(opening: re.Match[str]) -> list[str]:
    return _COMMA_OUTSIDE_BRACKETS.split(opening["parents"]) if opening["parents"] else []


def _scope(opening: re.Match[str], outer: _Scope | None) -> _Scope:
    name = f"{outer.name}.{opening['name']}" if outer else opening["name"]
    kind = opening["kind"]
    condition = (opening["condition"] or "") if kind == "extension" else ""
    is_numbered = kind == "enum" and any(re.fullmatch(r"U?Int\d*", parent) for parent in _parents(opening))
    return _Scope(name, kind, condition, is_numbered)


def _type_lines(opening: re.Match[str], scope: _Scope) -> Iterator[str]:
    if scope.kind != "extension":
        yield f"{scope.name}: {opening['head']}{opening['condition'] or ''}"
    for parent in _parents(opening):
        yield f"{scope.name}{scope.condition}: is {parent}"


def _is_inherited(declaration: str) -> bool:
    """An override adds nothing to what its superclass offers, unless it is an initializer."""
    return re.match(r"[^(:]*\boverride\b[^(:]*\b(?:func|var|subscript)\b", declaration) is not None


def _member_line(declaration: str, scope: _Scope | None) -> str:
    text = _PARAMETER_NAME.sub(r"\1:", _UNSEEN_MODIFIER.sub("", declaration))
    text = _with_accessors(text)
    if scope is None:
        return f"(global): {text}"
    if scope.kind == "protocol":
        text = f"requires {text}"
    if scope.is_numbered and text.startswith("case "):
        text += f" // position {scope.case_count}"
        scope.case_count += 1
    return f"{scope.name}{scope.condition}: {text}"


def _with_accessors(declaration: str) -> str:
    """Writes every property as a computed one, with the accessors that a program may use."""
    visible = _HIDDEN_SETTER.sub("", declaration)
    found = re.fullmatch(r"([^(:]*)\b(let|var) (.*?)(?: \{ (.*) \})?", visible)
    if not found:
        return visible
    modifiers, keyword, name_and_type, accessors = found.groups()
    if keyword == "let" or visible != declaration:
        accessors = "get"
    return f"{modifiers}var {name_and_type} {{ {accessors or 'get set'} }}"
