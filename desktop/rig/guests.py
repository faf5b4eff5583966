"""Programs in other languages that use libtote."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from rig.accessibility import App
from rig.apps import PEERS
from rig.desktop import Desktop
from rig.programs import GOBJECT, ROOT

EXAMPLES = ROOT / "Examples/GObject"
# Another Python may bring another GTK.
PYTHON = os.environ.get("TOTE_PYTHON", sys.executable)
LIBRARY_ENV = {name: str(GOBJECT) for name in ("LD_LIBRARY_PATH", "GI_TYPELIB_PATH", "PKG_CONFIG_PATH")}


def guest(desktop: Desktop, argv: Sequence[str | Path], at: tuple[int, int] = (20, 40)) -> App:
    return desktop.open(argv, at, env=LIBRARY_ENV)


def guest_script(desktop: Desktop, name: str, *arguments: str | Path, at: tuple[int, int] = (20, 40)) -> App:
    """`name` is "lists" or "items"."""
    return guest(desktop, [PYTHON, PEERS / f"guest_{name}.py", *arguments], at)


def compile_c(source: Path, program: Path, *options: str) -> Path:
    env = {**os.environ, **LIBRARY_ENV}
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "tote-1"], env=env, text=True).split()
    subprocess.run(
        ["gcc", "-O2", "-Wall", "-Werror", *options, source, "-o", program, "-Wl,--as-needed", *flags], check=True
    )
    return program


def compile_vala(source: Path, program: Path) -> Path:
    command: list[str | Path] = ["valac", "--fatal-warnings", "-X", "-w", "--vapidir", GOBJECT, "--pkg", "tote-1"]
    subprocess.run([*command, source, "-o", program], env={**os.environ, **LIBRARY_ENV}, cwd=program.parent, check=True)
    return program
