"""Fails if a Swift example in the guides does not compile. It reads the modules of a finished build."""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.api import ROOT, Build

# The other pages show fragments.
GUIDES = [ROOT / f"docs/{name}.md" for name in ("lists", "layouts", "outlines", "controls", "porting")]


def examples(guide: Path) -> Iterator[str]:
    """Each is a whole file, whose errors name the guide's own lines."""
    text = guide.read_text()
    for block in re.finditer(r"(?ms)^```swift\n(.*?)^```$", text):
        line = text.count("\n", 0, block.start(1)) + 1
        yield f'#sourceLocation(file: "{guide.name}", line: {line})\n{block[1]}'


def errors_in(example: str, flags: list[str]) -> str:
    """It is compiled as a program's `main.swift`, outside the package."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "main.swift"
        file.write_text(example)
        command = ["swiftc", "-typecheck", "-swift-version", "6", "-warnings-as-errors", *flags, str(file)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    return result.stderr if result.returncode else ""


def main() -> str | None:
    flags = Build(ROOT, ROOT / ".build/debug").import_flags()
    found = [example for guide in GUIDES for example in examples(guide)]
    with ThreadPoolExecutor(2) as pool:
        errors = "".join(pool.map(lambda example: errors_in(example, flags), found))
    return errors or None


if __name__ == "__main__":
    sys.exit(main())
