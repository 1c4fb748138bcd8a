"""Loops: winding corridors that meet again, so that a wall may lead round in a circle."""

from clew.maze.architects.buildfun import carve
from clew.maze.dice import Dice
from clew.maze.grid import DOWN, RIGHT, open_field, set_wall
from clew.maze.paths import far_ends
from clew.maze.rules import Maze, from_exits

BREACHED = 0.06
"""The share of a perfect maze's walls that are taken out."""


def build(size: int, dice: Dice) -> Maze:
    (exits, _), field = carve(size, dice), open_field(size)
    walls = [
        (cell, side)
        for cell in range(size * size)
        for side in (DOWN, RIGHT)
        if field[cell] & ~exits[cell] & side
    ]
    for cell, side in dice.shuffled(walls)[: 1 + int(BREACHED * len(walls))]:
        set_wall(exits, size, cell, side, built=False)
    return from_exits(exits, size, *far_ends(exits, size))
