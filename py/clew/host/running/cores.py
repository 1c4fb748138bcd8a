"""A pool of worker processes, which plays maze games or grades pupils' code on several cores.

The workers and the programs that they start all end when we do. ProcessPoolExecutor is not used: it
can hang or print a traceback when a worker is killed, and cannot tell which programs that worker
had started. The other end is `worker.py`.

The workers share a *mark*, a value unique to the pool, in an environment variable. Every process that
they start inherits it, so `strays.py` can find and kill them all.

`submit` puts a call on a queue that all the workers share. Each worker has a thread here, which
takes a call, pickles it to the worker's standard input, and reads (kind, value) replies. A "group"
reply names the process group of a program that the worker has just started, in case we must kill
it. "returned" or "raised" ends the call. None on the queue ends a thread.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from clew.errors import InputError
from clew.host.running import signals, strays
from clew.parameters import Whole

T = TypeVar("T")
Task = tuple[Future[Any], Callable[[], object]]

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
JOBS = Whole("jobs", "Jobs", 1, 256, min(CORES, 256), "Games at a time")
START = "import sys; sys.path[:] = sys.argv[1:]; from clew.host.running.worker import work; work()"
WORKER_KILLED = (
    "A worker was killed, perhaps for lack of memory. If you gave -o, the same command resumes."
)


class Worker:
    """A worker process, and the thread in this process that sends it one task at a time."""

    def __init__(self, tasks: SimpleQueue[Task | None], mark: str) -> None:
        try:
            self.process = subprocess.Popen(
                [sys.executable, "-c", START, *sys.path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {strays.MARK: mark},
            )
        except OSError as error:
            raise InputError(f"Cannot start a worker: {error.strerror}. Try fewer jobs.") from None
        self.thread = Thread(target=self._serve, args=[tasks], daemon=True)
        self.thread.start()

    def _serve(self, tasks: SimpleQueue[Task | None]) -> None:
        with suppress(OSError), self.process:  # Leaving closes its pipes, and reaps it.
            for future, call in iter(tasks.get, None):
                if future.set_running_or_notify_cancel():
                    try:
                        future.set_result(self._ask(call))
                    except Exception as error:
                        future.set_exception(error)

    def _ask(self, call: Callable[[], object]) -> object:
        """Have the worker make a call, and return its result. If it dies, kill the program that it
        was running.
        """
        assert self.process.stdin and self.process.stdout
        request, group = pickle.dumps(call), None
        try:
            self.process.stdin.write(request)
            self.process.stdin.flush()
            while (reply := pickle.load(self.process.stdout))[0] == "group":
                group = reply[1]
        except (OSError, EOFError, pickle.UnpicklingError):
            if group:
                strays.kill_group(group)
            raise InputError(WORKER_KILLED) from None
        if reply[0] == "raised":
            raise reply[1]
        return reply[1]


class Pool(Executor):
    """An executor with up to `jobs` workers, which start as they are needed. Use it in a `with`."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._tasks: SimpleQueue[Task | None] = SimpleQueue()
        self._workers: list[Worker] = []
        self._mark, self._list_new_pids = strays.new_mark(), strays.watch_new_pids()

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        if len(self._workers) < self._jobs:
            with signals.blocked():  # Ctrl-C must not reach a worker before it is ready for that.
                self._workers.append(Worker(self._tasks, self._mark))
        future: Future[T] = Future()
        self._tasks.put((future, partial(fn, *args, **kwargs)))
        return future

    def __exit__(self, *_: object) -> None:
        """Kill the workers, even in the middle of a task, and every process that they started."""
        with signals.blocked():
            for worker in self._workers:
                worker.process.kill()
                self._tasks.put(None)
            for worker in self._workers:
                worker.thread.join(1)  # It never ends if Ctrl-C has left a future locked.
            if self._workers and os.name == "posix":
                strays.sweep(self._mark, self._list_new_pids)
