"""Run a user's bot that is a plain Python function: `build(size, seed)` or `move(view)`.

`build` makes a maze, and `move` chooses the next step through one, given a *view* of what has been
seen so far. In a view, the walls are two strings, horizontal and vertical, with "1" for a wall, "0"
for none and "?" for unseen. The *referee* is the code that runs a game and enforces its rules.

A *harness* (in `harnesses/`) is the code that converts between such a function and the text that
the referee exchanges with bots. The same harness is used here, in the browser's sandbox and in
downloaded programs, so a bot behaves the same everywhere.
"""

from collections.abc import Callable
from functools import cached_property
from itertools import islice
from types import SimpleNamespace
from typing import Any

from clew.errors import InputError
from clew.guest import FUNCTIONS, Role
from clew.maze.formats.five_lines import cell_in, read_maze
from clew.maze.formats.lines import lines_of
from clew.maze.formats.view_text import walls_in_sight
from clew.maze.game import Game
from clew.maze.rules import Maze
from clew.texts import packaged

Function = Callable[..., object]


def harness(role: Role) -> str:
    """Return the code that turns the referee's text into a call of the function, and back."""
    return packaged("clew.maze", f"harnesses/{role}.py")


def load_harness(
    role: Role, function: Function, log: Callable[[str], object] = lambda text: None
) -> dict[str, Any]:
    """Run the harness around a function, and return its globals. The bot's marks go to `log`.

    Two of the globals are used here. `_answer(text)` takes the referee's text, calls the function
    and returns its reply as text. A solver's `_ask(view, horizontal, vertical)` does the same for
    a view that is already made.
    """
    names: dict[str, Any] = {"__name__": "harness", FUNCTIONS[role]: function}
    exec(harness(role), names)
    names["_log"] = log
    return names


def answering(role: Role, function: Function, log: Callable[[str], object]) -> Callable[[str], str]:
    """Return a function that answers the referee's text by calling this one."""
    answer: Callable[[str], str] = load_harness(role, function, log)["_answer"]
    return answer


def built_by(build: Function, size: int, seed: int) -> Maze:
    """Call a user's `build` function. Raises InputError unless it returns a playable maze."""
    try:
        text = load_harness("architect", build)["_answer"](f"{size} {seed}")
    except SystemExit as error:
        raise InputError(str(error), "architect") from None
    maze = read_maze(lines_of(text))
    maze.shortest_path()  # This raises an error if the maze has no path.
    return maze


def solved_by(move: Function, maze: Maze) -> Game:
    """Play a whole game with a user's `move` function.

    The strings of walls are made only if the function reads them, so the time for a step does not
    grow with the maze.
    """
    game, ask = Game(maze), load_harness("solver", move)["_ask"]
    # For the horizontal and the vertical walls: what is known now, and the order it was seen in.
    strings = [(bytearray(b"?" * len(maze.horizontal)), dict[int, int]()) for _ in range(2)]
    while not game.over:
        # Record the sides of the solver's cell: which string, the place in it, and its new
        # character.
        for which, at, wall in walls_in_sight(game.view):
            latest, order = strings[which]
            latest[at] = wall
            order.setdefault(at, len(order))
        walls = [SeenWalls(*it) for it in strings]
        view = View(size=maze.size, start=maze.start, end=maze.end, _walls=walls.__getitem__)
        view.position, view.choices = game.view.position, list(game.view.choices)
        game.step(cell_in(ask(view, *walls)))
    return game


class SeenWalls:
    """A snapshot of a string of walls at one step, which copies nothing until it is read.

    It stays correct even if a bot keeps its view and reads it after later steps.
    """

    def __init__(self, latest: bytearray, order: dict[int, int]) -> None:
        """`order` gives, for each place in the string, how many places were seen before it."""
        self._latest, self._order, self._count = latest, order, len(order)

    def __getitem__(self, at: int) -> str:
        # A place that was first seen after this snapshot, or never, reads as unseen.
        return chr(self._latest[at]) if self._order.get(at, self._count) < self._count else "?"

    def __str__(self) -> str:
        # Hide the places that were seen after this snapshot. They are the last keys of `_order`.
        seen_later = len(self._order) - self._count
        text = self._latest.copy() if seen_later else self._latest
        for at in islice(reversed(self._order), seen_later):
            text[at] = ord("?")
        return text.decode()


class View(SimpleNamespace):
    """A solver's view, whose two long strings are made only if they are read."""

    horizontal = cached_property(lambda self: str(self._walls(0)))
    vertical = cached_property(lambda self: str(self._walls(1)))
