"""Other people's programs, as processes: none may block us, flood us or outlive its use."""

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
GLANCE = 0.02
"""Seconds between looks at whether a program has ended. Its children may keep its pipes open."""
PAUSE = 0.25
"""So long between two looks means that we were suspended, as by Ctrl-Z. No program pays for that."""

RUNNING: set["Runner"] = set()
"""Those that have started a process, and are still in use."""
WATCHERS: list[Callable[[int], None]] = []
"""Each is told of every process group that we start, so that another can end it if we are killed."""


class Runner:
    """Runs one command, once or many times over. Leaving the `with` ends all that it has started."""

    def __init__(
        self, command: Sequence[str], folder: str | None, most_output: int, log: Log | None = None
    ) -> None:
        self.command = command
        self.folder = folder
        self.most_output = most_output
        self.log = log or Log(LONGEST_LOG)
        self.stdin = subprocess.PIPE
        """Another descriptor may take its place, and then nothing can be sent."""
        self.seconds = 0.0
        """The time that it took over its latest answer."""
        self._mark = new_mark()
        self._environment = os.environ | {MARK: self._mark}
        self._suspects: Callable[[], Iterable[int]] = tuple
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
        """Start it, give it all of its input, and wait for all of its output and its exit status."""
        try:
            process = self._start()
            self._converse(process, data, seconds, lambda: False, closing=True)
            return bytes(self._output), process.returncode
        finally:
            self._stop()

    def run(self, text: str, seconds: float) -> bytes:
        """The same, for a program that must end well."""
        output, status = self.finish(text.encode(), seconds)
        if status:
            raise Broken("crashed", ending(status))
        return output

    def ask(self, text: str, seconds: float) -> bytes:
        """Give it the text, and wait for one line. It is started for the first question only."""
        process, output = self._process or self._start(), self._output

        def answered() -> bool:
            if output[:1].isspace():
                output[:] = output.lstrip()
            return b"\n" in output

        self._converse(process, text.encode(), seconds, answered, closing=False)
        if not output:
            raise Broken("crashed", ending(process.returncode))
        line, _, output[:] = output.partition(b"\n")
        return bytes(line)

    def sweep(self) -> None:
        """End its process group, and every process that carries our mark."""
        self._kill_group()
        sweep(self._mark, self._suspects)

    def _start(self) -> "subprocess.Popen[bytes]":
        if os.name != "posix":
            raise InputError("Running programs needs Linux, macOS or, on Windows, WSL.")
        if self not in RUNNING:
            self._suspects = newcomers()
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
            name, why = (
                getattr(error, "filename", self.command[0]),
                getattr(error, "strerror", error),
            )
            raise Broken(
                "crashed", f"It could not be started: {quoted(str(name), 200)}: {why}."
            ) from None
        for tell in WATCHERS:
            tell(process.pid)
        for pipe in filter(None, (process.stdin, process.stdout, process.stderr)):
            os.set_blocking(pipe.fileno(), False)
        return process

    def _converse(
        self,
        process: "subprocess.Popen[bytes]",
        unsent: bytes,
        seconds: float,
        answered: Callable[[], bool],
        *,
        closing: bool,
    ) -> None:
        """Write and read together, so that no full pipe stops either side, until it answers or ends."""
        assert process.stdout and process.stderr
        self.seconds, laps = 0, stopwatch()
        reading = [process.stdout, process.stderr]
        ended = False
        while True:
            if process.stdin:
                try:
                    unsent = unsent and unsent[process.stdin.write(unsent) or 0 :]
                except BrokenPipeError:
                    unsent = b""
                if closing and not unsent:
                    process.stdin.close()
            self.seconds += next(laps)
            if not unsent and answered():
                return
            if (left := seconds - self.seconds) <= 0:
                raise Broken("timeout")
            # A program that has closed its pipes is about to end, and a quick one at once.
            wait = 0 if ended else min(left, GLANCE if reading else min(self.seconds / 10, 0.0005))
            writing = [process.stdin] if process.stdin and unsent else []
            ready = select(reading, writing, [], wait)[0]
            for pipe in ready:
                if (data := pipe.read(1 << 16)) == b"":
                    reading.remove(pipe)
                elif pipe is process.stdout:
                    self._take(data)
                else:
                    self.log.write(data.decode(errors="replace"))
            if ended and not ready:
                return
            if not ended and not answered() and process.poll() is not None:
                ended = True
                self._kill_group()

    def _take(self, data: bytes) -> None:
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
    """The seconds from each look at it to the next, leaving out pauses."""
    then = monotonic()
    while True:
        now = monotonic()
        yield now - then if now - then < PAUSE else GLANCE
        then = now


def ending(status: int) -> str:
    if status < 0:
        return f"It was ended by a signal: {signal.strsignal(-status)}."
    return f"It exited with status {status}."
