"""The quick part of the interop table."""

import pytest
from rig.trials import PEERS, Stage

QUICK = {
    ("x11", "Chromium"): "picture in, link in, text in, files out, promised out",
    ("x11", "Firefox"): "picture in, link in, text in, promised out",
    ("x11", "Thunar"): "files in, files out",
    ("x11", "Qt"): "text in, files out, picture in",
    ("x11", "File Roller"): "promised in",
    ("x11", "Xarchiver"): "promised in",
    ("wayland", "Chromium"): "picture in, promised out",
    ("wayland", "Qt"): "files in, files out",
    ("wayland", "Nautilus"): "promised out",
}


@pytest.mark.parametrize(("server", "peer"), QUICK)
def test_live_drags(borrow, server, peer):
    with PEERS[peer](Stage(borrow(server))) as trials:
        for case in QUICK[server, peer].split(", "):
            trials[tuple(case.split())]()
