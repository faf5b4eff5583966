"""Runs a compositor apart from the machine's own X servers, and perhaps from another release of Debian."""

from __future__ import annotations

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

# A root made by debootstrap. The compositors then come from there, and the programs from this machine.
COMPOSITOR_ROOT = Path(os.environ.get("TOTE_COMPOSITOR_ROOT", "/"))


def confined(argv: Sequence[object], sharing: Path) -> list[str]:
    """The command that runs `argv` with mounts of its own, which go with the process.

    KWin deletes the socket files of X servers that hold no lock file, so it must not see them. Clients reach every
    X server through its abstract socket.
    """
    sockets = COMPOSITOR_ROOT / "tmp/.X11-unix"
    steps: list[Sequence[object]] = [["mkdir", "-p", sockets], ["mount", "-t", "tmpfs", "none", sockets]]
    if Path("/") != COMPOSITOR_ROOT:
        for folder in (Path("/proc"), Path("/dev"), sharing):
            twin = COMPOSITOR_ROOT / folder.relative_to("/")
            steps += [["mkdir", "-p", twin], ["mount", "--rbind", folder, twin]]
        argv = ["chroot", COMPOSITOR_ROOT, *argv]
    script = " && ".join(shlex.join(map(str, step)) for step in [*steps, ["exec", *argv]])
    as_user = [] if os.getuid() == 0 else ["--map-current-user", "--keep-caps"]
    return ["unshare", "--mount", *as_user, "sh", "-c", script]
