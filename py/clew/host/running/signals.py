"""The signals that ask us to stop. Windows lacks some, and can hold back none."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic

GRACE = 3
"""Seconds for tidying up after a request to stop, in which a second request is ignored."""


def named(*names: str) -> set[signal.Signals]:
    return {getattr(signal, name) for name in names if hasattr(signal, name)}


STOPS = named("SIGINT", "SIGTERM", "SIGHUP")
FOR_THE_PARENT = named("SIGINT", "SIGHUP", "SIGQUIT")
"""A terminal sends these to the workers too."""
HELD = STOPS | FOR_THE_PARENT


def stop_as_at_ctrl_c() -> None:
    """Take any request to stop as Ctrl-C, so that the programs that we run are ended too."""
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
def held() -> Iterator[None]:
    """Hold them back. So do the threads and processes that start meanwhile, until they `release`."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, HELD)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def release() -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, HELD)
