"""Finds and kills the processes that a user's program has left running.

We give each program a unique "mark" in an environment variable. Its descendants inherit that, even
if they leave its process group.
"""

import os
import secrets
import signal
from collections.abc import Callable, Iterable
from contextlib import suppress
from time import monotonic, sleep

import psutil

MARK = "CLEW_RUN"
"""The name of the environment variable."""
RECENT = 1
"""Seconds within which we assume that the system does not reuse a process id."""
LONGEST_LOAD = 0.1
"""Seconds that we wait for a process to load its program."""


def new_mark() -> str:
    """Make a unique mark.

    It begins with our own, if we have one, so that whoever ends us finds our programs too.
    """
    return os.environ.get(MARK, "") + secrets.token_hex(8)


def kill_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


def sweep(mark: str, candidates: Callable[[], Iterable[int]]) -> None:
    """Kill each candidate process that has the mark. Repeat, since they may be starting others."""
    for _ in range(20):
        if not (strays := [pid for pid in candidates() if carries(pid, mark)]):
            return
        for pid in strays:
            with suppress(ProcessLookupError, PermissionError):
                os.kill(pid, signal.SIGKILL)
        sleep(0.001)  # They take a moment to go.


def watch_new_pids() -> Callable[[], Iterable[int]]:
    """Return a function that lists at least those processes which start from now on.

    Reading every process's environment is slow, so a short game leaves out the older ones.
    """
    older, began = set(psutil.pids()), monotonic()
    return lambda: set(psutil.pids()) - older if monotonic() - began < RECENT else psutil.pids()


def carries(pid: int, mark: str) -> bool:
    """Return whether a process has this mark, or one that was derived from it."""
    try:
        return environment(psutil.Process(pid)).get(MARK, "").startswith(mark)
    except (OSError, psutil.Error, SystemError):  # The last is psutil's, on macOS.
        return False


def environment(process: psutil.Process) -> dict[str, str]:
    """Read a process's environment, waiting for it if the process is still loading its program."""
    if found := process.environ():
        return found
    # On Linux such a process has memory, which a kernel thread has not, but no command line yet.
    deadline = monotonic() + LONGEST_LOAD
    while process.memory_info().vms and not process.cmdline() and monotonic() < deadline:
        sleep(0.0002)
    return process.environ()
