"""A process that makes calls for its parent. They come pickled on its input, and it ends with that."""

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

from clew.host.running.programs import RUNNING, WATCHERS
from clew.host.running.signals import FOR_THE_PARENT, release


def work() -> NoReturn:
    for number in FOR_THE_PARENT:  # Not SIG_IGN, which our programs would inherit.
        signal.signal(number, lambda *_: None)
    signal.signal(signal.SIGTERM, leave)
    calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
    Thread(target=listen, args=[calls], daemon=True).start()
    release()
    WATCHERS.append(lambda group: tell("group", group))
    while True:
        try:
            tell("returned", calls.get()())
        except Exception as error:
            error.add_note(f"In a worker:\n{traceback.format_exc()}")
            tell("raised", error)


def listen(calls: SimpleQueue[Callable[[], object]]) -> None:
    try:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                calls.put(pickle.load(sys.stdin.buffer))
    finally:
        # The handler stops the main thread, which might otherwise start another program.
        os.kill(os.getpid(), signal.SIGTERM)


def tell(kind: Literal["group", "returned", "raised"], value: object) -> None:
    try:
        sys.stdout.buffer.write(pickle.dumps((kind, value)))
        sys.stdout.buffer.flush()
    except OSError:
        leave()


def leave(*_: object) -> NoReturn:
    for runner in list(RUNNING):
        runner.sweep()
    os._exit(1)
