"""A maze as a table of where each step and run leads, by which a page plays it without Python."""

from typing import Literal, TypedDict

from clew.maze.game import MOVES
from clew.maze.grid import Cell, beside, index
from clew.maze.paths import route
from clew.maze.play import player
from clew.maze.play.aids.shown import Aid, Overlay
from clew.maze.rules import Maze, step_limit

LARGEST_TABLED = 19
ARRIVED = "You have reached E. The result follows when Python has arrived."
NEEDS_PYTHON = (
    "Walking further by touch needs Python, which is on its way. Swipe, or use the arrows."
)


class TableCell(TypedDict):
    exits: str
    steps: dict[str, int]
    """The cell that each move leads to."""
    runs: dict[str, str]
    """The moves of a run each way. The first of them is a step."""
    description: str
    advice: str
    ending: Literal["arrival"] | None
    overlay: Overlay
    """For the thread pulled taut. A longer one cuts off no less fog."""


class MoveTable(TypedDict):
    places: list[TableCell]
    most_steps: int
    needs_python: str


def table_of(maze: Maze, aid: Aid) -> MoveTable | None:
    if maze.size > LARGEST_TABLED:
        return None
    cells = (divmod(at, maze.size) for at in range(maze.size**2))
    places = [place_of(maze, cell, aid) for cell in cells]
    return {"places": places, "most_steps": step_limit(maze.size), "needs_python": NEEDS_PYTHON}


def place_of(maze: Maze, cell: Cell, aid: Aid) -> TableCell:
    size, here, is_end = maze.size, index(cell, maze.size), cell == maze.end
    runs = {way: player.run_from(maze, cell, side) for way, side in player.WAYS.items()}
    runs = {way: moves for way, moves in runs.items() if moves}
    shown = aid.unasked(
        maze, here, route(maze.exits, size, index(maze.start, size), here) or [here]
    )
    return {
        "exits": f"{maze.exits[here]:x}",
        "steps": {it[0]: index(beside(cell, MOVES[it[0]]), size) for it in runs.values()},
        "runs": runs,
        "description": shown.description,
        "advice": ARRIVED if is_end else shown.text or ("A dead end." if len(runs) == 1 else ""),
        "ending": "arrival" if is_end else None,
        "overlay": shown.overlay,
    }
