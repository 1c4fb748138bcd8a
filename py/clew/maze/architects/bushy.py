"""Bushy: a junction at every turn, and short dead ends.

This is Prim's algorithm. At each step, the maze grows through a random wall on its frontier.

Cells are numbered row by row, and `exits` has a bit mask of each cell's open sides. `watchable`
lets a page animate the changes to it. A *stride* is what a step adds to a cell's number.
"""

from clew.maze.building import watchable
from clew.maze.dice import Dice
from clew.maze.grid import OPPOSITE, open_field, sides_and_strides
from clew.maze.paths import far_ends
from clew.maze.rules import Maze, from_exits


def build(size: int, dice: Dice) -> Maze:
    """Return a maze with no loops, whose start and end are the ends of its longest path."""
    inner_sides, choices = open_field(size), sides_and_strides(size)
    exits = watchable(bytearray(size * size))
    root = dice.below(size * size)
    frontier = [(root, side, stride) for side, stride in choices[inner_sides[root]]]
    while frontier:
        at = dice.below(len(frontier))
        # Move the chosen wall to the end, where it can be removed in constant time.
        frontier[at], frontier[-1] = frontier[-1], frontier[at]
        cell, side, stride = frontier.pop()
        if not exits[new := cell + stride]:
            exits[cell] |= side
            exits[new] = OPPOSITE[side]
            onward = choices[inner_sides[new]]
            frontier += [(new, side, stride) for side, stride in onward if not exits[new + stride]]
    return from_exits(exits, size, *far_ends(exits, size))
