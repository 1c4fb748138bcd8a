"""Run a bot that is one Python function, through the same harness wherever it is run."""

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


def harnessed(
    role: Role, function: Function, log: Callable[[str], object] = lambda text: None
) -> dict[str, Any]:
    """Run the harness around a function, and return its globals. Marks go to the log."""
    names: dict[str, Any] = {"__name__": "harness", FUNCTIONS[role]: function}
    exec(harness(role), names)
    names["_log"] = log
    return names


def answering(role: Role, function: Function, log: Callable[[str], object]) -> Callable[[str], str]:
    """Return a function that answers the referee's text by calling this one."""
    answer: Callable[[str], str] = harnessed(role, function, log)["_answer"]
    return answer


def built_by(build: Function, size: int, seed: int) -> Maze:
    try:
        text = harnessed("architect", build)["_answer"](f"{size} {seed}")
    except SystemExit as complaint:
        raise InputError(str(complaint), "architect") from None
    maze = read_maze(lines_of(text))
    maze.shortest_path()
    return maze


def solved_by(move: Function, maze: Maze) -> Game:
    """Play a game. No step writes out the walls, so its cost does not grow with the maze."""
    game, ask = Game(maze), harnessed("solver", move)["_ask"]
    strings = [(bytearray(b"?" * len(maze.horizontal)), dict[int, int]()) for _ in range(2)]
    while not game.over:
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
    """A string of walls as it is at one step, even if it is read after later steps."""

    def __init__(self, latest: bytearray, order: dict[int, int]) -> None:
        """`order` gives, for each place in the string, how many places were seen before it."""
        self._latest, self._order, self._count = latest, order, len(order)

    def __getitem__(self, at: int) -> str:
        return chr(self._latest[at]) if self._order.get(at, self._count) < self._count else "?"

    def __str__(self) -> str:
        seen_later = len(self._order) - self._count
        text = self._latest.copy() if seen_later else self._latest
        for at in islice(reversed(self._order), seen_later):
            text[at] = ord("?")
        return text.decode()


class View(SimpleNamespace):
    """A solver's view, whose two long strings are made only if they are read."""

    horizontal = cached_property(lambda self: str(self._walls(0)))
    vertical = cached_property(lambda self: str(self._walls(1)))
