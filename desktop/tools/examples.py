"""Fails if a Swift example in the manual or in a doc comment does not compile. It reads a finished build."""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.api import ROOT, Build, output

# A block may be indented, as it is in a list.
SWIFT_BLOCK = re.compile(r"(?ms)^ *```swift\b[^\n]*\n(.*?)^ *```")
# A line that is not part of a doc comment, or the slashes of one that is.
ALL_BUT_DOC_TEXT = re.compile(r"(?m)^(?: *///|.*)")
# A mere type check would miss what the compiler finds later, such as a data race or a missing return.
COMPILE = ["swiftc", "-emit-sil", "-o", "/dev/null", "-swift-version", "6", "-warnings-as-errors"]


def pages_in(root: Path) -> list[Path]:
    manual = [root / "README.md", *root.glob("docs/**/*.md"), *root.glob("Sources/*/*.docc/**/*.md")]
    return sorted([*manual, *root.glob("Sources/**/*.swift")])


def doc_comments(source: str) -> str:
    """All else is replaced by spaces, so that the text keeps its lines and columns."""
    return ALL_BUT_DOC_TEXT.sub(lambda other: " " * len(other[0]), source)


def implied_imports(source: Path) -> str:
    """An example in a doc comment may leave out Foundation and the module that it describes."""
    module = next(folder.name for folder in source.resolve().parents if folder.parent.name == "Sources")
    return f"import Foundation\nimport {module}\n"


def examples(page: Path) -> Iterator[str]:
    """Each is a whole file, whose errors name the page's own lines."""
    text = page.read_text()
    imports = ""
    if page.suffix == ".swift":
        text = doc_comments(text)
        imports = implied_imports(page)
    for block in SWIFT_BLOCK.finditer(text):
        line = text.count("\n", 0, block.start(1)) + 1
        yield f'{imports}#sourceLocation(file: "{page}", line: {line})\n{block[1]}'


def import_flags(build: Build) -> list[str]:
    """An example may import Tote, the GTK module of `Examples/PlainGTK`, or the module of package manifests."""
    gtk_module = ROOT / "Examples/PlainGTK/CToteExampleGTK"
    toolchain = json.loads(output("swiftc", "-print-target-info"))["paths"]["runtimeResourcePath"]
    return [
        *build.import_flags(),
        *("-I", str(gtk_module)),
        *("-I", f"{toolchain}/pm/ManifestAPI", "-package-description-version", "6.2"),
    ]


def errors_in(example: str, flags: list[str]) -> str:
    """It is compiled as a program's `main.swift`, outside the package."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "main.swift"
        file.write_text(example)
        result = subprocess.run([*COMPILE, *flags, str(file)], capture_output=True, text=True, check=False)
    if result.returncode == 0:
        return ""
    return result.stderr or f"swiftc ended with status {result.returncode} on this example:\n{example}"


def check(pages: list[Path], build: Build) -> str:
    """The compiler's errors for all the examples of some pages."""
    flags = import_flags(build)
    found = [example for page in pages for example in examples(page)]
    with ThreadPoolExecutor(2) as pool:
        return "".join(pool.map(lambda example: errors_in(example, flags), found))


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", type=Path, help="by default, README.md, docs/ and the files of Sources/")
    pages = parser.parse_args().pages or pages_in(ROOT)
    return check(pages, Build(ROOT, ROOT / ".build/debug")) or None


if __name__ == "__main__":
    sys.exit(main())
