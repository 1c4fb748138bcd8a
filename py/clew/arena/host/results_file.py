"""Locks, reads and writes a results file on disk. A failed write never leaves part of a game in it.

A *results file* holds a contest between maze bots: its settings, and a line for each game played.
Each game is appended as it ends, so that an interrupted contest can be resumed. `arena/records/`
defines the format, and a `History` is the file's content in memory.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from clew.arena import played, records
from clew.arena.history import History
from clew.errors import InputError, printable
from clew.host.files import reading, refusing_os_errors, write_whole


@contextmanager
def locked(file: Path | str | None) -> Iterator[None]:
    """Lock a file against other runs during a `with` block. The lock is released even if we are
    killed.
    """
    if file is None:
        yield
        return
    with refusing_os_errors("write", file):
        target = Path(os.path.realpath(file))
        target.parent.stat()  # The lock would make a folder that is missing.
        name = target.parent / f".{target.name[:100]}.lock"  # Cut, since a name has a limit.
        try:
            lock = FileLock(name).acquire(blocking=False)
        except Timeout:
            busy = f"Another contest is writing {printable(str(file))}."
            raise InputError(f"{busy} Wait for it, or name another file.", "file") from None
    with lock:
        try:
            yield
        finally:
            with suppress(OSError):
                name.unlink()  # filelock notices if it has locked a file that is gone.


def read_history(path: str) -> History:
    with reading(path) as file:
        return records.read_history(file)


def write_history(path: Path, history: History) -> None:
    write_whole(path, records.lines(history))


def append(path: Path, game: played.Result) -> None:
    """Add a game to the file. If the write fails, remove whatever part of it was written."""
    with refusing_os_errors("write", path):
        size = path.stat().st_size
        try:
            with path.open("ab") as file:
                file.write(records.game_line(game))
        except OSError:
            os.truncate(path, size)
            raise
