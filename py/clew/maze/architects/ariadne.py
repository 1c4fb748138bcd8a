"""Ariadne: a dozen walls in an empty field, which hide a door and hold out a false one.

Every wall lowers her score, so she builds only this, in any corner and either way round:

     ___________________
    |  E|_ _ _ _ _ _       The end's door is on its left. On its right is a blind alley.
    | |                    The screen makes the alley look the shorter way round.
    |_                     The ledge turns a solver away from the border, and so from the door.
    |
    |S
"""

from clew.maze.building import watchable
from clew.maze.dice import Dice
from clew.maze.grid import DOWN, RIGHT, Cell, Side, beside, index, open_field, set_wall
from clew.maze.rules import Maze, from_exits

Wall = tuple[Cell, Side]
END = 0, 1


def build(size: int, dice: Dice) -> Maze:
    start, walls = trap(size, dice)
    flip_rows, flip_columns, transpose = (dice.below(2) for _ in range(3))

    def placed(cell: Cell) -> int:
        row = size - 1 - cell[0] if flip_rows else cell[0]
        column = size - 1 - cell[1] if flip_columns else cell[1]
        return index((column, row) if transpose else (row, column), size)

    exits = watchable(open_field(size))
    for cell, side in walls:
        first, second = sorted((placed(cell), placed(beside(cell, side))))
        set_wall(exits, size, first, RIGHT if second == first + 1 else DOWN, built=True)
    return from_exits(exits, size, placed(start), placed(END))


def trap(size: int, dice: Dice) -> tuple[Cell, list[Wall]]:
    """The start and the walls, as drawn above."""
    # A longer alley wastes more of a planner's steps, but dilutes those of a solver who is lost.
    length = min(7 + dice.below(5), size - 3)
    if length < 3:  # With no room for the trap, one wall still costs any solver three steps.
        return (0, 0), [((0, 0), RIGHT)]
    alley = [((0, 1 + along), DOWN) for along in range(length)]
    screen, ledge = ((1, 0), RIGHT), ((2 + dice.below(length - 1), 0), DOWN)
    walls = [(END, RIGHT), *alley, screen, ledge]
    # Distance is free for as long as it is no more than the number of walls.
    return (len(walls) - 1, 0), walls
