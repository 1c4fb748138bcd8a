"""Sparse: an open field, with a few long walls to feel your way along.

Cells are numbered row by row, and `exits` has a bit mask of each cell's open sides. `watchable`
lets a page animate the changes to it.
"""

from clew.maze.building import watchable
from clew.maze.dice import Dice
from clew.maze.grid import DOWN, LEFT, SIDES, UP, Cell, beside, index, open_field, set_wall
from clew.maze.paths import far_ends
from clew.maze.rules import Maze, from_exits


def build(size: int, dice: Dice) -> Maze:
    """Return an open field with straight walls of random lengths, and its ends far apart.

    Each wall stops short of the others and has at most one end on the border, so every cell can
    still be reached.
    """
    exits = watchable(open_field(size))
    # A post is a corner where walls can meet. It is named by the cell below and to the right of it.
    taken: set[Cell] = set()
    for _ in range(2 * size):
        post, heading = (1 + dice.below(size - 1), 1 + dice.below(size - 1)), dice.pick(SIDES)
        if post in taken:
            continue
        # Extend the wall one post at a time, until it reaches the border or is about to touch
        # another.
        for _ in range(1 + size // 5 + dice.below(1 + size // 2)):
            following = beside(post, heading)
            if following in taken or not all(0 < part < size for part in post):
                break
            # The piece between two posts is the left or top side of the cell that names the first
            # of them in reading order.
            side = LEFT if heading in (DOWN, UP) else UP
            set_wall(exits, size, index(min(post, following), size), side, built=True)
            taken |= {post, following}
            post = following
    return from_exits(exits, size, *far_ends(exits, size))
