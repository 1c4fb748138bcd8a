"""Runs a user's program as a process, with limits on its time and output.

The program is a maze bot or a code golf entry, in any language. When we are done with it, every
process that it started is killed too. To find those, we give it a *mark*: a unique value in an
environment variable, which they inherit (see `strays.py`).
"""

import os
import signal
import subprocess
from collections.abc import Callable, Iterable, Iterator, Sequence
from select import select
from time import monotonic
from typing import Self

from clew.errors import InputError, quoted
from clew.faults import Broken, Log
from clew.host.running.strays import MARK, kill_group, new_mark, newcomers, sweep

LONGEST_LOG = 4096
POLL_SECONDS = 0.02
"""How often to check whether a program has ended. Its children may keep its pipes open."""
SUSPENDED_SECONDS = 0.25
"""A gap this long between two checks means that we were suspended, as by Ctrl-Z. It is not counted
against the program.
"""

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
        self.seconds = 0.0
        """The time that it took over its latest answer."""
        self._mark = new_mark()
        self._environment = os.environ | {MARK: self._mark}
        self._candidates: Callable[[], Iterable[int]] = tuple
        """Lists the ids of the processes that `sweep` should check for our mark."""
        self._process: subprocess.Popen[bytes] | None = None
        self._output = bytearray()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self in RUNNING:
            self._stop()
            self.sweep()
            RUNNING.discard(self)

    def finish(self, data: bytes, seconds: float) -> tuple[bytes, int]:
        """Run the program on this input until it exits. Return its output and its exit status."""
        try:
            process = self._start()
            self._communicate(process, data, seconds, lambda: False, closing=True)
            return bytes(self._output), process.returncode
        finally:
            self._stop()

    def run(self, text: str, seconds: float) -> bytes:
        """Run the program until it exits, and return its output. Its exit status must be 0."""
        output, status = self.finish(text.encode(), seconds)
        if status:
            raise Broken("crashed", ending(status))
        return output

    def ask(self, text: str, seconds: float) -> bytes:
        """Send text to the program, and return the next line that it prints. It keeps running
        between calls.
        """
        process, output = self._process or self._start(), self._output

        def has_answered() -> bool:
            # Skip blank lines before the answer.
            if output[:1].isspace():
                output[:] = output.lstrip()
            return b"\n" in output

        self._communicate(process, text.encode(), seconds, has_answered, closing=False)
        if not output:
            raise Broken("crashed", ending(process.returncode))
        line, _, output[:] = output.partition(b"\n")
        return bytes(line)

    def sweep(self) -> None:
        """End its process group, and every process that carries our mark."""
        self._kill_group()
        sweep(self._mark, self._candidates)

    def _start(self) -> "subprocess.Popen[bytes]":
        if os.name != "posix":
            raise InputError("Running programs needs Linux, macOS or, on Windows, WSL.")
        if self not in RUNNING:
            self._candidates = newcomers()
            RUNNING.add(self)
        self._output.clear()
        try:
            self._process = process = subprocess.Popen(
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
            name = quoted(str(getattr(error, "filename", self.command[0])), 200)
            why = getattr(error, "strerror", error)
            raise Broken("crashed", f"It could not be started: {name}: {why}.") from None
        for tell in WATCHERS:
            tell(process.pid)
        for pipe in filter(None, (process.stdin, process.stdout, process.stderr)):
            os.set_blocking(pipe.fileno(), False)
        return process

    def _communicate(
        self,
        process: "subprocess.Popen[bytes]",
        unsent: bytes,
        seconds: float,
        has_answered: Callable[[], bool],
        *,
        closing: bool,
    ) -> None:
        """Exchange data with the program until it has answered or ended.

        Reads and writes are interleaved, so that a full pipe blocks neither side. With `closing`,
        its input is closed once everything is sent.

        Each turn of the loop writes what it can, checks for an answer and for a time-out, and waits
        briefly for something to read. Once the program has `ended`, the loop goes on without
        waiting until its pipes are empty.
        """
        assert process.stdout and process.stderr
        self.seconds, laps = 0, stopwatch()
        reading = [process.stdout, process.stderr]
        ended = False
        while True:
            if process.stdin:
                try:
                    # The pipe does not block, so `write` may take only some bytes, or none. Keep
                    # the rest.
                    unsent = unsent and unsent[process.stdin.write(unsent) or 0 :]
                except BrokenPipeError:
                    unsent = b""
                if closing and not unsent:
                    process.stdin.close()
            self.seconds += next(laps)
            if not unsent and has_answered():
                return
            if (left := seconds - self.seconds) <= 0:
                raise Broken("timeout")
            # With its pipes open, `select` wakes us when there is output. Once they are closed, it
            # is about to exit and nothing will wake us, so check again very soon.
            wait = (
                0
                if ended
                else min(left, POLL_SECONDS if reading else min(self.seconds / 10, 0.0005))
            )
            writing = [process.stdin] if process.stdin and unsent else []
            ready = select(reading, writing, [], wait)[0]
            for pipe in ready:
                if (data := pipe.read(1 << 16)) == b"":
                    reading.remove(pipe)
                elif pipe is process.stdout:
                    self._add_output(data)
                else:
                    self.log.write(data.decode(errors="replace"))
            if ended and not ready:
                return
            # It has exited. Kill its children, which could otherwise keep writing to its pipes.
            if not ended and not has_answered() and process.poll() is not None:
                ended = True
                self._kill_group()

    def _add_output(self, data: bytes) -> None:
        self._output += data
        if len(self._output) > self.most_output:
            raise Broken("crashed", f"It printed more than {self.most_output:,} bytes.")

    def _kill_group(self) -> None:
        if self._process:
            kill_group(self._process.pid)

    def _stop(self) -> None:
        if self._process:
            with self._process:  # Leaving closes its pipes, and reaps it.
                self._kill_group()
            self._process = None


def stopwatch() -> Iterator[float]:
    """Yield the seconds since the previous value was taken, leaving out time spent suspended."""
    then = monotonic()
    while True:
        now = monotonic()
        yield now - then if now - then < SUSPENDED_SECONDS else POLL_SECONDS
        then = now


def ending(status: int) -> str:
    """Describe a process's exit status in a sentence."""
    if status < 0:
        return f"It was ended by a signal: {signal.strsignal(-status)}."
    return f"It exited with status {status}."
