"""Hashes a maze bot's code, so that a results file can notice when the bot has changed.

A contest can be resumed from its results file, but old games must not be mixed with those of a
newer version of a bot. So the file keeps a hash of each entrant's function, or of the files that
its commands name and those that they import.
"""

import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import file_digest
from modulefinder import ModuleFinder
from pathlib import Path

from clew.arena.contest import Entrant
from clew.host.snapshots import Snapshot

OUTPUT_SUFFIXES = ".log", ".txt"
"""Such files are not hashed, since a bot may write to them while it plays."""


def hashes_of(entrant: Entrant) -> dict[str, str]:
    """Return the hash of an entrant's function, or of each of its files, by name.

    The command `python3 ./bot.py` may give {"bot.py": "9f86…", "helpers.py": "60303…"}.
    """
    if isinstance(entrant.command, Snapshot):  # A Python function, given through the library.
        return {entrant.command.__qualname__: entrant.command.digest()}
    folder, hashes = Path(entrant.folder or "").resolve(), {}
    # The first command plays. The second, which may be empty, compiles the bot beforehand.
    for name, file in [*files_of(entrant.words, folder), *files_of(entrant.build, folder)]:
        with suppress(OSError), file.open("rb") as content:
            hashes[name] = file_digest(content, "sha256").hexdigest()
    return hashes


def files_of(command: Sequence[str], folder: Path) -> Iterator[tuple[str, Path]]:
    """Yield the name and path of each of the bot's own files that a command uses."""
    for position, word in enumerate(command):
        with suppress(OSError, ValueError, RuntimeError):  # Most words are not paths.
            file = (folder / word).resolve()
            is_interpreter = position == 0 and not file.is_relative_to(folder)
            if file.is_file() and not is_interpreter and file.suffix not in OUTPUT_SUFFIXES:
                yield from with_imports(word, file)


def with_imports(word: str, file: Path) -> Iterator[tuple[str, Path]]:
    """Yield the name and path of the file that a command calls `word`, and of those it imports."""
    yield word.removeprefix("./"), file
    for module in imported_by(file):
        # If "src/bot.py" imports "helpers.py", the name of that is "src/helpers.py".
        yield (Path(word).parent / module).as_posix(), file.parent / module


def imported_by(file: Path) -> list[Path]:
    """Return the files that a Python file imports from its folder, as paths within that folder."""
    if file.suffix.lower() != ".py":
        return []
    finder = ModuleFinder([str(file.parent)], excludes=sys.stdlib_module_names)
    # Faults in the code are reported when it plays.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        finder.run_script(str(file))
    paths = (vars(module)["__file__"] for module in finder.modules.values())  # None if built in.
    return [Path(path).relative_to(file.parent) for path in paths if path and Path(path) != file]
