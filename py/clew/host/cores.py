"""A worker for each core. Neither they nor their programs outlive us, even if we are killed."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread

from clew.host.processes import RUNNING
from clew.parameters import Whole

AVAILABLE = (
    len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
)
JOBS = Whole("jobs", "Jobs", 1, 256, min(AVAILABLE, 256), "Games at a time")


@contextmanager
def cores(jobs: int) -> Iterator[Executor]:
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), keep_watch) as pool:
        try:
            yield pool
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def keep_watch() -> None:
    def leave(*_: object) -> None:
        for runner in list(RUNNING):
            runner.sweep()
        os._exit(1)

    def outlive_no_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            # The handler stops the main thread, which might otherwise start another program.
            os.kill(os.getpid(), signal.SIGTERM)

    for name in ("SIGINT", "SIGHUP"):  # These are for the parent to act on.
        signal.signal(getattr(signal, name, signal.SIGINT), lambda *_: None)
    signal.signal(signal.SIGTERM, leave)
    Thread(target=outlive_no_parent, daemon=True).start()
