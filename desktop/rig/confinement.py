"""Runs a compositor apart from the machine's own X servers."""

from __future__ import annotations

import os
from collections.abc import Sequence

_SOCKETS = "/tmp/.X11-unix"


def confined(argv: Sequence[object]) -> list[str]:
    """The command that runs `argv` with an empty folder for X sockets, which goes with the process.

    KWin deletes the socket files of X servers that hold no lock file, so it must not see them. Clients reach every
    X server through its abstract socket.
    """
    script = f'mkdir -p {_SOCKETS} && mount -t tmpfs none {_SOCKETS} && exec "$@"'
    as_user = [] if os.getuid() == 0 else ["--map-current-user", "--keep-caps"]
    return ["unshare", "--mount", *as_user, "sh", "-c", script, "sh", *map(str, argv)]
