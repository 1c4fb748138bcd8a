"""Finding and ending what a program has left running, by a mark in its environment."""

import os
import secrets
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from time import monotonic, sleep

import psutil

MARK = "CLEW_RUN"
"""In the environment of a program and of all that it starts, even what leaves its process group."""
RECENT = 1
"""Seconds within which the system will not have used up its process ids, and begun again."""


def new_mark() -> str:
    """It begins with our own, if we have one, so that whoever ends us finds our programs too."""
    return os.environ.get(MARK, "") + secrets.token_hex(8)


def kill_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


def sweep(mark: str, suspects: Callable[[], Iterable[int]]) -> None:
    """End each of these processes that carries the mark. Some may start others as we go."""
    for _ in range(20):
        if not (strays := [pid for pid in suspects() if carries(pid, mark)]):
            return
        for pid in strays:
            with suppress(ProcessLookupError, PermissionError):
                os.kill(pid, signal.SIGKILL)
        sleep(0.001)  # They take a moment to go.


def newcomers() -> Callable[[], Iterable[int]]:
    """A function that lists at least those processes which start from now on.

    Linux gives out ids in order and tells the latest, so a short game need look at no older process.
    """
    if (first := latest_pid()) is None:
        elders = set(psutil.pids())
        return lambda: set(psutil.pids()) - elders
    began = monotonic()

    def since() -> Iterable[int]:
        last = latest_pid() or 0
        in_order = first <= last and monotonic() - began < RECENT
        return range(first + 1, last + 1) if in_order else psutil.pids()

    return since


def latest_pid() -> int | None:
    try:
        return int(read_at_once("/proc/sys/kernel/ns_last_pid", 32))
    except (OSError, ValueError):
        return None


def carries(pid: int, mark: str) -> bool:
    try:
        if sys.platform == "linux":
            return f"{MARK}={mark}".encode() in environment(pid)
        return psutil.Process(pid).environ().get(MARK, "").startswith(mark)
    except (OSError, psutil.Error, SystemError):  # The last is psutil's, on macOS.
        return False


def environment(pid: int) -> bytes:
    """Linux shows none while a process loads its program, as a stray that has just begun may."""
    path = f"/proc/{pid}/environ"
    if found := read_at_once(path):
        return found
    for _ in range(500):
        if not is_loading(pid):
            break
        sleep(0.0002)
    return read_at_once(path)


def is_loading(pid: int) -> bool:
    """It has memory, which a zombie has not, but no code as yet. See proc_pid_stat(5)."""
    fields = read_at_once(f"/proc/{pid}/stat", 4096).rpartition(b")")[2].split()
    memory, start_of_code = int(fields[20]), int(fields[23])
    return memory > 0 and start_of_code == 0


def read_at_once(path: str, most: int = 1 << 21) -> bytes:
    """In one call, since a process may change between two."""
    file = os.open(path, os.O_RDONLY)
    try:
        return os.read(file, most)
    finally:
        os.close(file)
