"""Turns maze bots into programs that read and print text, for `clew bot` and for downloads.

The protocol is that of the Code Golf challenge which the game comes from. An *architect* reads
"size seed" and prints a maze. A *solver* reads a *view*, which is seven lines that describe what it
has seen of a maze, and prints the cell that it steps to.

Here the built-in bots are made to do that. A visitor's Python function gets the *harness*: code of
ours that does the reading and printing for it.
"""

import re
from collections.abc import Iterable, Iterator

from clew.arena.contest import Entrant
from clew.errors import InputError, quoted
from clew.guest import FUNCTIONS, ROLES, Role
from clew.maze import bots
from clew.maze.formats.lines import Line
from clew.maze.formats.view_text import VIEW_LINES, read_view
from clew.maze.functions import harness
from clew.maze.game import View
from clew.maze.grid import Cell, index
from clew.maze.paths import UNREACHED, distances, route
from clew.maze.rules import InvalidMaze, named, written
from clew.parameters import Choice
from clew.texts import packaged

ROLE = Choice("role", "The role", {it: it.title() for it in FUNCTIONS}, "solver", "Which bot")
RUN = "clew", "bot", "run"
REDIRECT_PRINT = (
    "import sys; sys.stdout = sys.stderr  # What you print goes to the log, not the referee.\n"
)


def maze_for(architect: str, request: str, any_seed: int) -> str:
    """Return a built-in architect's maze as text, for "size seed". With no seed, use `any_seed`."""
    words = request.split()
    if not 1 <= len(words) <= 2:
        raise InputError(f"Expected a size and a seed, found {quoted(request.strip())}.")
    return str(bots.build(words[0], words[1] if words[1:] else any_seed, architect=architect))


def answers(solver: str, lines: Iterable[str], seed: int) -> Iterator[str]:
    """Yield a built-in solver's move for each view. It keeps its memory while the views follow one
    game.
    """
    view: View | None = None
    moves: Iterator[Cell] = iter(())
    answer: Cell | None = None
    for seen in views(lines):
        # If the solver is where it last asked to go, update its own view as a game would. If that
        # then differs from the view that was sent, this is another game, so start the solver again.
        if view and (seen.size, seen.position) == (view.size, answer):
            view.stand(seen.position, seen.open[index(seen.position, seen.size)])
        if view is None or vars(view) != vars(seen):
            check_joined(seen)
            view, moves = seen, bots.walk(solver, seen, seed)
        answer = next(moves)
        yield written(answer)


def views(lines: Iterable[str]) -> Iterator[View]:
    """Parse a stream of lines into views, skipping blank lines."""
    seven: list[Line] = []
    for number, text in enumerate(lines, start=1):
        if text.strip():
            seven.append(Line(number, text.strip()))
        if len(seven) == VIEW_LINES:
            yield playable(read_view(seven))
            seven = []
    if seven:
        read_view(seven)  # Raises an error that says which lines are missing.


def playable(view: View) -> View:
    """Return the view, or raise InvalidMaze if it leaves no move to make."""
    path = route(
        view.possible, view.size, index(view.position, view.size), index(view.end, view.size)
    )
    if not path or len(path) == 1:
        raise InvalidMaze("The solver is at the end." if path else "There is no path to the end.")
    return view


def check_joined(view: View) -> None:
    """Refuse a view with a known passage that the solver cannot reach, which no real game has."""
    steps = distances(view.open, view.size, [index(view.position, view.size)])
    for cell, sides in enumerate(view.open):
        if sides and steps[cell] == UNREACHED:
            raise InputError(
                f"The solver cannot have seen the passage at {named(divmod(cell, view.size))}: "
                "no known way leads there from its cell."
            )


def role_named(text: str) -> Role:
    """Read a role as the user typed it."""
    return next(it for it in ROLES if it == ROLE.read(text))


def starter(role: Role) -> str:
    """Return the minimal bot with which the page's editor starts."""
    return packaged("clew.arena", f"starters/{role}.txt")


def example(role: Role) -> str:
    """Return the code of a short bot that plays well."""
    return packaged("clew.arena", f"examples/{role}.txt")


def python_entrant(role: Role, name: str, file: str, folder: str | None = None) -> Entrant:
    """Make an entrant of a Python file that defines only `move` or `build`."""
    return Entrant(name, (*RUN, role, file), role == "solver", folder)


def program(role: Role, code: str) -> str:
    """Return a visitor's function as a complete program, by adding the harness."""
    # Nothing may come before an import from __future__.
    futures = re.finditer(r"^from __future__ import (\([^)]*\)|).*\n", code + "\n", re.MULTILINE)
    at = max((found.end() for found in futures), default=0)
    return f"{code[:at]}{REDIRECT_PRINT}\n{code[at:].rstrip()}\n\n\n{harness(role)}"
