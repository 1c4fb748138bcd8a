"""Moves and descriptions for a person who plays a maze.

A bot moves one cell at a time. A person can also run along a corridor, or tap a visited cell to
walk back to it. Every step of those still counts.

The walls are hidden (*in fog*) except around the cells that have been visited, which make up the
*thread*. A cell is a (row, column) pair, or an `index` that counts row by row. `maze.exits` has a
bit mask of each cell's open sides, and moves are written as the letters U, D, L and R.
"""

from collections.abc import Callable
from itertools import groupby

from clew.maze import Maze, forks, paths
from clew.maze.game import MOVES, Game
from clew.maze.grid import DOWN, LEFT, OPPOSITE, RIGHT, STEP, UP, Cell, Side, beside, index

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


def known_route(game: Game, target: Cell) -> list[int]:
    """Return the shortest known route to a cell that the player has tapped, with both of its ends.

    The cell must be on the thread, or through a doorway beside the player. Any other is in fog,
    and gives an empty route.
    """
    view, size = game.view, game.view.size
    if target not in view.choices and index(target, size) not in forks.thread_of(game):
        return []
    return paths.route(view.open, size, index(view.position, size), index(target, size)) or []


def walk(game: Game, cells: list[int]) -> None:
    """Follow a route that begins at the player's cell, for as long as the game lasts."""
    for cell in cells[1:]:
        if not game.over:
            game.step(divmod(cell, game.view.size))


def step_towards_end(maze: Maze, here: int) -> int:
    """Return the next cell of a shortest route to the end. The game must not be over."""
    to_end = paths.distances(maze.exits, maze.size, [index(maze.end, maze.size)])
    return min(forks.openings(maze, here), key=lambda cell: to_end[cell])


def direction_between(cell: int, other: int, size: int) -> str:
    """Return the direction from a cell to its neighbour, such as "up"."""
    stride = other - cell
    return next(name for name, side in DIRECTIONS.items() if index(STEP[side], size) == stride)


def journey(moves: str) -> str:
    """Describe moves for a screen reader, as in "Went 2 up, 1 left"."""
    names = {LETTERS[side]: name for name, side in DIRECTIONS.items()}
    legs = (f"{len(list(run))} {names[move]}" for move, run in groupby(moves) if move in names)
    return f"Went {', '.join(legs)}."


def advice(game: Game) -> str:
    """Return a tip for a player who is at the start or in a dead end. Anywhere else it is empty."""
    if not game.steps:
        return "Swipe, or press an arrow, to set out."
    if len(game.view.choices) == 1:
        return "A dead end. Touch your thread to walk back to any place on it."
    return ""


def describe_cell(maze: Maze, cell: Cell, first: int = 1) -> str:
    """Describe a cell for a screen reader. The top row and the left column are numbered `first`.

    A player counts from 1, as Tally's hints do.
    """
    return f"Row {first + cell[0]}, column {first + cell[1]}. {surroundings(maze, cell)}"


def surroundings(maze: Maze, cell: Cell) -> str:
    """Describe which sides of a cell are open, and how far away the end is."""
    exits = maze.exits[index(cell, maze.size)]
    open_sides = ", ".join(name for name, side in DIRECTIONS.items() if exits & side) or "none"
    down, right = maze.end[0] - cell[0], maze.end[1] - cell[1]
    offsets = {"down": down, "up": -down, "right": right, "left": -right}
    bearing = " and ".join(f"{cells} {name}" for name, cells in offsets.items() if cells > 0)
    return f"Open: {open_sides}. The end is {bearing}." if bearing else f"Open: {open_sides}."
