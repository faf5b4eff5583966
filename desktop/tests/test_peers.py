"""The quick part of the interop table."""

import pytest
from rig.trials import PEERS, Stage

ON_X11 = {
    "Chromium": "picture in, link in, text in, files out, promised out",
    "Firefox": "picture in, link in, text in, promised out",
    "Thunar": "files in, files out",
    "Qt": "text in, files out, picture in",
    "File Roller": "promised in",
    "Xarchiver": "promised in",
    "Engrampa": "promised in",
}
ON_WAYLAND = {
    "Chromium": "picture in, promised out",
    "Qt": "files in, files out",
    "Nautilus": "promised out",
}


def trade(desktop, peer, cases):
    with PEERS[peer](Stage(desktop)) as trials:
        for case in cases.split(", "):
            trials[tuple(case.split())]()


@pytest.mark.only_on("x11")
@pytest.mark.parametrize("peer", ON_X11)
def test_live_drags_on_x11(desktop, peer):
    trade(desktop, peer, ON_X11[peer])


@pytest.mark.wayland
@pytest.mark.parametrize("peer", ON_WAYLAND)
def test_live_drags_on_wayland(desktop, peer):
    trade(desktop, peer, ON_WAYLAND[peer])
