"""Generate the solution of a Tally puzzle: a random path that covers about half of the board.

The path is called the *way*. It is a list of cells, numbered row by row, with none repeated. `lay`
starts from a shortest path, and makes many small changes of these three kinds:

    flip_corner             push_out ──►   ◄── pull_in

    a ─ b      a                            c ─ d
        │  ──► │                a ─ b       │   │
        c      d ─ c                        a   b
"""

from clew.maze.dice import Dice
from clew.maze.play.tally.board import Board
from clew.maze.rules import manhattan

TARGET_COVERAGE = 0.52
"""The fraction of the board's cells that a way should cover."""
CHANGES_PER_CELL = 12
"""How many random changes are tried for each cell of the board."""


def lay(board: Board, dice: Dice) -> list[int]:
    """Return a random way, made from a shortest path by many small random changes."""
    way = shortest_way(board, dice)
    for _ in range(CHANGES_PER_CELL * board.size**2):
        change(way, board, dice)
    return way


def varied(way: list[int], board: Board, dice: Dice) -> list[int]:
    """Return a copy of the way with one small change, if one can be found."""
    other = way.copy()
    for _ in range(CHANGES_PER_CELL * len(way)):
        change(other, board, dice)
        if other != way:
            break
    return other


def change(way: list[int], board: Board, dice: Dice) -> None:
    """Try to change the way at one random place. Leave it as it is if there is no room there."""
    at = dice.below(len(way) - 1)
    if dice.below(2):
        flip_corner(way, at)
    elif len(way) < TARGET_COVERAGE * board.size**2 + dice.below(5) - 2:  # Give or take 2 cells.
        push_out(way, at, board, dice)
    else:
        pull_in(way, at, board)


def shortest_way(board: Board, dice: Dice) -> list[int]:
    """Return a random shortest path between two cells that are more than half the board apart."""
    size = board.size

    def gap(cell: int, other: int) -> int:
        return manhattan(divmod(cell, size), divmod(other, size))

    way = [dice.below(size * size)]
    end = dice.pick([cell for cell in range(size * size) if 2 * gap(way[0], cell) > size])
    while (here := way[-1]) != end:
        nearer = [cell for cell in board.neighbours[here] if gap(cell, end) < gap(here, end)]
        way.append(dice.pick(nearer))
    return way


def flip_corner(way: list[int], at: int) -> None:
    """If the way turns a corner here, go round the other two sides of that square instead."""
    if at + 2 < len(way):
        first, corner, last = way[at : at + 3]
        # Cell numbers add like vectors, so this is the square's fourth corner.
        if (opposite := first + last - corner) not in way:
            way[at + 1] = opposite


def push_out(way: list[int], at: int, board: Board, dice: Dice) -> None:
    """Lengthen the way by two cells: replace one side of a square with the other three."""
    here, onward = way[at : at + 2]
    aside = dice.pick(board.neighbours[here])
    beside_onward = onward + aside - here
    if beside_onward in board.neighbours[onward] and aside not in way and beside_onward not in way:
        way[at + 1 : at + 1] = aside, beside_onward


def pull_in(way: list[int], at: int, board: Board) -> None:
    """Shorten the way by two cells: replace three sides of a square with the fourth."""
    if at + 3 < len(way) and way[at + 3] in board.neighbours[way[at]]:
        del way[at + 1 : at + 3]
