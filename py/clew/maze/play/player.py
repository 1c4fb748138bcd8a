"""Moves and descriptions for a person who plays a maze.

A bot moves one cell at a time. A person can also run along a corridor, or tap a visited cell to
walk back to it. Every step of those still counts.

The walls are hidden (*in fog*) except around the cells that have been visited, which make up the
*thread*. A cell is a (row, column) pair, or an `index` that counts row by row. `maze.exits` has a
bit mask of each cell's open sides, and moves are written as the letters U, D, L and R.
"""

from collections.abc import Callable
from itertools import groupby

from clew.maze.forks import thread_of
from clew.maze.game import MOVES, Game
from clew.maze.grid import DOWN, LEFT, OPPOSITE, RIGHT, STEP, UP, Cell, Side, beside, index
from clew.maze.paths import route
from clew.maze.rules import Maze

DIRECTIONS = {"down": DOWN, "up": UP, "right": RIGHT, "left": LEFT}
LETTERS = {side: letter for letter, side in MOVES.items()}

StopRule = Callable[[Maze, int, int], bool]
"""Given a maze and two cells, says whether a run should stop before the step between them."""


def step(game: Game, side: Side) -> None:
    """Take one step in a direction. A step into a wall is ignored and costs nothing."""
    cell = beside(game.view.position, side)
    if not game.over and cell in game.view.choices:
        game.step(cell)


def run(game: Game, side: Side, stops: StopRule) -> None:
    """Follow the corridor in a direction for as far as `run_from` says."""
    for move in run_from(game.maze, game.view.position, side, stops):
        step(game, MOVES[move])


def run_from(maze: Maze, origin: Cell, side: Side, stops: StopRule) -> str:
    """Return the moves that follow a corridor, around bends, to a junction, a dead end or the end.

    The start counts as a junction, since a corridor through it offers two ways to set out.
    `stops` can end the run sooner, but not before its first step, which the player chose.
    """
    moves, cell = "", origin
    onward = side & maze.exits[index(cell, maze.size)]
    # `onward` is a bit mask of open sides. It is in LETTERS only if exactly one side is open.
    while onward in LETTERS and cell != maze.end and not (moves and cell in (origin, maze.start)):
        ahead = beside(cell, onward)
        if moves and stops(maze, index(cell, maze.size), index(ahead, maze.size)):
            break
        moves, cell = moves + LETTERS[onward], ahead
        onward = maze.exits[index(cell, maze.size)] ^ OPPOSITE[onward]
    return moves


def way_to(game: Game, target: Cell) -> list[int]:
    """Return the shortest known way to a cell that the player has tapped, with both of its ends.

    The cell must be on the thread, or through a doorway beside the player. Any other is in fog,
    and gives an empty way.
    """
    view, size = game.view, game.view.size
    if target not in view.choices and index(target, size) not in thread_of(game):
        return []
    return route(view.open, size, index(view.position, size), index(target, size)) or []


def walk(game: Game, target: Cell) -> None:
    """Walk to a tapped cell by the shortest known way. A tap on an unknown cell does nothing."""
    for cell in way_to(game, target)[1:]:
        if not game.over:
            game.step(divmod(cell, game.view.size))


def hint(maze: Maze, here: int) -> tuple[str, list[int]]:
    """Return the next step towards the end, as the name of its direction and its two cells."""
    size = maze.size
    path = route(maze.exits, size, here, index(maze.end, size)) or []
    return way_between(path[0], path[1], size), path[:2]


def way_between(cell: int, other: int, size: int) -> str:
    """Return the direction from a cell to its neighbour, such as "up"."""
    return next(way for way, side in DIRECTIONS.items() if cell + index(STEP[side], size) == other)


def journey(moves: str) -> str:
    """Describe moves for a screen reader, as in "Went 2 up, 1 left"."""
    names = {LETTERS[side]: way for way, side in DIRECTIONS.items()}
    legs = (f"{len(list(run))} {names[move]}" for move, run in groupby(moves) if move in names)
    return f"Went {', '.join(legs)}."


def advice(game: Game) -> str:
    """Return a tip for a player who is at the start or in a dead end. Anywhere else it is empty."""
    if not game.steps:
        return "Swipe, or press an arrow, to set out."
    if len(game.view.choices) == 1:
        return "A dead end. Touch your thread to walk back to any place on it."
    return ""


def describe_cell(maze: Maze, cell: Cell) -> str:
    """Describe a cell for a screen reader: its position, its open sides and where the end is."""
    return f"Row {cell[0]}, column {cell[1]}. {surroundings(maze, cell)}"


def surroundings(maze: Maze, cell: Cell) -> str:
    """Describe which sides of a cell are open, and how far away the end is."""
    (row, column), (end_row, end_column) = cell, maze.end
    exits = maze.exits[index(cell, maze.size)]
    open_ways = [way for way, side in DIRECTIONS.items() if exits & side]
    offsets = (end_row - row, "down", "up"), (end_column - column, "right", "left")
    bearing = " and ".join(f"{abs(by)} {on if by > 0 else back}" for by, on, back in offsets if by)
    ways = f"Open: {', '.join(open_ways) or 'none'}."
    return f"{ways} The end is {bearing}." if bearing else ways
