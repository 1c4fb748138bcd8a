"""Reads a contest from a TOML file: its settings, its built-in bots, and an [[entry]] table for
each program.

An *entrant* is a bot in a contest: an *architect*, which builds mazes, or a *solver*, which walks
through them.

Most of the code here is there to turn a mistake in the file into a message that names it.
"""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from clew import parameters, texts
from clew.arena.contest import Entrant, checked_entrant
from clew.arena.host.entrants import from_command, words_of
from clew.arena.records.header import OPTIONAL_TEXTS, SETTINGS
from clew.errors import InputError, printable, quoted
from clew.guest import ROLES, Role
from clew.host.files import read_start

LARGEST = 1_000_000
CONTEST_KEYS = {
    **dict.fromkeys(("architects", "solvers", "entry", "sizes"), list),
    **{name.replace("_", "-"): object for name in SETTINGS if name != "sizes"},
    **dict.fromkeys(OPTIONAL_TEXTS, str),
}
"""The keys allowed at the top of the file, with their types."""
ENTRY_TEXTS = "name", "author", "url", "language", "folder", "build", "architect", "solver"
ENTRY_KEYS = {**dict.fromkeys(ENTRY_TEXTS, str), "streaming": bool}
KINDS = {list: "a list", str: "text in quotes", bool: "true or false"}
LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")
"""Matches a key with many dots. The memory that tomllib needs grows with the square of their number."""
LOOKALIKE = re.compile("[\xa0“”‘’]")
"""Matches the typographic spaces and quotes that pasted text often has."""


def read_contest(path: str) -> dict[str, Any]:
    """Return the keyword arguments for a Contest. An entry's folder is relative to the file."""
    data = read_start(path, LARGEST)
    try:
        if len(data) > LARGEST:
            raise InputError("A contest file may take up to 1 MB, and this is larger.")
        return settings(parsed(texts.decoded(data)), Path(path).parent.absolute())
    except ValueError as error:
        raise InputError(printable(f"{path}: {error}")) from None


def parsed(text: str) -> dict[str, Any]:
    """Parse TOML, with clearer errors for the usual mistakes."""
    if key := LONG_KEY.search(text):
        line = text.count("\n", 0, key.start()) + 1
        raise InputError(f"Line {line:,} has a key of more than 32 parts. A contest needs one.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        if not (odd := LOOKALIKE.search(text)):
            raise
        line, name = text.count("\n", 0, odd.start()) + 1, unicodedata.name(odd[0]).lower()
        raise InputError(f"{error}. The cause may be the {name} on line {line:,}.") from None
    except RecursionError:
        raise InputError("Its brackets are nested far too deep. One pair is enough.") from None


def settings(given: dict[str, Any], home: Path) -> dict[str, Any]:
    """Check a parsed file, and convert it to arguments for a Contest. `home` is the file's folder."""
    if not given:
        raise InputError("The file sets nothing. For the usual contest, name no file.")
    check(given, CONTEST_KEYS, "the contest")
    by_role = {role: [Entrant(str(it)) for it in given.pop(f"{role}s", [])] for role in ROLES}
    for number, entry in enumerate(given.pop("entry", []), start=1):
        check(entry, ENTRY_KEYS, f"entry {number}")
        if "name" not in entry or not entry.keys() & by_role:
            raise InputError(f"Entry {number} needs a name, and an architect or a solver.")
        try:
            for role in entry.keys() & by_role:
                by_role[role].append(entrant_of(entry, role, home))
        except InputError as error:
            raise InputError(f"In entry {number}, {quoted(entry['name'])}: {error}") from None
    named = {key.replace("-", "_"): value for key, value in given.items()}
    return named | {f"{role}s": entrants for role, entrants in by_role.items()}


def entrant_of(entry: dict[str, Any], role: Role, home: Path) -> Entrant:
    folder = str(home / entry.get("folder", ""))
    about = {key: entry[key] for key in ("author", "url", "language") if key in entry}
    build = words_of(entry["build"]) if "build" in entry else []
    streaming = role == "solver" and entry.get("streaming", False)
    entrant = from_command(role, entry["name"], entry[role], streaming, folder)
    return checked_entrant(role, replace(entrant, build=build, **about))


def check(table: object, kinds: Mapping[str, type], where: str) -> None:
    """Refuse a table with an unknown key, or with a value of the wrong type."""
    if not isinstance(table, dict):
        raise InputError(f"Expected [[entry]] above {where}.")
    for key, value in table.items():
        if key not in kinds:
            raise InputError(f"In {where}, {quoted(key)} is not one of {', '.join(kinds)}.")
        if not isinstance(value, kinds[key]):
            kind = "[[entry]]" if key == "entry" else KINDS[kinds[key]]
            raise InputError(f"In {where}, {key} must be {kind}.")
        if key != "entry":
            for item in value if isinstance(value, list) else [value]:
                check_plain(item, f"In {where}, {key}")


def check_plain(value: object, what: str) -> None:
    """Refuse a value that TOML allows, but that we could not print or pass to a program."""
    if isinstance(value, list | dict):
        raise InputError(f"{what} cannot hold a table, or a list within a list.")
    if isinstance(value, int) and abs(value) > 10**parameters.LONGEST_TEXT:
        raise InputError(f"{what} has a number that is far too large.")
    if isinstance(value, str) and "\0" in value:
        raise InputError(f"{what} has a null character in it.")
