"""A contest from TOML: its settings, the built-in bots that take part, and a table for each entry."""

import shlex
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from clew.arena.contest import Entrant
from clew.arena.records import SETTINGS
from clew.errors import InputError, printable, quoted
from clew.host.files import read_start
from clew.parameters import LONGEST_TEXT
from clew.texts import decoded

LARGEST = 1_000_000
CONTEST = {"architects": list, "solvers": list, "entry": list, "sizes": list} | {
    name.replace("_", "-"): object for name in SETTINGS if name != "sizes"
}
ENTRY = {
    "name": str,
    "author": str,
    "folder": str,
    "architect": str,
    "solver": str,
    "streaming": bool,
}
KINDS = {list: "a list", str: "text in quotes", bool: "true or false"}


def words_of(command: str) -> list[str]:
    """A command's words, split as a shell would split them."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise InputError(f"The command {quoted(command, 60)} cannot be read: {error}.") from None
    if not words:
        raise InputError("A command is empty.")
    return words


def read_contest(path: str) -> dict[str, Any]:
    """The arguments for a Contest. An entry's folder counts from the file's."""
    data = read_start(path, LARGEST)
    try:
        if len(data) > LARGEST:
            raise InputError("A contest file may take up to 1 MB, and this is larger.")
        return settings(tomllib.loads(decoded(data)), Path(path).parent.absolute())
    except (ValueError, RecursionError) as error:
        raise InputError(printable(f"{path}: {error}")) from None


def settings(given: dict[str, Any], home: Path) -> dict[str, Any]:
    if not given:
        raise InputError("The file sets nothing. For the usual contest, name no file.")
    check(given, CONTEST, "the contest")
    fields = {
        role: [Entrant(str(it)) for it in given.pop(f"{role}s", [])]
        for role in ("architect", "solver")
    }
    for number, entry in enumerate(given.pop("entry", []), start=1):
        check(entry, ENTRY, f"entry {number}")
        if "name" not in entry or not entry.keys() & fields:
            raise InputError(f"Entry {number} needs a name, and an architect or a solver.")
        folder, author = str(home / entry.get("folder", "")), entry.get("author", "")
        for role in entry.keys() & fields:
            streaming = role == "solver" and entry.get("streaming", False)
            fields[role].append(
                Entrant(entry["name"], words_of(entry[role]), streaming, folder, author)
            )
    named = {key.replace("-", "_"): value for key, value in given.items()}
    return named | {f"{role}s": entrants for role, entrants in fields.items()}


def check(table: object, kinds: Mapping[str, type], where: str) -> None:
    if not isinstance(table, dict):
        raise InputError(f"Expected [[entry]] above {where}.")
    for key, value in table.items():
        if key not in kinds:
            raise InputError(f"In {where}, {quoted(key)} is not one of {', '.join(kinds)}.")
        if not isinstance(value, kinds[key]):
            raise InputError(
                f"In {where}, {key} must be {'[[entry]]' if key == 'entry' else KINDS[kinds[key]]}."
            )
        if key != "entry":
            for item in value if isinstance(value, list) else [value]:
                check_plain(item, f"In {where}, {key}")


def check_plain(value: object, what: str) -> None:
    """TOML can spell values that no message could show, and that no program could be given."""
    if isinstance(value, list | dict):
        raise InputError(f"{what} cannot hold a table, or a list within a list.")
    if isinstance(value, int) and abs(value) > 10**LONGEST_TEXT:
        raise InputError(f"{what} has a number that is far too large.")
    if isinstance(value, str) and "\0" in value:
        raise InputError(f"{what} has a null character in it.")
