"""The README's examples, for the tests that run them and the tool that records them."""

from __future__ import annotations

import re

from rig.programs import ROOT


def readme_blocks(language: str) -> list[str]:
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", (ROOT / "README.md").read_text())
