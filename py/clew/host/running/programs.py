"""Runs a user's program as a process, with limits on its time and output.

The program is a maze bot or a code golf entry, in any language. When we are done with it, every
process that it started is killed too. To find those, we give it a *mark*: a unique value in an
environment variable, which they inherit (see `strays.py`).
"""

import os
import signal
import subprocess
from collections.abc import Callable, Iterable, Sequence
from typing import Self

from clew.errors import InputError, quoted
from clew.faults import Broken, Log
from clew.host.running import strays
from clew.host.running.pipes import Pipes

LONGEST_LOG = 4096

RUNNING: set["Runner"] = set()
"""The runners that have started a process and are still in use."""
WATCHERS: list[Callable[[int], None]] = []
"""Functions to call with each new process group, so that our parent can kill it if we die."""


class Runner:
    """Runs one command, once or repeatedly. Leaving the `with` block kills all that it started.

    Its methods raise Broken if the program cannot start, runs out of time or prints too much. The
    program's standard error goes to `log`.
    """

    def __init__(
        self, command: Sequence[str], folder: str | None, most_output: int, log: Log | None = None
    ) -> None:
        self.command = command
        self.folder = folder
        self.most_output = most_output
        self.log = log or Log(LONGEST_LOG)
        self.stdin = subprocess.PIPE
        """A caller may put a file descriptor here, and must then send no input."""
        self.elapsed = 0.0
        """The seconds that it took over its latest answer."""
        self._mark = strays.new_mark()
        self._environment = os.environ | {strays.MARK: self._mark}
        self._list_new_pids: Callable[[], Iterable[int]] = lambda: ()
        """Lists the processes that have started since our first one, and so may have our mark."""
        self._pipes: Pipes | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self in RUNNING:
            self._stop()
            self.kill_all()
            RUNNING.discard(self)

    def finish(self, data: bytes, limit: float) -> tuple[bytes, int]:
        """Run the program on this input, for up to `limit` seconds. Return its output and status."""
        try:
            pipes = self._start()
            self.elapsed = pipes.run_to_exit(data, limit)
            return bytes(pipes.output), pipes.process.returncode
        finally:
            self._stop()

    def run(self, text: str, limit: float) -> bytes:
        """Run the program until it exits, and return its output. Its exit status must be 0."""
        output, status = self.finish(text.encode(), limit)
        if status:
            raise Broken("crashed", describe_exit(status))
        return output

    def ask(self, text: str, limit: float) -> bytes:
        """Send text, and return the next line that the program prints. It keeps running afterwards."""
        pipes = self._pipes or self._start()
        self.elapsed = pipes.ask_for_line(text.encode(), limit)
        if not pipes.output:
            raise Broken("crashed", describe_exit(pipes.process.returncode))
        line, _, pipes.output = pipes.output.partition(b"\n")
        return bytes(line)

    def kill_all(self) -> None:
        """Kill the program's process group, and every process that carries our mark."""
        if self._pipes:
            strays.kill_group(self._pipes.process.pid)
        strays.sweep(self._mark, self._list_new_pids)

    def _start(self) -> Pipes:
        if os.name != "posix":
            raise InputError("Running programs needs Linux, macOS or, on Windows, WSL.")
        if self not in RUNNING:
            self._list_new_pids = strays.watch_new_pids()
            RUNNING.add(self)
        try:
            process = subprocess.Popen(
                self.command,
                bufsize=0,
                stdin=self.stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=self.folder,
                env=self._environment,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            name = quoted(str(getattr(error, "filename", self.command[0])), most=200)
            why = getattr(error, "strerror", error)
            raise Broken("crashed", f"It could not be started: {name}: {why}.") from None
        self._pipes = Pipes(process, self.most_output, self.log)
        for tell in WATCHERS:
            tell(process.pid)
        return self._pipes

    def _stop(self) -> None:
        if self._pipes:
            with self._pipes.process as process:  # Leaving closes its pipes, and reaps it.
                strays.kill_group(process.pid)
            self._pipes = None


def describe_exit(status: int) -> str:
    """Describe a process's exit status in a sentence."""
    if status < 0:
        return f"It was ended by a signal: {signal.strsignal(-status)}."
    return f"It exited with status {status}."
