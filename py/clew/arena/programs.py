"""Sample Python bots, and ways to run a visitor's bot as a program.

A visitor writes one function: `build` for an *architect*, which makes mazes, or `move` for a
*solver*, which walks them. A program must instead read and print text. The *harness* is code of
ours that does the reading and printing around such a function.
"""

import re

from clew.arena.contest import Entrant
from clew.guest import FUNCTIONS, Role
from clew.maze.functions import harness
from clew.parameters import Choice
from clew.texts import packaged

ROLE = Choice("role", "The role", {it: it.title() for it in FUNCTIONS}, "solver", "Which bot")
RUN = "clew", "bot", "run"
"""The command that runs a file with the harness around it."""
FUTURE_IMPORT = re.compile(r"^from __future__ import (\([^)]*\)|).*\n", re.MULTILINE)
"""Matches a whole statement, which may have brackets that span several lines."""
REDIRECT_PRINT = (
    "import sys; sys.stdout = sys.stderr  # What you print goes to the log, not the referee.\n"
)


def role_named(text: str) -> Role:
    """Read a role as the user typed it."""
    return "architect" if ROLE.read(text) == "architect" else "solver"


def starter(role: Role) -> str:
    """Return the minimal bot with which the page's editor starts."""
    return packaged("clew.arena", f"starters/{role}.txt")


def example(role: Role) -> str:
    """Return the code of a short bot that plays well."""
    return packaged("clew.arena", f"examples/{role}.txt")


def python_entrant(role: Role, name: str, file: str, folder: str | None = None) -> Entrant:
    """Make an entrant of a Python file that defines only `move` or `build`."""
    return Entrant(name, command=(*RUN, role, file), streaming=role == "solver", folder=folder)


def program(role: Role, code: str) -> str:
    """Return a visitor's function as a complete program, by adding the harness."""
    code += "\n"
    # Our first line goes at the top, but Python allows nothing before an import from __future__.
    top = max((found.end() for found in FUTURE_IMPORT.finditer(code)), default=0)
    return f"{code[:top]}{REDIRECT_PRINT}\n{code[top:].rstrip()}\n\n\n{harness(role)}"
