"""A results file on disk. Whatever fails, it is left holding whole games."""

import os
from pathlib import Path

from clew.arena import records
from clew.arena.history import History
from clew.arena.played import Result
from clew.host.files import reading, refusing_os_errors, write_whole


def read_history(path: str) -> History:
    with reading(path) as file:
        return records.read_history(file)


def write_history(path: Path, history: History) -> None:
    write_whole(path, records.lines(history))


def append(path: Path, game: Result) -> None:
    with refusing_os_errors("write", path):
        size = path.stat().st_size
        try:
            with path.open("ab") as file:
                file.write(records.line(game))
        except OSError:
            os.truncate(path, size)
            raise
