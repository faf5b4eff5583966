"""Finds a Swift file's string literals, and the call that each is an argument of."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

# Stands in a literal's text for an interpolation.
HOLE = "\ufffc"

_CODE_MARK = re.compile(r'//[^\n]*|/\*.*?\*/|(?<=\()/[^/\n]+/(?=\))|#*"""|#*"|\w*\(|[\[{)\]}]', re.DOTALL)
_LABEL = re.compile(r"[(,]\s*(\w+):\s*$")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "0": "\0", "\n": ""}


@dataclass(eq=False)
class Call:
    """A pair of brackets. The name is that before a round one, and otherwise empty."""

    name: str
    start: int
    end: int = 0
    literals: list[Literal] = field(default_factory=list)


@dataclass(eq=False)
class Literal:
    text: str
    start: int
    end: int
    line: int
    label: str | None
    # From the outermost to the innermost.
    calls: list[Call]


def literals_of(source: str) -> list[Literal]:
    scanner = _Scanner(source)
    scanner.read_code()
    return scanner.literals


class _Scanner:
    def __init__(self, source: str) -> None:
        self.source = source
        self.position = 0
        self.calls: list[Call] = []
        self.literals: list[Literal] = []

    def read_code(self) -> None:
        """Reads to the end of the file, or to the parenthesis that closes an interpolation."""
        depth = len(self.calls)
        while mark := _CODE_MARK.search(self.source, self.position):
            self.position = mark.end()
            if mark[0].startswith("/"):
                continue
            if mark[0].endswith('"'):
                self._read_literal(mark)
            elif mark[0][-1] in "([{":
                self.calls.append(Call(mark[0][:-1], mark.start()))
            elif len(self.calls) == depth:
                return
            else:
                self.calls.pop().end = mark.end()

    def _read_literal(self, opening: re.Match[str]) -> None:
        start = opening.start()
        body = self._read_body(opening[0])
        if '"""' in opening[0]:
            body = _without_margins(body)
        is_raw = opening[0].startswith("#")
        text = body if is_raw else re.sub(r"(?s)\\(u\{\w+\}|.)", _unescaped, body)
        label = _LABEL.search(self.source, max(start - 80, 0), start)
        line = self.source.count("\n", 0, start) + 1
        literal = Literal(text, start, self.position, line, label[1] if label else None, list(self.calls))
        self.literals.append(literal)
        if self.calls:
            self.calls[-1].literals.append(literal)

    def _read_body(self, opening: str) -> str:
        closing = opening[::-1]
        escape = "\\" + "#" * opening.count("#")
        marks = re.compile(f"{re.escape(escape)}.|{closing}", re.DOTALL)
        body = ""
        while mark := marks.search(self.source, self.position):
            body += self.source[self.position : mark.start()]
            self.position = mark.end()
            if mark[0] == closing:
                break
            if mark[0] == escape + "(":
                self.read_code()
                body += HOLE
            else:
                body += mark[0]
        return body


def _without_margins(body: str) -> str:
    """A literal of several lines loses its first and last line, and the indentation of the last."""
    _, *lines, indentation = body.split("\n")
    return "\n".join(line.removeprefix(indentation) for line in lines)


def _unescaped(escape: re.Match[str]) -> str:
    if escape[1].startswith("u{"):
        return chr(int(escape[1][2:-1], 16))
    return _ESCAPES.get(escape[1], escape[1])
