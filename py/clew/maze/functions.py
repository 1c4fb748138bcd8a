"""Bots that are one Python function. They speak through a harness, wherever they are run."""

from collections.abc import Callable
from typing import Any

from clew.errors import InputError
from clew.guest import FUNCTIONS, Role
from clew.maze.formats.five_lines import cell_in, read_maze
from clew.maze.formats.lines import lines_of
from clew.maze.formats.view_text import view_texts
from clew.maze.game import Game
from clew.maze.rules import Maze
from clew.texts import packaged

HARNESS_BEGINS = "# The rest speaks to the referee."

Function = Callable[..., object]


def harness(role: Role) -> str:
    """What stands between the function and the referee's text."""
    source = packaged("clew.maze", f"harnesses/{role}.py")
    return source[source.index(HARNESS_BEGINS) :]


def answering(
    role: Role, function: Function, log: Callable[[str], object] = lambda text: None
) -> Callable[[str], str]:
    """The function, as something that answers the referee. Its marks go to the log."""
    names: dict[str, Any] = {"__name__": "harness", FUNCTIONS[role]: function}
    exec(harness(role), names)
    names["_log"] = log
    answer: Callable[[str], str] = names["_answer"]
    return answer


def built_by(build: Function, size: int, seed: int) -> Maze:
    try:
        text = answering("architect", build)(f"{size} {seed}")
    except SystemExit as complaint:
        raise InputError(str(complaint), "architect") from None
    maze = read_maze(lines_of(text))
    maze.shortest_path()
    return maze


def solved_by(move: Function, maze: Maze) -> Game:
    game, answer = Game(maze), answering("solver", move)
    views = view_texts(game.view)
    while not game.over:
        game.step(cell_in(answer(next(views))))
    return game
