"""Reading a folder of pupils' files."""

import os
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NoReturn

from clew.arena.pupils import PupilBot, is_python, read_class
from clew.errors import InputError, printable
from clew.host.files import read_start, refusing_os_errors
from clew.texts import LONGEST_CODE

MOST_PATHS = 20_000


def read_folder(folder: Path) -> list[PupilBot]:
    """Return at least one entry for each pupil, who is a .py file or a subfolder."""
    name = printable(str(folder))
    with refusing_os_errors("read", folder):
        paths = list(islice(paths_in(folder), MOST_PATHS + 1))
    if len(paths) > MOST_PATHS:
        raise InputError(f"A class can have {MOST_PATHS:,} files and folders, and {name} has more.")
    bots = read_class((path, partial(read_file, folder / path)) for path in paths)
    if not any(is_python(bot["path"]) for bot in bots):
        raise InputError(f"The folder {name} has no .py file in it.")
    return bots


def paths_in(folder: Path) -> Iterator[str]:
    """Yield each file, and each subfolder with a final "/", so that an empty one has a row too."""

    def refuse(error: OSError) -> NoReturn:
        raise InputError(f"Cannot read {printable(error.filename)}: {error.strerror}.")

    for parent, folders, files in os.walk(folder, onerror=refuse, followlinks=True):
        folders[:] = [it for it in folders if not it.startswith(".")]
        yield from (f"{Path(parent, it).relative_to(folder).as_posix()}/" for it in folders)
        yield from (Path(parent, it).relative_to(folder).as_posix() for it in files)


def read_file(file: Path) -> bytes:
    if file.exists() and not file.is_file():  # Reading a named pipe would never end.
        raise InputError("It is not an ordinary file.")
    return read_start(str(file.absolute()), LONGEST_CODE)
