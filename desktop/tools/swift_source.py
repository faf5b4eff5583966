"""Reads just enough of Swift's syntax to tell code from comments and strings, and to find a file's types."""

from __future__ import annotations

import re
from collections.abc import Iterator

_CODE_MARK = re.compile(r'//[^\n]*|/\*|#*"""|#*"|[()]')
_COMMENT_MARK = re.compile(r"/\*|\*/")
_BRACE_OR_TYPE = re.compile(
    r"[{}]|(?P<private>\b(?:file)?private\s+(?:(?:final|indirect|nonisolated|@\w+)\s+)*)?"
    r"\b(?:class|struct|enum|actor|protocol|typealias)\s+(?P<name>\w+)"
)


def code_of(source: str) -> str:
    """The source without its comments and the text of its strings. Interpolations and line numbers stay."""
    scanner = _Scanner(source)
    scanner.read_code()
    return "".join(scanner.kept)


def top_level_types(code: str) -> Iterator[str]:
    """The types, protocols and type aliases that other files can name."""
    depth = 0
    for match in _BRACE_OR_TYPE.finditer(code):
        if match[0] == "{":
            depth += 1
        elif match[0] == "}":
            depth -= 1
        elif depth == 0 and not match["private"]:
            yield match["name"]


class _Scanner:
    def __init__(self, source: str) -> None:
        self.source = source
        self.position = 0
        self.kept: list[str] = []

    def read_code(self) -> None:
        """Reads to the end of the file, or to the parenthesis that closes an interpolation."""
        depth = 0
        while depth >= 0 and (mark := _CODE_MARK.search(self.source, self.position)):
            self._keep(mark.start())
            self._skip(mark.end())
            if mark[0] == "(":
                depth += 1
            elif mark[0] == ")":
                depth -= 1
            elif mark[0] == "/*":
                self._skip_comment()
            elif not mark[0].startswith("//"):
                self._read_string(mark[0])
        if depth >= 0:
            self._keep(len(self.source))

    def _skip_comment(self) -> None:
        depth = 1
        while depth > 0 and (mark := _COMMENT_MARK.search(self.source, self.position)):
            depth += 1 if mark[0] == "/*" else -1
            self._skip(mark.end())

    def _read_string(self, opening: str) -> None:
        closing = opening[::-1]
        escape = "\\" + "#" * opening.count("#")
        marks = re.compile(f"{re.escape(escape)}.|{closing}", re.DOTALL)
        while mark := marks.search(self.source, self.position):
            self._skip(mark.end())
            if mark[0] == closing:
                return
            if mark[0] == escape + "(":
                self.read_code()

    def _keep(self, end: int) -> None:
        self.kept.append(self.source[self.position : end])
        self.position = end

    def _skip(self, end: int) -> None:
        self.kept.append(" " + "\n" * self.source.count("\n", self.position, end))
        self.position = end
