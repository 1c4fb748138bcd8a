"""Reads a folder of a school class's Python files, and enters them in a contest between maze bots.

Maze bots have two roles: an *architect* builds a maze, and a *solver* walks through it without
seeing it in advance. A pupil's file usually just defines `build` or `move`. It then runs in the
*sandbox*, a confined Python that Deno hosts. A *whole program*, which reads standard input itself,
can run only without the sandbox.
"""

import ast
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NoReturn

from clew.arena import contest, pupils
from clew.arena.host import games, whole_programs
from clew.arena.host.entrants import from_file
from clew.arena.settings import SMALLEST
from clew.errors import InputError, printable, quoted
from clew.guest import Role
from clew.host.files import read_start, refusing_os_errors
from clew.host.running.sandbox import find_deno
from clew.texts import LONGEST_CODE

MOST_PATHS = 20_000


def read_folder(folder: Path) -> list[pupils.PupilBot]:
    """Return at least one entry for each pupil, who is a .py file or a subfolder."""
    name = printable(str(folder))
    with refusing_os_errors("read", folder):
        paths = list(islice(paths_in(folder), MOST_PATHS + 1))
    if len(paths) > MOST_PATHS:
        raise InputError(f"A class can have {MOST_PATHS:,} files and folders, and {name} has more.")
    bots = pupils.read_class((path, partial(read_file, folder / path)) for path in paths)
    if not any(pupils.is_python(bot["path"]) for bot in bots):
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


def from_folder(
    folder: Path, tell: Callable[[str], object], *, sandbox: bool
) -> dict[str, list[contest.Entrant]]:
    """Return the architects and solvers for a Contest, and tell of each file that is left out."""
    entrants: dict[str, list[contest.Entrant]] = {"architects": [], "solvers": []}
    bots = read_folder(folder)
    if sandbox:
        find_deno()
    left_out = {}
    for bot in bots:
        file, role, problem = folder / bot["path"], bot["role"], bot["problem"]
        if sandbox and (reason := why_not_in_sandbox(bot["code"])):
            problem = f"{reason} If you trust all of the files, give --no-sandbox."
        elif whole_programs.is_whole_program(bot["code"]):
            role, problem = role_of_program(file), ""
        if problem:
            left_out[bot["path"]] = problem
            continue
        entrant = replace(from_file(role, file), name=bot["name"])
        entrants[f"{role}s"].append(games.SandboxedEntrant(**vars(entrant)) if sandbox else entrant)
    for path, problem in left_out.items():
        tell(printable(f"{path} is left out. {problem}"))
    if not any(entrants.values()):
        raise InputError(f"The folder {printable(str(folder))} has no bot that can play.")
    return entrants


def role_of_program(file: Path) -> Role:
    """Run a whole program to find out what it is: an architect gives a maze."""
    trial = contest.ScheduledMaze(from_file("architect", file), SMALLEST, round=1, seed=1, first=1)
    return "architect" if games.submission_for(contest.Contest(), trial).maze else "solver"


def why_not_in_sandbox(code: str) -> str:
    """Return why some code cannot run in the sandbox, or "" if it can."""
    if whole_programs.is_whole_program(code):
        return "It reads standard input for itself, and the sandbox runs only move and build."
    if missing := sorted(top_level_imports(code) - sys.stdlib_module_names):
        return f"It imports {quoted(missing[0])}, and the sandbox has only the standard library."
    return ""


def top_level_imports(code: str) -> set[str]:
    """Return the packages that the code is sure to import. One under `try` or `if` may be optional."""
    names = []
    for statement in whole_programs.syntax_tree(code).body:
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            names.append(statement.module)
    return {name.partition(".")[0] for name in names}
