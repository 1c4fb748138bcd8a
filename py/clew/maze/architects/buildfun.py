"""BuildFun: long winding corridors, and one path between any two cells.

This is the architect published with the original Code Golf challenge: a randomised depth-first
search. It is written from that entry's description, without seeing its code.

Cells are numbered row by row, and `exits` has a bit mask of each cell's open sides. `watchable`
lets a page animate the changes to it. A *stride* is what a step adds to a cell's number.
"""

from itertools import pairwise

from clew.maze.building import watchable
from clew.maze.dice import Dice
from clew.maze.grid import ALL_SIDES, DOWN, LEFT, OPPOSITE, RIGHT, UP, open_field, sides_and_strides
from clew.maze.paths import farthest
from clew.maze.rules import Maze, from_exits


def build(size: int, dice: Dice) -> Maze:
    """Return a depth-first maze whose start and end are the ends of its longest path."""
    # In a tree, the cell farthest from any other is one end of the longest path.
    exits, deepest = carve(size, dice, [dice.below(size * size)])
    return from_exits(exits, size, deepest, farthest(exits, size, deepest))


def carve(size: int, dice: Dice, path: list[int]) -> tuple[bytearray, int]:
    """Dig along a path of numbered cells, and then dig out the rest of the maze depth first.

    The digging moves to a random undug neighbour while there is one, and otherwise backs up.
    Return the exits, and the cell that is the most steps from the path's first cell. The path is
    one cell here, but the architect Daedalus gives a whole solution.
    """
    inner_sides = open_field(size)  # For each cell, the sides that are not on the maze's border.
    moves_for_mask = sides_and_strides(size)  # The (side, stride) of each side in a mask.
    exits = watchable(bytearray(size * size))
    # A look past the top or the bottom lands in the extra row, since a negative index wraps round.
    undug = [1] * (size * size) + [0] * size
    dig_path(path, size, exits, undug)
    forks = list(enumerate(path))  # The depth and number of each cell to back up to.
    deepest_depth, deepest_cell = forks[-1]
    while forks:
        depth, cell = forks.pop()
        # Dig on at random until there is no undug cell beside this one.
        while moves := moves_for_mask[inner_sides[cell] & sides_facing_undug(cell, size, undug)]:
            if len(moves) > 1:
                forks.append((depth, cell))
            side, stride = dice.pick(moves)
            exits[cell] |= side
            cell += stride
            exits[cell], undug[cell] = OPPOSITE[side], 0
            depth += 1
        if depth > deepest_depth:
            deepest_depth, deepest_cell = depth, cell
    return exits, deepest_cell


def dig_path(path: list[int], size: int, exits: bytearray, undug: list[int]) -> None:
    side_of = {stride: side for side, stride in sides_and_strides(size)[ALL_SIDES]}
    undug[path[0]] = 0
    for cell, following in pairwise(path):
        side = side_of[following - cell]
        exits[cell] |= side
        exits[following], undug[following] = OPPOSITE[side], 0


def sides_facing_undug(cell: int, size: int, undug: list[int]) -> int:
    """Return the mask of a cell's sides with an undug cell beyond. Ignore any on the border."""
    vertical = DOWN * undug[cell + size] + UP * undug[cell - size]
    return vertical + RIGHT * undug[cell + 1] + LEFT * undug[cell - 1]
