"""Every desktop that the rig can start, by name."""

from __future__ import annotations

from rig.desktop import Desktop
from rig.gnome import GnomeDesktop
from rig.kwin import KWinDesktop
from rig.sway import SwayDesktop
from rig.wayland import MutterDesktop, WestonDesktop
from rig.x11 import X11Desktop

_CLASSES: list[type[Desktop]] = [X11Desktop, WestonDesktop, GnomeDesktop, KWinDesktop, SwayDesktop, MutterDesktop]

DESKTOPS = {desktop.name: desktop for desktop in _CLASSES}
# Those that can run any test. Headless mutter is there for touch alone, and takes no screenshots.
FULL_DESKTOPS = [name for name in DESKTOPS if name != MutterDesktop.name]
# Mutter in a window passes on no turn of Xvfb's wheel.
WITH_WHEEL = [name for name in DESKTOPS if name != GnomeDesktop.name]
