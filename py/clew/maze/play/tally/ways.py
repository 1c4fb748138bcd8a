"""Laying a way that wanders over about half of the board."""

from clew.maze.dice import Dice
from clew.maze.play.tally.board import Board
from clew.maze.rules import manhattan

SHARE = 0.52
CHANGES_PER_CELL = 12


def lay(board: Board, dice: Dice) -> list[int]:
    """Begin with a shortest way, and change it at random, one place at a time."""
    way = shortest_way(board, dice)
    for _ in range(CHANGES_PER_CELL * board.size**2):
        change(way, board, dice)
    return way


def varied(way: list[int], board: Board, dice: Dice) -> list[int]:
    """The same way, but in one place."""
    other = way.copy()
    for _ in range(CHANGES_PER_CELL * len(way)):
        change(other, board, dice)
        if other != way:
            break
    return other


def change(way: list[int], board: Board, dice: Dice) -> None:
    """It stays as it is if there is no room at the place that is chosen."""
    at = dice.below(len(way) - 1)
    if dice.below(2):
        flip_corner(way, at)
    elif len(way) < SHARE * board.size**2 + dice.below(5) - 2:
        push_out(way, at, board, dice)
    else:
        pull_in(way, at, board)


def shortest_way(board: Board, dice: Dice) -> list[int]:
    """Between two cells that are at least half the board apart."""
    size = board.size

    def gap(cell: int, other: int) -> int:
        return manhattan(divmod(cell, size), divmod(other, size))

    way = [dice.below(size * size)]
    end = dice.pick([cell for cell in range(size * size) if 2 * gap(way[0], cell) > size])
    while (here := way[-1]) != end:
        way.append(
            dice.pick([it for it in board.neighbours[here] if gap(it, end) < gap(here, end)])
        )
    return way


def flip_corner(way: list[int], at: int) -> None:
    """Go round the other two sides of a square."""
    if at + 2 < len(way):
        first, corner, last = way[at : at + 3]
        if (opposite := first + last - corner) not in way:
            way[at + 1] = opposite


def push_out(way: list[int], at: int, board: Board, dice: Dice) -> None:
    """Go round three sides of a square instead of one."""
    here, onward = way[at : at + 2]
    aside = dice.pick(board.neighbours[here])
    beside_onward = onward + aside - here
    if beside_onward in board.neighbours[onward] and aside not in way and beside_onward not in way:
        way[at + 1 : at + 1] = aside, beside_onward


def pull_in(way: list[int], at: int, board: Board) -> None:
    if at + 3 < len(way) and way[at + 3] in board.neighbours[way[at]]:
        del way[at + 1 : at + 3]
