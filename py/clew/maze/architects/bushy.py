"""Bushy: a junction at every turn, and short dead ends.

The maze grows from a random place on its whole edge at each step, as in Prim's method.
"""

from clew.maze.building import watchable
from clew.maze.dice import Dice
from clew.maze.grid import OPPOSITE, open_field, ways
from clew.maze.paths import far_ends
from clew.maze.rules import Maze, from_exits


def build(size: int, dice: Dice) -> Maze:
    field, choices = open_field(size), ways(size)
    exits = watchable(bytearray(size * size))
    root = dice.below(size * size)
    edge = [(root, *way) for way in choices[field[root]]]
    while edge:
        at = dice.below(len(edge))
        edge[at], edge[-1] = edge[-1], edge[at]
        cell, side, stride = edge.pop()
        if not exits[fresh := cell + stride]:
            exits[cell] |= side
            exits[fresh] = OPPOSITE[side]
            edge += [(fresh, *way) for way in choices[field[fresh]] if not exits[fresh + way[1]]]
    return from_exits(exits, size, *far_ends(exits, size))
