"""Standard output and error, made to fail in one way, whichever library writes to them."""

import os
import sys
from io import BufferedWriter, FileIO, TextIOWrapper
from typing import Any, TextIO


class OutputLost(Exception):
    """Not an OSError, which click and rich would each turn into status 1."""

    def __init__(self, error: OSError) -> None:
        super().__init__(f"Cannot write to standard output: {error.strerror}.")
        self.is_closed_pipe = isinstance(error, BrokenPipeError)


class Outlet(FileIO):
    """Once a write has failed it drops the rest, so that Python's last flush does not fail too."""

    is_lost = False

    def write(self, data: Any, /) -> int:
        if not self.is_lost:
            try:
                return super().write(data)
            except OSError as error:
                self.is_lost = True
                if (
                    self.fileno() == 1
                ):  # A lost message is no reason to stop, or to change the status.
                    raise OutputLost(error) from None
        return len(data)


def prepare() -> None:
    sys.stdout = prepared(sys.stdout)
    sys.stderr = prepared(sys.stderr)


def prepared(stream: TextIO | None) -> TextIO:
    """It writes UTF-8, which is what we read. A legacy code page lacks letters that we print."""
    if stream is None:  # It was closed before we began.
        stream = TextIOWrapper(FileIO(os.devnull, "w"))
    elif is_plain(stream):
        outlet = Outlet(stream.fileno(), "w", closefd=False)
        stream = TextIOWrapper(BufferedWriter(outlet), line_buffering=True)
    if isinstance(stream, TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    return stream


def is_plain(stream: TextIO) -> bool:
    """Whether it is neither a caller's stand-in nor a Windows console."""
    is_original = stream in (sys.__stdout__, sys.__stderr__)
    return is_original and isinstance(getattr(stream.buffer, "raw", stream.buffer), FileIO)
