"""A person in the fog: the comforts that a bot does without. Every step still counts."""

from itertools import groupby

from clew.maze.forks import thread_of
from clew.maze.game import MOVES, Game
from clew.maze.grid import DOWN, LEFT, OPPOSITE, RIGHT, STEP, UP, Cell, Side, beside, index
from clew.maze.paths import route
from clew.maze.rules import Maze

WAYS = {"down": DOWN, "up": UP, "right": RIGHT, "left": LEFT}
LETTERS = {side: letter for letter, side in MOVES.items()}


def step(game: Game, side: Side) -> None:
    """One step. A person who presses against a wall has not moved, and pays nothing."""
    cell = beside(game.view.position, side)
    if not game.over and cell in game.view.choices:
        game.step(cell)


def run(game: Game, side: Side) -> None:
    for move in run_from(game.maze, game.view.position, side):
        step(game, MOVES[move])


def run_from(maze: Maze, origin: Cell, side: Side) -> str:
    """The moves along a corridor, around its bends, to the next junction, a dead end or the end."""
    moves, cell = "", origin
    onward = side & maze.exits[index(cell, maze.size)]
    while onward in LETTERS and cell != maze.end and not (moves and cell == origin):
        moves, cell = moves + LETTERS[onward], beside(cell, onward)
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
    """Go to a cell by the shortest way known. A cell in fog costs no step."""
    for cell in way_to(game, target)[1:]:
        if not game.over:
            game.step(divmod(cell, game.view.size))


def hint(maze: Maze, here: int) -> tuple[str, list[int]]:
    """The first step of the shortest path from here: its way, and its two cells."""
    size = maze.size
    path = route(maze.exits, size, here, index(maze.end, size)) or []
    return way_between(path[0], path[1], size), path[:2]


def way_between(cell: int, other: int, size: int) -> str:
    return next(way for way, side in WAYS.items() if cell + index(STEP[side], size) == other)


def journey(moves: str) -> str:
    """Some moves in words, for a player who cannot see the thread."""
    names = {LETTERS[side]: way for way, side in WAYS.items()}
    legs = (f"{len(list(run))} {names[move]}" for move, run in groupby(moves) if move in names)
    return f"Went {', '.join(legs)}."


def advice(game: Game) -> str:
    if not game.steps:
        return "Swipe, or press an arrow, to set out."
    if len(game.view.choices) == 1:
        return "A dead end. Touch your thread to walk back to any place on it."
    return ""


def describe_cell(maze: Maze, cell: Cell) -> str:
    """In words, all that the picture shows of a cell that is stood on."""
    return f"Row {cell[0]}, column {cell[1]}. {surroundings(maze, cell)}"


def surroundings(maze: Maze, cell: Cell) -> str:
    (row, column), (end_row, end_column) = cell, maze.end
    exits = maze.exits[index(cell, maze.size)]
    open_ways = [way for way, side in WAYS.items() if exits & side]
    offsets = (end_row - row, "down", "up"), (end_column - column, "right", "left")
    bearing = " and ".join(f"{abs(by)} {on if by > 0 else back}" for by, on, back in offsets if by)
    ways = f"Open: {', '.join(open_ways) or 'none'}."
    return f"{ways} The end is {bearing}." if bearing else ways
