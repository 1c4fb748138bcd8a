"""Hashes a maze bot's code, so that a results file can notice when the bot has changed.

A contest can be resumed from its results file, but old games must not be mixed with those of a
newer version of a bot. So the file keeps a hash of each entrant's function, or of the files that
its commands name and those that they import.
"""

import sys
import warnings
from contextlib import suppress
from hashlib import file_digest
from modulefinder import ModuleFinder
from pathlib import Path

from clew.arena.contest import Entrant
from clew.host.snapshots import Snapshot

OUTPUT_SUFFIXES = ".log", ".txt"
"""A bot may write to such a file while it plays."""


def hashes_of(entrant: Entrant) -> dict[str, str]:
    """Return the hash of an entrant's function, or of each of its files, by name."""
    if isinstance(entrant.command, Snapshot):  # A Python function, given through the library.
        return {entrant.command.__qualname__: entrant.command.digest()}
    folder, files = Path(entrant.folder or "").resolve(), dict[str, Path]()
    for command in (entrant.words, entrant.build):
        for at, word in enumerate(command):
            with suppress(OSError, ValueError, RuntimeError):  # Most words are not paths.
                file = (folder / word).resolve()
                is_interpreter = at == 0 and not file.is_relative_to(folder)
                if file.is_file() and not is_interpreter and file.suffix not in OUTPUT_SUFFIXES:
                    files[word.removeprefix("./")] = file
                    for module in imported_by(file):
                        files[Path(word).parent.joinpath(module).as_posix()] = file.parent / module
    hashes = {}
    for name, file in files.items():
        with suppress(OSError), file.open("rb") as content:
            hashes[name] = file_digest(content, "sha256").hexdigest()
    return hashes


def imported_by(file: Path) -> list[Path]:
    """Return the files that a Python file imports from its folder, as paths within that folder."""
    if file.suffix.lower() != ".py":
        return []
    finder = ModuleFinder([str(file.parent)], excludes=sys.stdlib_module_names)
    # Faults in the code are reported when it plays.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        finder.run_script(str(file))
    paths = (Path(path) for it in finder.modules.values() if (path := vars(it)["__file__"]))
    return [path.relative_to(file.parent) for path in paths if path != file]
