"""Reads a class's files, and works out which pupil each belongs to and which bots it holds.

A teacher supplies a folder with a Python file or a subfolder for each pupil. A *bot* is a function
in such a file: `move`, for the *role* of solver, which walks through a maze, or `build`, for an
architect, which builds one. A *row* is one line of the teacher's table of results.
"""

import itertools
import re
from collections.abc import Callable, Iterable
from typing import TypedDict

from clew import errors, texts
from clew.arena.visitor_bot import syntax_error
from clew.guest import FUNCTIONS, Role

MOST_PUPILS, MOST_FILES, LONGEST_NAME = 200, 1000, 70
NOT_PYTHON = "No file’s name ends in .py."
NO_BOT = "It defines neither move(view), for a solver, nor build(size, seed)."
PYTHON_2 = re.compile(r"""^[ \t]*print[ \t]+["'\w>]|\braw_input\(""", re.MULTILINE)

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
    # Group the files by pupil. "ada/bot.py" goes under "ada/", and "bob.py" under "bob".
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
        limit = f"A class can have {MOST_PUPILS} pupils and {MOST_FILES:,} .py files"
        raise errors.InputError(f"{limit}, and this has {len(pupils):,} and {count:,}.")
    # Find each pupil's bots, and give each row a unique name, which its bots then take.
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
    numbered = (f"{name} {number}" for number in itertools.count(2))
    return next(it for it in itertools.chain([name], numbered) if it not in taken)


def rows_of(pupil: str, files: list[tuple[str, Read]]) -> dict[str, list[PupilBot]]:
    """Return one row for a pupil, or one for each file if two files have the same role."""
    python = [(path, read) for path, read in files if is_python(path)]
    bots = [bot for path, read in python for bot in bots_in(path, read)]
    # The pupil still gets a row, with a placeholder that says what is missing.
    if not bots:
        path, read = (python or files)[0]
        code, problem = (texts.code_in(read()), NO_BOT) if python else ("", NOT_PYTHON)
        bots = [PupilBot(name="", role="solver", code=code, path=path, problem=problem)]
    # At most one solver and one architect, so they can share a row.
    if len({bot["role"] for bot in bots}) == len(bots):
        return {pupil: bots}
    rows: dict[str, list[PupilBot]] = {}
    for bot in bots:
        rows.setdefault(bot["path"][: -len(".py")], []).append(bot)
    return rows


def bots_in(path: str, read: Read) -> list[PupilBot]:
    """Return a file's bots, or one placeholder if it cannot be read. A helper module has none."""
    code, problem = "", ""
    try:
        code = texts.code_in(read())
        roles = roles_in(code)
    except errors.InputError as error:
        roles, problem = ["solver"], str(error)
    return [PupilBot(name="", role=role, code=code, path=path, problem=problem) for role in roles]


def roles_in(code: str) -> list[Role]:
    """Return the roles that code has a function for, even if it has a syntax error.

    If it has neither function, raise InputError unless it is valid Python 3.
    """
    # Find each unindented `def name(`, `name =` or `name(`. Any of them shows that the name exists.
    defined = re.findall(r"^(?:def[ \t]+)?(\w+)[ \t]*[(=]", code, re.MULTILINE)
    if roles := [role for role, function in FUNCTIONS.items() if function in defined]:
        return roles
    if old := PYTHON_2.search(code):
        line = code.count("\n", 0, old.end()) + 1
        raise errors.InputError(f"Line {line} is in Python 2, and Clew runs Python 3.")
    if error := syntax_error(code):
        raise errors.InputError(error["text"])
    return []
