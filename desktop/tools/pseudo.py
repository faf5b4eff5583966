"""Prints a translation into a pseudo-language, in which «Shelf» is «Šĥééĺƒ». See docs/translating.md.

Usage: python3 -m tools.pseudo
"""

from __future__ import annotations

import json
import re
import string

from tools.template import TEMPLATE, quoted

# No letter stays in ASCII, so any that is seen has not been translated.
_ACCENTED = str.maketrans(string.ascii_letters, "áƀçďéƒĝĥíĵķĺḿñóṕɋŕšťúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹḾÑÓṔɊŔŠŤÚṼŴẊÝŽ")
# There are three plural forms, as in Czech: for 1, for 2 to 4, and for the rest.
FORMS = "¹²³"
_HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: tote\n"
"PO-Revision-Date: 2000-01-01 00:00+0000\n"
"Last-Translator: none\n"
"Language-Team: none\n"
"Language: xx\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n>=2 && n<=4 ? 1 : 2;\n"
"""


def pseudo(english: str) -> str:
    """Doubled vowels make it about a third longer, and the quotation marks show whether an end is cut off."""
    longer = re.sub("[aeiou]", r"\g<0>\g<0>", english)
    return f"«{longer.translate(_ACCENTED)}»"


def catalogue(template: str) -> str:
    """The text of a .po file."""
    _, *entries = template.strip().split("\n\n")
    return "\n".join([_HEADER, *map(_translated, entries)])


def _translated(entry: str) -> str:
    start = entry[: entry.index("\nmsgstr")]
    english = _value("msgid", start)
    if "\nmsgid_plural " not in start:
        return f"{start}\nmsgstr {quoted(pseudo(english))}\n"
    plural = _value("msgid_plural", start)
    forms = [pseudo(text) + mark for text, mark in zip([english, plural, plural], FORMS, strict=True)]
    return start + "\n" + "".join(f"msgstr[{index}] {quoted(form)}\n" for index, form in enumerate(forms))


def _value(keyword: str, entry: str) -> str:
    """It may go on for several lines, each in quotes."""
    lines = re.findall(rf'(?m)^{keyword} ((?:".*"\n?)+)', entry)[0]
    return "".join(json.loads(line) for line in lines.splitlines())


if __name__ == "__main__":
    print(catalogue(TEMPLATE.read_text()), end="")
