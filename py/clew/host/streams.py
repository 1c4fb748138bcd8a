"""Sets up the command's standard output and error.

Both then write UTF-8, and a failed write to standard output raises OutputLost, whichever library
made it.
"""

import os
import sys
from io import BufferedWriter, FileIO, TextIOWrapper
from typing import Any, TextIO


class OutputLost(Exception):
    """Standard output cannot be written. Click and rich would turn an OSError into exit status 1."""

    def __init__(self, error: OSError) -> None:
        super().__init__(f"Cannot write to standard output: {error.strerror}.")
        self.is_closed_pipe = isinstance(error, BrokenPipeError)


class GuardedFile(FileIO):
    """A standard stream that discards all writes after one fails, so that the flush at exit is
    silent.
    """

    is_lost = False

    def write(self, data: Any, /) -> int:
        if not self.is_lost:
            try:
                return super().write(data)
            except OSError as error:
                self.is_lost = True
                # Losing standard error is no reason to stop, or to change the exit status.
                if self.fileno() == 1:
                    raise OutputLost(error) from None
        return len(data)


def prepare() -> None:
    """Replace `sys.stdout` and `sys.stderr` with guarded streams."""
    sys.stdout, sys.stderr = prepared(sys.stdout), prepared(sys.stderr)


def prepared(stream: TextIO | None) -> TextIO:
    """Return a guarded version of a stream. It writes UTF-8, since old code pages lack our symbols."""
    if stream is None:  # It was closed before we began.
        stream = TextIOWrapper(FileIO(os.devnull, "w"))
    elif is_plain(stream):
        outlet = GuardedFile(stream.fileno(), "w", closefd=False)
        stream = TextIOWrapper(BufferedWriter(outlet), line_buffering=True)
    if isinstance(stream, TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    return stream


def is_plain(stream: TextIO) -> bool:
    """Return whether this is a real standard stream, and not a replacement or a Windows console."""
    is_original = stream in (sys.__stdout__, sys.__stderr__)
    return is_original and isinstance(getattr(stream.buffer, "raw", stream.buffer), FileIO)
