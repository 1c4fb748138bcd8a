"""Handles the signals that ask the command to stop. Windows lacks some of them, and cannot block any."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic

GRACE = 3
"""Seconds allowed for cleaning up after a signal. A second signal in that time is ignored."""


def named(*names: str) -> set[signal.Signals]:
    """Return those of these signals that this system has."""
    return {getattr(signal, name) for name in names if hasattr(signal, name)}


STOPS = named("SIGINT", "SIGTERM", "SIGHUP")
FOR_THE_PARENT = named("SIGINT", "SIGHUP", "SIGQUIT")
"""A terminal sends these to the workers too, but only their parent should act on them."""
BLOCKED = STOPS | FOR_THE_PARENT


def stop_as_at_ctrl_c() -> None:
    """Make every stop signal raise KeyboardInterrupt, so that our clean-up code runs."""
    latest = -inf

    def stop(*_: object) -> None:
        nonlocal latest
        if monotonic() - latest > GRACE:
            latest = monotonic()
            raise KeyboardInterrupt

    for number in STOPS:
        if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
            signal.signal(number, stop)


@contextmanager
def blocked() -> Iterator[None]:
    """Block the signals during a `with` block.

    Threads and processes that start inside it keep them blocked until they call `unblock`.
    """
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, BLOCKED)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def unblock() -> None:
    """Unblock the signals in a thread or process that started inside `blocked`."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, BLOCKED)
