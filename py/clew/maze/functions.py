"""Run a user's bot that is a plain Python function: `build(size, seed)` or `move(view)`.

`build` makes a maze, and `move` chooses the next step through one, given a *view* of what has been
seen so far. The *referee*, which runs a game, talks to every bot in text.

A *harness* (in `harnesses/`) is the code that converts between such a function and that text. The
same harness is used here, in the browser's sandbox and in downloaded programs, so a bot behaves the
same everywhere.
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


def harness(role: Role) -> str:
    """Return the code that turns the referee's text into a call of the function, and back."""
    return packaged("clew.maze", f"harnesses/{role}.py")


def load_harness(
    role: Role, function: Function, log: Callable[[str], object] = lambda text: None
) -> dict[str, Any]:
    """Run the harness around a function, and return its globals. What the bot logs goes to `log`.

    Two of the globals are used here. `_answer(text)` takes the referee's text, calls the function
    and returns its reply as text. A solver's `_ask(view, horizontal, vertical)` does the same for
    a view that is already made. It gives the view a method `wall`, which looks in those two strings.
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

    This makes the views itself, with no text, so the time for a step does not grow with the maze.
    """
    game = Game(maze)
    ask = load_harness("solver", move)["_ask"]
    known = {string: KnownWalls(len(maze.horizontal)) for string in ("horizontal", "vertical")}
    while not game.over:
        for string, at, character in walls_in_sight(game.view):
            known[string].see(at, character)
        horizontal, vertical = Snapshot(known["horizontal"]), Snapshot(known["vertical"])
        answer = ask(lazy_view(game.view, horizontal, vertical), horizontal, vertical)
        game.step(cell_in(answer))
    return game
