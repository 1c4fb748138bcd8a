"""Bushy: a junction at every turn, and short dead ends.

This is Prim's algorithm. At each step, the maze grows through a random wall on its frontier.

This is an *architect*, a bot that builds mazes. `dice` is its seeded source of random choices. It
works on *exits*: for each cell, numbered row by row, a bit mask of its open sides. `watchable` lets
a page record the changes to those, to animate them. A *stride* is what a step adds to a cell's
number, and `ways(size)[mask]` lists the side and stride of each step that a mask allows.
"""

from clew.maze.building import watchable
from clew.maze.dice import Dice
from clew.maze.grid import OPPOSITE, open_field, ways
from clew.maze.paths import far_ends
from clew.maze.rules import Maze, from_exits


def build(size: int, dice: Dice) -> Maze:
    """Return a maze with no loops, whose start and end are the ends of its longest path."""
    field, choices = open_field(size), ways(size)
    exits = watchable(bytearray(size * size))
    root = dice.below(size * size)
    frontier = [(root, *way) for way in choices[field[root]]]
    while frontier:
        at = dice.below(len(frontier))
        # Move the chosen wall to the end, where it can be removed in constant time.
        frontier[at], frontier[-1] = frontier[-1], frontier[at]
        cell, side, stride = frontier.pop()
        if not exits[new := cell + stride]:
            exits[cell] |= side
            exits[new] = OPPOSITE[side]
            frontier += [(new, *way) for way in choices[field[new]] if not exits[new + way[1]]]
    return from_exits(exits, size, *far_ends(exits, size))
