"""Ariadne: a dozen walls in an empty field, which hide the way in and offer a false one.

An architect scores the solver's steps divided by the number of walls (or by the distance from start
to end, if that is greater). So she builds only this trap, in a random corner and orientation:

     ___________________
    |  E|_ _ _ _ _ _       The *alley* runs along the top, and is blind: the end opens to the left.
    | |                    This short wall, the *screen*, makes the alley look the shorter way.
    |_                     This one, the *ledge*, turns a solver away from the border and the end.
    |
    |S

Cells are numbered row by row, and `exits` has a bit mask of each cell's open sides. `watchable`
lets a page animate the changes to it.
"""

from clew.maze.building import watchable
from clew.maze.dice import Dice
from clew.maze.grid import DOWN, RIGHT, Cell, Side, beside, index, open_field, set_wall
from clew.maze.rules import Maze, from_exits

Wall = tuple[Cell, Side]
END = 0, 1
ALLEY_LENGTHS = range(7, 12)
"""A longer alley wastes more steps of a solver that plans, but its walls lower the score."""


def build(size: int, dice: Dice) -> Maze:
    """Return an open field with the trap in one corner."""
    start, walls = trap(size, dice)
    flip_rows, flip_columns, transpose = (dice.below(2) for _ in range(3))

    def reflected(cell: Cell) -> int:
        row = size - 1 - cell[0] if flip_rows else cell[0]
        column = size - 1 - cell[1] if flip_columns else cell[1]
        return index((column, row) if transpose else (row, column), size)

    exits = watchable(open_field(size))
    for cell, side in walls:
        first, second = sorted((reflected(cell), reflected(beside(cell, side))))
        set_wall(exits, size, first, RIGHT if second == first + 1 else DOWN, built=True)
    return from_exits(exits, size, reflected(start), reflected(END))


def trap(size: int, dice: Dice) -> tuple[Cell, list[Wall]]:
    """Return the start and the walls of the trap, in the top left corner as drawn above."""
    length = min(dice.pick(ALLEY_LENGTHS), size - 3)
    if length < 3:  # With no room for the trap, one wall still costs any solver three steps.
        return (0, 0), [((0, 0), RIGHT)]
    alley = [((0, 1 + along), DOWN) for along in range(length)]
    screen, ledge = ((1, 0), RIGHT), ((2 + dice.below(length - 1), 0), DOWN)
    walls = [(END, RIGHT), *alley, screen, ledge]
    # The start is as far from the end as it can be without lowering the score.
    return (len(walls) - 1, 0), walls
