"""A bot as a program: our own answering text with text, and a visitor's code made whole."""

import re
from collections.abc import Iterable, Iterator

from clew.arena.contest import Entrant
from clew.errors import InputError, quoted
from clew.guest import FUNCTIONS, ROLES, Role
from clew.maze import bots
from clew.maze.formats.five_lines import PARTS
from clew.maze.formats.lines import Line
from clew.maze.formats.view_text import read_view
from clew.maze.functions import harness
from clew.maze.game import View
from clew.maze.grid import Cell, index
from clew.maze.paths import UNREACHED, distances, route
from clew.maze.rules import InvalidMaze, named, written
from clew.parameters import Choice
from clew.texts import packaged

ROLE = Choice("role", "The role", {it: it.title() for it in FUNCTIONS}, "solver", "Which bot")
PYTHON_2 = re.compile(r"""^[ \t]*print[ \t]+["'\w>]|\braw_input\(""", re.MULTILINE)
NO_BOT = "It defines neither move(view), for a solver, nor build(size, seed)."
RUN = "clew", "bot", "run"
DIVERSION = (
    "import sys; sys.stdout = sys.stderr  # What you print goes to the log, not the referee.\n"
)


def maze_for(architect: str, brief: str, any_seed: int) -> str:
    """The five lines for `size seed`."""
    words = brief.split()
    if not 1 <= len(words) <= 2:
        raise InputError(f"Expected a size and a seed, found {quoted(brief.strip())}.")
    return str(bots.build(words[0], words[1] if words[1:] else any_seed, architect=architect))


def answers(solver: str, lines: Iterable[str], seed: int) -> Iterator[str]:
    """One move for each view. The solver keeps its memory for as long as the views are of one game."""
    view: View | None = None
    moves: Iterator[Cell] = iter(())
    answer: Cell | None = None
    for seen in views(lines):
        if view and (seen.size, seen.position) == (view.size, answer):
            view.stand(seen.position, seen.open[index(seen.position, seen.size)])
        if view is None or vars(view) != vars(seen):
            check_joined(seen)
            view, moves = seen, bots.walk(solver, seen, seed)
        answer = next(moves)
        yield written(answer)


def views(lines: Iterable[str]) -> Iterator[View]:
    seven: list[Line] = []
    for number, text in enumerate(lines, start=1):
        if text.strip():
            seven.append(Line(number, text.strip()))
        if len(seven) == len(PARTS):
            yield playable(read_view(seven))
            seven = []
    if seven:
        read_view(seven)  # It says what is missing.


def playable(view: View) -> View:
    path = route(
        view.possible, view.size, index(view.position, view.size), index(view.end, view.size)
    )
    if not path or len(path) == 1:
        raise InvalidMaze("The solver is at the end." if path else "There is no path to the end.")
    return view


def check_joined(view: View) -> None:
    """A solver has walked to every passage that it has seen, and may count on walking back."""
    steps = distances(view.open, view.size, [index(view.position, view.size)])
    for cell, sides in enumerate(view.open):
        if sides and steps[cell] == UNREACHED:
            raise InputError(
                f"The solver cannot have seen the passage at {named(divmod(cell, view.size))}: "
                "no known way leads there from its cell."
            )


def role_named(text: str) -> Role:
    return next(it for it in ROLES if it == ROLE.read(text))


def starter(role: Role) -> str:
    """The least of a bot, as the page's editor first shows it."""
    return packaged("clew.arena", f"starters/{role}.txt")


def example(role: Role) -> str:
    """A short bot that plays well."""
    return packaged("clew.arena", f"examples/{role}.txt")


def roles_in(code: str) -> list[Role]:
    """The roles that some code has a function for. It need not be free of syntax errors."""
    defined = re.findall(r"^(?:def[ \t]+)?(\w+)[ \t]*[(=]", code, re.MULTILINE)
    if roles := [role for role, function in FUNCTIONS.items() if function in defined]:
        return roles
    check_is_python_3(code)
    raise InputError(NO_BOT)


def check_is_python_3(code: str) -> None:
    if old := PYTHON_2.search(code):
        line = code.count("\n", 0, old.end()) + 1
        raise InputError(f"Line {line} is in Python 2, and Clew runs Python 3.")
    try:
        compile(code, "", "exec", dont_inherit=True)
    except SyntaxError as error:
        raise InputError(f"Line {error.lineno or 1} has a syntax error: {error.msg}.") from None
    except (ValueError, RecursionError, MemoryError):
        raise InputError("Python cannot read it.") from None


def python_entrant(role: Role, name: str, file: str, folder: str | None = None) -> Entrant:
    """A file that holds a function, as the editor's code does."""
    return Entrant(name, (*RUN, role, file), role == "solver", folder)


def program(role: Role, code: str) -> str:
    """The editor's code as a program for `clew arena`."""
    # Nothing may come before an import from __future__.
    futures = re.finditer(r"^from __future__ import (\([^)]*\)|).*\n", code + "\n", re.MULTILINE)
    at = max((found.end() for found in futures), default=0)
    return f"{code[:at]}{DIVERSION}\n{code[at:].rstrip()}\n\n\n{harness(role)}"
