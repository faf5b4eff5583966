"""Each relative link and image in the manual names a file that exists, and each anchor a heading there."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from rig.programs import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text())


def anchors(page):
    """The names that GitHub gives the headings. It numbers a repeated one from 1."""
    found = set()
    for heading in re.findall(r"(?m)^#{1,6} +(.*?) *$", prose(page)):
        words = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", heading)
        slug = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
        anchor, repeats = slug, 0
        while anchor in found:
            repeats += 1
            anchor = f"{slug}-{repeats}"
        found.add(anchor)
    return found


def broken_links(page):
    broken = []
    for link in re.findall(r"\]\(([^)\s]+)", re.sub(r"`[^`]*`", "", prose(page))):
        address = urlsplit(link)
        if address.scheme or address.netloc:
            continue
        target = page.parent / unquote(address.path) if address.path else page
        anchor = unquote(address.fragment)
        if not target.exists() or (anchor and not (target.is_file() and anchor in anchors(target))):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_somewhere(page):
    assert broken_links(page) == []


def test_a_missing_file_or_heading_is_reported(tmp_path):
    (tmp_path / "other.md").write_text(
        "# GTK's `own_lists`, mid-drag\n\n## Undo\n\n## Undo\n\n## [Touch](page.md) & keys\n\n```sh\n# Comment\n```\n"
    )
    good = ["other.md", "#top", "other.md#gtks-own_lists-mid-drag", "other.md#undo-1", "other.md#touch--keys"]
    bad = ["gone.md", "#undo", "other.md#undo-2", "other.md#comment", ".#top"]
    links = "".join(f"[a\nlink]({link}) " for link in [*good, *bad, "https://example.com/#far"])
    page = tmp_path / "page.md"
    page.write_text(f"# Top\n\n{links}\n\n![An image](gone.webp) `rows[0](code)`\n\n```c\nrows[0](code);\n```\n")
    assert broken_links(page) == [*bad, "gone.webp"]
