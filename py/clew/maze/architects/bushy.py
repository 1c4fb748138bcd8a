"""Bushy: a junction at every turn, and short dead ends.

This is Prim's algorithm. At each step, the maze grows through a random wall on its frontier.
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
        frontier[at], frontier[-1] = frontier[-1], frontier[at]
        cell, side, stride = frontier.pop()
        if not exits[new := cell + stride]:
            exits[cell] |= side
            exits[new] = OPPOSITE[side]
            frontier += [(new, *way) for way in choices[field[new]] if not exits[new + way[1]]]
    return from_exits(exits, size, *far_ends(exits, size))
