"""The lines of an API's listing that hold because a stronger one does."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

# Each turns a declaration into one that lets a program do less.
WEAKENINGS = [
    (r"\bopen ", "public "),
    (r"\bpublic class ", "final public class "),
    (r" = [\w.]+(?=[,)])", ""),
]
NOT_INHERITED = re.compile(r"\b(init|(?:class|struct|enum|protocol) [A-Z])")


def implied_by(lines: set[str]) -> set[str]:
    """The lines, what their types inherit, and the weaker forms of both."""
    implied = lines | set(inherited(lines))
    for pattern, weaker in WEAKENINGS:
        implied |= {re.sub(pattern, weaker, line) for line in implied}
    return implied


def inherited(lines: set[str]) -> Iterator[str]:
    declarations: dict[str, list[str]] = defaultdict(list)
    for line in lines:
        owner, _, declaration = line.partition(": ")
        declarations[owner].append(declaration)

    def from_ancestors(owner: str) -> Iterator[str]:
        parents = [line.removeprefix("is ") for line in declarations.get(owner, []) if line.startswith("is ")]
        for parent in parents:
            yield from (line for line in declarations.get(parent, []) if not NOT_INHERITED.search(line))
            yield from from_ancestors(parent)

    for owner in declarations:
        yield from (f"{owner}: {declaration}" for declaration in from_ancestors(owner))
