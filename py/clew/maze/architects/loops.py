"""Loops: winding corridors that meet again, so that a wall may lead round in a circle.

It digs a depth-first maze, as BuildFun does, and then removes a few walls at random.

Cells are numbered row by row, and `exits` has a bit mask of each cell's open sides.
"""

from clew.maze.architects.buildfun import carve
from clew.maze.dice import Dice
from clew.maze.grid import inner_walls, set_wall
from clew.maze.paths import far_ends
from clew.maze.rules import Maze, from_exits

SHARE_REMOVED = 0.06
"""The fraction of the walls that are removed. Each one makes a loop."""


def build(size: int, dice: Dice) -> Maze:
    """Return a maze with loops, whose start and end are far apart."""
    exits, _ = carve(size, dice, path=[dice.below(size * size)])
    walls = inner_walls(exits, size)
    for cell, side in dice.shuffled(walls)[: 1 + int(SHARE_REMOVED * len(walls))]:
        set_wall(exits, size, cell, side, built=False)
    return from_exits(exits, size, *far_ends(exits, size))
