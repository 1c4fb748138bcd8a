"""The main loop of a worker process in the pool of `cores.py`.

It reads pickled calls from standard input, and writes pickled replies to standard output. It exits
when its input is closed.

The main thread makes one call at a time, such as playing a maze game, which may start a user's
program. A second thread reads the input, so that the worker notices the parent's death even in the
middle of a call. It then kills those programs, and exits. `WATCHERS` are told of each program that
starts, and `RUNNING` has those that are running.
"""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Literal, NoReturn

from clew.host.running import programs, signals


def work() -> NoReturn:
    """Make each call that the parent sends, and reply with its result or its exception."""
    for number in signals.FOR_THE_PARENT:  # Not SIG_IGN, which our programs would inherit.
        signal.signal(number, lambda *_: None)
    signal.signal(signal.SIGTERM, shut_down)
    calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
    Thread(target=listen, args=[calls], daemon=True).start()
    signals.unblock()  # The parent blocked signals while we started.
    programs.WATCHERS.append(lambda group: send_to_parent("group", group))
    while True:
        try:
            send_to_parent("returned", calls.get()())
        except Exception as error:
            error.add_note(f"In a worker:\n{traceback.format_exc()}")
            send_to_parent("raised", error)


def listen(calls: SimpleQueue[Callable[[], object]]) -> None:
    """Queue the calls from standard input. When that closes, stop the worker."""
    try:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                calls.put(pickle.load(sys.stdin.buffer))
    finally:
        # The handler stops the main thread, which might otherwise start another program.
        os.kill(os.getpid(), signal.SIGTERM)


def send_to_parent(kind: Literal["group", "returned", "raised"], value: object) -> None:
    """Send the parent a call's outcome, or the id of a process group that has just started."""
    try:
        sys.stdout.buffer.write(pickle.dumps((kind, value)))
        sys.stdout.buffer.flush()
    except OSError:
        shut_down()


def shut_down(*_: object) -> NoReturn:
    """Kill the programs that this worker is running, and exit."""
    for runner in list(programs.RUNNING):
        runner.kill_all()
    os._exit(1)
