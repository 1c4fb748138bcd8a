"""Uniform: any perfect maze at all, each as likely as the next.

A perfect maze has exactly one path between any two cells. This is Wilson's algorithm: from each
cell, walk at random until the maze so far is reached, and add that walk without its loops.

Cells are numbered row by row, and `exits` has a bit mask of each cell's open sides. `watchable`
lets a page animate the changes to it. A *stride* is what a step adds to a cell's number.
"""

from clew.maze.building import watchable
from clew.maze.dice import Dice
from clew.maze.grid import OPPOSITE, open_field, sides_and_strides
from clew.maze.paths import far_ends
from clew.maze.rules import Maze, from_exits


def build(size: int, dice: Dice) -> Maze:
    """Return a random perfect maze, whose start and end are the ends of its longest path."""
    around = [sides_and_strides(size)[sides] for sides in open_field(size)]
    exits = watchable(bytearray(size * size))
    joined = {size // 2 * (size + 1)}  # Any cell will do, and the middle one is soonest found.
    # Keeping only the last way out of each cell is what erases a walk's loops.
    last_left_by = [(0, 0)] * (size * size)
    for origin in range(size * size):
        cell = origin
        while cell not in joined:
            last_left_by[cell] = dice.pick(around[cell])
            cell += last_left_by[cell][1]
        cell = origin
        while cell not in joined:
            joined.add(cell)
            side, stride = last_left_by[cell]
            exits[cell] |= side
            cell += stride
            exits[cell] |= OPPOSITE[side]
    return from_exits(exits, size, *far_ends(exits, size))
