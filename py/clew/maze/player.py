"""A person in the fog: the comforts that a bot does without. Every step still counts."""

from itertools import groupby

from clew.maze.game import MOVES, Game, View
from clew.maze.grid import DOWN, LEFT, RIGHT, SIDES, STEP, UP, Cell, Side, beside, index
from clew.maze.paths import route

WAYS = {"down": DOWN, "up": UP, "right": RIGHT, "left": LEFT}


def step(game: Game, side: Side) -> None:
    """One step. A person who presses against a wall has not moved, and pays nothing."""
    cell = beside(game.view.position, side)
    if not game.over and cell in game.view.choices:
        game.step(cell)


def run(game: Game, side: Side) -> None:
    """Follow a corridor, around its bends, to the next junction or dead end."""
    view = game.view
    origin = view.position
    onward = [cell for cell in view.choices if cell == beside(origin, side)]
    while len(onward) == 1 and not game.over:
        behind = view.position
        game.step(onward[0])
        onward = [cell for cell in view.choices if cell != behind and view.position != origin]


def way_to(view: View, target: Cell) -> list[int]:
    """The shortest way that is known from here to a cell, if any is, with both of its ends."""
    size = view.size
    return route(view.open, size, index(view.position, size), index(target, size)) or []


def walk(game: Game, target: Cell) -> None:
    """Go to a cell by the shortest way known. If none is known, try one step in its direction."""
    view, size = game.view, game.view.size
    if path := way_to(view, target):
        for cell in path[1:]:
            if not game.over:
                game.step(divmod(cell, size))
        return
    down, across = target[0] - view.position[0], target[1] - view.position[1]
    if abs(down) > abs(across):
        step(game, DOWN if down > 0 else UP)
    else:
        step(game, RIGHT if across > 0 else LEFT)


def hint(game: Game) -> tuple[str, list[int]]:
    """The first step of the shortest path from here: its way, and its two cells by number."""
    maze, size = game.maze, game.maze.size
    path = route(maze.exits, size, index(game.view.position, size), index(maze.end, size)) or []
    return way_between(path[0], path[1], size), path[:2]


def way_between(cell: int, other: int, size: int) -> str:
    return next(way for way, side in WAYS.items() if cell + index(STEP[side], size) == other)


def journey(moves: str) -> str:
    """Some moves in words, for a player who cannot see the thread."""
    names = {letter: way for letter, side in MOVES.items() for way in WAYS if WAYS[way] == side}
    legs = (f"{len(list(run))} {names[move]}" for move, run in groupby(moves) if move in names)
    return f"Went {', '.join(legs)}."


def advice(game: Game) -> str:
    if not game.steps:
        return "Swipe, or press an arrow, to set out."
    if len(game.view.choices) == 1:
        return "A dead end. Touch your thread to walk back to any place on it."
    return ""


def whereabouts(view: View) -> str:
    """In words, all that the picture shows of here."""
    (row, column), (end_row, end_column) = view.position, view.end
    names = {side: way for way, side in WAYS.items()}
    open_ways = [names[side] for side in SIDES if beside(view.position, side) in view.choices]
    offsets = (end_row - row, "down", "up"), (end_column - column, "right", "left")
    bearing = " and ".join(f"{abs(by)} {on if by > 0 else back}" for by, on, back in offsets if by)
    place = f"Row {row}, column {column}. Open: {', '.join(open_ways) or 'none'}."
    return f"{place} The end is {bearing}." if bearing else place
