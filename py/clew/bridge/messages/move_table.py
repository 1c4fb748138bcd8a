"""A lookup table of the moves in a maze, so that it can be played before Python has loaded.

The rules of play are written in Python, which takes some seconds to start in a browser. So the
build stores a table with each daily maze and level, and the page's JavaScript looks moves up in it.
Python checks those moves once it has started.

Cells are numbered row by row, and E is the end of the maze. An *aid* is the kind of help that goes
with a maze: its hints, and the *overlay* that is painted over it.
"""

from typing import Literal, TypedDict

from clew.maze import Maze, game, paths, rules
from clew.maze.grid import Cell, beside, index
from clew.maze.play import player
from clew.maze.play.aids import Aid, Overlay

MAX_SIZE = 19
"""The size of the largest daily maze. Larger mazes get no table."""
ARRIVED = "You have reached E. The result follows when Python has arrived."
NEEDS_PYTHON = (
    "Walking further by touch needs Python, which is on its way. Swipe, or use the arrows."
)


class TableCell(TypedDict):
    """What the page shows when the player is in one cell, and where they can go from it."""

    exits: str
    """The cell's open sides, as a bit mask in one hexadecimal digit."""
    steps: dict[str, int]
    """The cell that each possible move (U, D, L or R) leads to."""
    runs: dict[str, str]
    """For each open direction, such as "up", the moves that follow its corridor to a junction."""
    description: str
    advice: str
    ending: Literal["arrival"] | None
    overlay: Overlay
    """The overlay after walking directly here. It stays true after a detour, but may shade less."""


class MoveTable(TypedDict):
    """A maze's cells in order, its step limit, and the message for an action that needs Python."""

    places: list[TableCell]
    most_steps: int
    needs_python: str


def table_of(maze: Maze, aid: Aid) -> MoveTable | None:
    """Return the table for a maze, or None if the maze is too large."""
    if (size := maze.size) > MAX_SIZE:
        return None
    places = [table_cell(maze, divmod(at, size), aid) for at in range(size * size)]
    return MoveTable(places=places, most_steps=rules.step_limit(size), needs_python=NEEDS_PYTHON)


def table_cell(maze: Maze, cell: Cell, aid: Aid) -> TableCell:
    """Return the table's entry for one cell."""
    size, here, is_end = maze.size, index(cell, maze.size), cell == maze.end
    # `run_from` returns a corridor's moves as text, such as "UUR", or nothing if a wall is in the
    # way. So the first letter of each run is also a possible single step.
    sides = player.DIRECTIONS.items()
    all_runs = {name: player.run_from(maze, cell, side, aid.stops_run) for name, side in sides}
    runs = {name: moves for name, moves in all_runs.items() if moves}
    # The aid's view depends on the route taken, which the table cannot know. Assume the shortest.
    direct = paths.route(maze.exits, size, index(maze.start, size), here) or [here]
    shown = aid.view(maze, here, direct)
    return {
        "exits": f"{maze.exits[here]:x}",
        "steps": {run[0]: index(beside(cell, game.MOVES[run[0]]), size) for run in runs.values()},
        "runs": runs,
        "description": shown.description,
        "advice": ARRIVED if is_end else shown.text or ("A dead end." if len(runs) == 1 else ""),
        "ending": "arrival" if is_end else None,
        "overlay": shown.overlay,
    }
