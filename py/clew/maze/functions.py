"""Run a user's bot that is a plain Python function: `build(size, seed)` or `move(view)`.

`build` makes a maze, and `move` chooses the next step through one, given a *view* of what has been
seen so far. The *referee*, which runs a game, talks to every bot in text.

A *harness* (in `harnesses/`) is the code that converts between such a function and that text. The
same harness is used here, in the browser's sandbox and in downloaded programs, so a bot behaves the
same everywhere. It is Python source, which calls the global `build` or `move`, and defines:

    _answer(text)    Takes the referee's text, calls the function, and returns its reply as text.
    _ask(view, horizontal, vertical)
                     Only for a solver: the same, for a view that is already an object. It adds the
                     method `view.wall(a, b)`, which looks a wall up in the last two arguments.
    _log(text)       Receives what the bot writes to its log.

`horizontal` and `vertical` are a maze's two strings of walls, with a character for each wall.
"""

from collections.abc import Callable
from typing import Any

from clew.errors import InputError
from clew.guest import FUNCTIONS, Role
from clew.maze.formats.five_lines import cell_in, read_maze
from clew.maze.formats.lines import lines_of
from clew.maze.formats.view_text import walls_in_sight
from clew.maze.game import Game
from clew.maze.lazy_view import KnownWalls, Snapshot, lazy_view
from clew.maze.rules import Maze
from clew.texts import packaged

Function = Callable[..., object]
Log = Callable[[str], object]


def harness(role: Role) -> str:
    """Return the code that turns the referee's text into a call of the function, and back."""
    return packaged("clew.maze", f"harnesses/{role}.py")


def load_harness(role: Role, function: Function, log: Log = lambda text: None) -> dict[str, Any]:
    """Run the harness's code around a function, and return its globals. The bot logs to `log`."""
    names: dict[str, Any] = {"__name__": "harness", FUNCTIONS[role]: function}
    exec(harness(role), names)
    names["_log"] = log  # This replaces the harness's own, which writes to standard error.
    return names


def answering(role: Role, function: Function, log: Log = lambda text: None) -> Callable[[str], str]:
    """Return a function that answers the referee's text by calling this one."""
    answer: Callable[[str], str] = load_harness(role, function, log)["_answer"]
    return answer


def built_by(build: Function, size: int, seed: int) -> Maze:
    """Call a user's `build` function. Raises InputError unless it returns a playable maze."""
    try:
        text = answering("architect", build)(f"{size} {seed}")
    except SystemExit as error:
        raise InputError(str(error), "architect") from None
    maze = read_maze(lines_of(text))
    maze.shortest_path()  # This raises an error if the maze has no path.
    return maze


def solved_by(move: Function, maze: Maze) -> Game:
    """Play a whole game with a user's `move` function.

    This makes the views itself, with no text, so the time for a step does not grow with the maze.
    """
    game = Game(maze)
    ask = load_harness("solver", move)["_ask"]
    length = len(maze.horizontal)
    known = {"horizontal": KnownWalls(length), "vertical": KnownWalls(length)}
    while not game.over:
        for orientation, at, character in walls_in_sight(game.view):
            known[orientation].see(at, character)
        # A snapshot gives one character quickly, so `view.wall` never needs the whole strings.
        walls = Snapshot(known["horizontal"]), Snapshot(known["vertical"])
        view = lazy_view(game.view, *walls)
        game.step(cell_in(ask(view, *walls)))
    return game
