"""Hashes of entrants' code, by which a results file notices that a bot has changed.

An *entrant* is a bot in a contest: an *architect*, which builds mazes, or a *solver*, which walks
through them.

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

from clew.arena.contest import Contest, Entrant
from clew.arena.history import Fingerprints
from clew.guest import ROLES
from clew.host.snapshots import Snapshot

OUTPUT_SUFFIXES = ".log", ".txt"
"""A bot may write to such a file while it plays."""


def fingerprints_of(contest: Contest) -> Fingerprints:
    """Return the hashes of every entrant that is not built in."""
    return {
        role: {it.name: fingerprint(it) for it in contest.entrants(role) if it.command}
        for role in ROLES
    }


def fingerprint(entrant: Entrant) -> dict[str, str]:
    """Return the hash of its function, or of each of its files."""
    if isinstance(entrant.command, Snapshot):
        return {entrant.command.__qualname__: entrant.command.digest()}
    folder, files = Path(entrant.folder or "").resolve(), dict[str, Path]()
    for command in (entrant.words, entrant.build):
        for at, word in enumerate(command):
            with suppress(OSError, ValueError, RuntimeError):  # Most words are not paths.
                file = (folder / word).resolve()
                is_interpreter = at == 0 and not file.is_relative_to(folder)
                if file.is_file() and not is_interpreter and file.suffix not in OUTPUT_SUFFIXES:
                    files |= {word.removeprefix("./"): file} | imported_by(file)
    hashes = {}
    for name, file in files.items():
        with suppress(OSError), file.open("rb") as content:
            hashes[name] = file_digest(content, "sha256").hexdigest()
    return hashes


def imported_by(file: Path) -> dict[str, Path]:
    """Return the files in a Python file's folder that it imports, directly or not."""
    if file.suffix.lower() != ".py":
        return {}
    finder = ModuleFinder([str(file.parent)], excludes=sys.stdlib_module_names)
    # Faults in the code are reported when it plays.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        finder.run_script(str(file))
    paths = (Path(path) for it in finder.modules.values() if (path := vars(it)["__file__"]))
    return {it.relative_to(file.parent).as_posix(): it for it in paths if it != file}
