"""Reading a class's files: whose each one is, and which bots it holds."""

import re
from collections.abc import Callable, Iterable
from typing import TypedDict

from clew.arena.programs import NO_BOT, roles_in
from clew.errors import InputError
from clew.guest import Role
from clew.texts import code_in

MOST_PUPILS, MOST_FILES, LONGEST_NAME = 200, 1000, 70
NOT_PYTHON = "No file’s name ends in .py."

Read = Callable[[], bytes]
"""Returns a file's content, or raises InputError."""


class PupilBot(TypedDict):
    """A function in a pupil's file, or a placeholder for a file that cannot be used."""

    name: str
    """The pupil's. A solver and an architect with the same name share a row of marks."""
    role: Role
    code: str
    path: str
    problem: str
    """Why the file cannot be used. Empty if it can."""


def read_class(files: Iterable[tuple[str, Read]]) -> list[PupilBot]:
    """Return at least one entry for each pupil, in alphabetical order.

    A pupil is a Python file or a subfolder. Each path counts from the class's folder, with "/"
    between its parts, and may be repeated.
    """
    pupils: dict[str, list[tuple[str, Read]]] = {}
    for path, read in sorted(files, key=lambda file: file[0]):
        folder, *inside = parts = path.split("/")
        if any(part.startswith((".", "__")) for part in parts):  # As .git and __MACOSX.
            continue
        if inside:
            pupils.setdefault(f"{folder}/", []).append((path, read))
        elif file := re.fullmatch(r"(?is)(.+)\.py(\.\w+)?", path):  # An editor may add .txt.
            pupils[unused_name(file[1], pupils)] = [(path, read)]
    count = sum(is_python(path) for own in pupils.values() for path, _ in own)
    if len(pupils) > MOST_PUPILS or count > MOST_FILES:
        raise InputError(
            f"A class can have {MOST_PUPILS} pupils and {MOST_FILES:,} .py files, "
            f"and this has {len(pupils):,} and {count:,}."
        )
    rows: dict[str, list[PupilBot]] = {}
    for pupil, own in pupils.items():
        for name, bots in rows_of(pupil.rstrip("/"), own).items():
            rows[unused_name(name[:LONGEST_NAME].strip(), rows)] = bots
    names = sorted(rows, key=str.casefold)
    return [{**bot, "name": name} for name in names for bot in rows[name]]


def is_python(path: str) -> bool:
    return path.lower().endswith(".py")


def unused_name(name: str, taken: Iterable[str]) -> str:
    """Return the name, with a number after it if it is taken."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name} {number}"
    return candidate


def rows_of(pupil: str, files: list[tuple[str, Read]]) -> dict[str, list[PupilBot]]:
    """Return one row for a pupil, or one for each file if two files have the same role."""
    found = [bot for path, read in files if is_python(path) for bot in bots_in(path, read)]
    bots = [bot for bot in found if bot["problem"] != NO_BOT] or found[:1]
    if not bots:
        bots = [PupilBot(name="", role="solver", code="", path=files[0][0], problem=NOT_PYTHON)]
    if len({bot["role"] for bot in bots}) == len(bots):
        return {pupil: bots}
    rows: dict[str, list[PupilBot]] = {}
    for bot in bots:
        rows.setdefault(bot["path"][: -len(".py")], []).append(bot)
    return rows


def bots_in(path: str, read: Read) -> list[PupilBot]:
    code, problem = "", ""
    try:
        code = code_in(read())
        roles = roles_in(code)
    except InputError as error:
        roles, problem = ["solver"], str(error)
    return [PupilBot(name="", role=role, code=code, path=path, problem=problem) for role in roles]
