"""Writes po/tote.pot, the list of all that can be translated. See docs/translating.md.

Usage: python3 -m tools.template
"""

from __future__ import annotations

import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tools.swift_strings import Call, Literal, literals_of

ROOT = Path(__file__).resolve().parents[2]
TEMPLATE = ROOT / "po/tote.pot"
FUNCTION = "tr"

# It has no date, so that the template changes only when a string does.
_HEADER = r"""# The words of Tote. `make template` writes this file. See docs/translating.md.
#, fuzzy
msgid ""
msgstr ""
"Project-Id-Version: tote\n"
"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\n"
"Last-Translator: FULL NAME <EMAIL@ADDRESS>\n"
"Language-Team: LANGUAGE <LL@li.org>\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"""
_NOTE = re.compile(r"// (Translators: .*\n(?: *// .*\n)*)")
_DESKTOP_KEYS = ["Name", "GenericName", "Comment", "Keywords"]


@dataclass
class Message:
    english: str
    context: str | None
    plural: str | None
    notes: set[str] = field(default_factory=set)

    def entry(self) -> str:
        """As it stands in a template."""
        lines = [f"#. {note}" for note in sorted(self.notes)]
        # With this flag, `msgfmt --check` refuses a translation whose placeholders differ.
        if re.search(r"\{\d\}", self.plural or self.english):
            lines.append("#, python-brace-format")
        if self.context:
            lines.append(f"msgctxt {quoted(self.context)}")
        lines.append(f"msgid {quoted(self.english)}")
        if self.plural:
            lines += [f"msgid_plural {quoted(self.plural)}", 'msgstr[0] ""', 'msgstr[1] ""']
        else:
            lines.append('msgstr ""')
        return "\n".join(lines) + "\n"


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def template(root: Path = ROOT) -> str:
    """xgettext reads the desktop files and the metainfo, and merges their words with those from Swift."""
    data = sorted(root.glob("data/applications/*.desktop")) + sorted(root.glob("data/metainfo/*.metainfo.xml"))
    keywords = ["--keyword=", *(f"--keyword={key}" for key in _DESKTOP_KEYS)]
    with tempfile.TemporaryDirectory() as folder:
        from_swift = Path(folder) / "swift.pot"
        from_swift.write_text("\n".join([_HEADER, *(message.entry() for message in messages(root))]))
        command = ["xgettext", "--from-code=UTF-8", "--no-location", "--no-wrap", "--output=-", *keywords]
        merged = subprocess.check_output([*command, from_swift, *data], encoding="utf-8")
    _, _, entries = merged.partition("\n\n")
    return f"{_HEADER}\n{entries}"


def messages(root: Path = ROOT) -> list[Message]:
    """Those of the Swift sources, each once. They are sorted, so that moving code changes nothing."""
    known: dict[tuple[str, str], Message] = {}
    for file in sorted(root.glob("Sources/**/*.swift")):
        for message in messages_in(file.read_text()):
            first = known.setdefault((message.english, message.context or ""), message)
            if first.plural != message.plural:
                raise ValueError(f"{file}: “{message.english}” has another plural elsewhere")
            first.notes |= message.notes
    return [known[key] for key in sorted(known)]


def messages_in(source: str) -> Iterator[Message]:
    if f"{FUNCTION}(" not in source:
        return
    previous: Literal | None = None
    notes: list[str] = []
    for literal in literals_of(source):
        call = literal.calls[-1] if literal.calls else None
        if call and call.name == FUNCTION and literal is call.literals[0]:
            # A note is for the next message, and for any others in that one's line.
            if not previous or previous.line != literal.line:
                notes = _NOTE.findall(source, previous.end if previous else 0, call.start)
            previous = literal
            message = _message(call, source)
            message.notes = {" ".join(note.replace("// ", "").split()) for note in notes}
            yield message


def _message(call: Call, source: str) -> Message:
    english = call.literals[0].text
    labelled = {literal.label: literal.text for literal in call.literals}
    has_count = re.search(r",\s*count:", source[call.start : call.end])
    plural = labelled.get("plural", english) if has_count else None
    return Message(english, labelled.get("context"), plural)


if __name__ == "__main__":
    TEMPLATE.write_text(template())
