"""Exchanges data with a running program through its three standard streams, within a time limit.

Reads and writes are interleaved and never block, so that a full pipe stops neither side.
"""

import os
from codecs import getincrementaldecoder
from collections.abc import Callable, Iterator
from select import select
from subprocess import Popen
from time import monotonic

from clew.faults import Broken, Log
from clew.host.running.strays import kill_group

POLL_SECONDS = 0.02
"""How often to check whether a program has exited. Its children may keep its pipes open."""
FAST_POLL_SECONDS = 0.0005
SUSPENDED_SECONDS = 0.25
"""A gap this long between two checks means that we were suspended, as by Ctrl-Z."""
READ_BYTES = 65_536


class Pipes:
    """The streams of one process. Standard output collects in `output`, and standard error in `log`."""

    def __init__(self, process: Popen[bytes], most_output: int, log: Log) -> None:
        self.process = process
        self.output = bytearray()
        self._most_output = most_output
        self._log = log
        self._log_decoder = getincrementaldecoder("utf-8")(errors="replace")
        """A character may be split between two reads."""
        self._unsent = b""
        self._still_open = [pipe for pipe in (process.stdout, process.stderr) if pipe]
        for pipe in filter(None, (process.stdin, *self._still_open)):
            os.set_blocking(pipe.fileno(), False)

    def run_to_exit(self, data: bytes, limit: float) -> float:
        """Send data, close the program's input, and read until it exits. Return the seconds taken."""
        return self._pump(data, limit, close=True, is_done=lambda: False)

    def ask_for_line(self, data: bytes, limit: float) -> float:
        """Send data, and read until the program prints a line or exits. Return the seconds taken."""
        return self._pump(data, limit, close=False, is_done=self._skip_to_line)

    def _pump(self, data: bytes, limit: float, close: bool, is_done: Callable[[], bool]) -> float:
        """Write and read by turns, until the program exits, or the output so far `is_done`.

        Raise Broken if it takes more than `limit` seconds, or prints too much.
        """
        self._unsent = data
        for elapsed in stopwatch():
            self._write(then_close=close)
            if not self._unsent and is_done():
                break
            if elapsed >= limit:
                raise Broken("timeout")
            self._read(wait=min(limit - elapsed, self._poll_interval(elapsed)))
            if not is_done() and self.process.poll() is not None:
                # It has exited. Stop its children from writing more, and take what is left.
                kill_group(self.process.pid)
                if not self._read(wait=0):
                    break
        return elapsed

    def _skip_to_line(self) -> bool:
        """Drop any blank lines from the start of the output, and return whether a whole line follows."""
        if self.output[:1].isspace():
            self.output[:] = self.output.lstrip()
        return b"\n" in self.output

    def _poll_interval(self, elapsed: float) -> float:
        if self._still_open:  # Output, or the closing of a pipe, will wake us sooner.
            return POLL_SECONDS
        # It is about to exit, and nothing will wake us then. Add at most a tenth to its time.
        return min(elapsed / 10, FAST_POLL_SECONDS)

    def _write(self, *, then_close: bool) -> None:
        """Write as much of the unsent data as the pipe will take now."""
        if not (stdin := self.process.stdin):
            return
        try:
            if self._unsent:
                written = stdin.write(self._unsent) or 0  # It returns None if the pipe is full.
                self._unsent = self._unsent[written:]
        except BrokenPipeError:
            self._unsent = b""
        if then_close and not self._unsent:
            stdin.close()

    def _read(self, wait: float) -> bool:
        """Wait until a pipe is ready, read what there is, and return whether there was anything."""
        writing = [self.process.stdin] if self.process.stdin and self._unsent else []
        ready, _, _ = select(self._still_open, writing, [], wait)
        for pipe in ready:
            if (data := pipe.read(READ_BYTES)) == b"":
                self._still_open.remove(pipe)
            elif pipe is self.process.stdout:
                self.output += data
            else:
                self._log.write(self._log_decoder.decode(data))
        if len(self.output) > self._most_output:
            raise Broken("crashed", f"It printed more than {self._most_output:,} bytes.")
        return bool(ready)


def stopwatch() -> Iterator[float]:
    """Yield the seconds since the start, for ever, leaving out any time spent suspended."""
    elapsed = 0.0
    then = monotonic()
    while True:
        now = monotonic()
        elapsed += now - then if now - then < SUSPENDED_SECONDS else POLL_SECONDS
        yield elapsed
        then = now
