"""Child processes, and waiting on conditions."""

from __future__ import annotations

import json
import os
import re
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from gi.repository import GLib

T = TypeVar("T")

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TOTE_BUILD", ROOT / ".build/release"))
TOTE = BUILD / "tote"
GOBJECT = ROOT / ".build/gobject"
PATIENCE = float(os.environ.get("TOTE_PATIENCE", 30))


def wait_until(probe: Callable[[], T | None], what: str, timeout: float = PATIENCE) -> T:
    """Poll until `probe` returns something true, and return that. A widget may vanish while it is asked."""
    deadline, note = time.monotonic() + timeout, ""
    while True:
        try:
            if result := probe():
                return result
        except GLib.Error as error:
            note = f" ({error.message})"
        if time.monotonic() > deadline:
            raise TimeoutError(f"timed out waiting for {what}{note}")
        time.sleep(0.02)


def wait_for(probe: Callable[[], T], expected: T, timeout: float = PATIENCE) -> None:
    """Poll until `probe` returns `expected`."""
    try:
        wait_until(lambda: probe() == expected, repr(expected), timeout)
    except TimeoutError as error:
        raise TimeoutError(f"{error}; found {probe()!r}") from None


def _is_busy(pid: int, in_any_thread: bool) -> bool:
    tasks = Path(f"/proc/{pid}/task")
    with suppress(FileNotFoundError, ProcessLookupError):
        threads = list(tasks.iterdir()) if in_any_thread else [tasks / str(pid)]
        return any(_is_thread_busy(thread, in_any_thread) for thread in threads)
    return False


def _is_thread_busy(thread: Path, in_any_thread: bool) -> bool:
    with suppress(FileNotFoundError, ProcessLookupError):
        if (thread / "stat").read_text().rpartition(")")[2].split()[0] in "RDT":
            return True
        children = (thread / "children").read_text().split()
        return any(_is_busy(int(child), in_any_thread) for child in children)
    return False


@dataclass(frozen=True)
class Program:
    """A process that leads its own group, and the files that collect its output."""

    process: subprocess.Popen[bytes]
    stdout: Path
    stderr: Path
    # Its main thread sleeps while other threads, and the processes that they start, deal with input.
    works_in_threads: bool = False

    @property
    def pid(self) -> int:
        return self.process.pid

    @property
    def is_busy(self) -> bool:
        """Whether its main thread, or a descendant's, is running or is held up by anything but a wait for events.

        Any thread counts if it `works_in_threads`.
        """
        return _is_busy(self.pid, self.works_in_threads)

    def leads(self, pid: int) -> bool:
        """Whether a process is this one or one of its children."""
        with suppress(ProcessLookupError):
            return os.getpgid(pid) == self.pid
        return False

    def require_running(self) -> None:
        if self.process.poll() is not None:
            raise RuntimeError(f"{self.stdout.stem} ended: {self.errors()}")

    def output(self) -> str:
        return self.stdout.read_bytes().decode(errors="replace")

    def errors(self) -> str:
        return self.stderr.read_text(errors="replace")

    def expect(self, pattern: str, timeout: float = PATIENCE) -> re.Match[str]:
        """Wait for a match in either stream."""
        try:
            return wait_until(lambda: re.search(pattern, self.output() + self.errors(), re.M), repr(pattern), timeout)
        except TimeoutError as error:
            raise TimeoutError(f"{error} from {self.stdout.stem}:\n{(self.output() + self.errors())[-2000:]}") from None

    def records(self, count: int = 0, timeout: float = PATIENCE) -> list[dict[str, Any]]:
        """Wait for at least `count` lines of JSON, and return all that there are."""
        self.expect(rf"\A(.*\n){{{count}}}", timeout)
        wait_until(lambda: self.output().count("\n") >= count, f"{count} records; stderr: {self.errors()}", timeout)
        return [json.loads(line) for line in self.output().split("\n")[:-1]]

    def status(self, timeout: float = PATIENCE) -> int:
        """Wait for the exit status."""
        return self.process.wait(timeout)

    @property
    def processor_time(self) -> float:
        """User and system time of all its threads, in seconds."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def memory(self, field: str = "VmHWM") -> int:
        """A figure from /proc, in megabytes."""
        match = re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{self.pid}/status").read_text())
        return int(match[1]) // 1024 if match else 0

    def kill(self) -> None:
        """End the process and its children without warning."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
        self.process.wait()

    def stop(self) -> None:
        """End the process, by force if it does not go in time."""
        if self.process.poll() is None:
            os.killpg(self.pid, signal.SIGTERM)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(3)
        self.kill()
