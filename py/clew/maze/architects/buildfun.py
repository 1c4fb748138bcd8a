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
    inner_sides, choices, random = open_field(size), sides_and_strides(size), dice.random
    exits = watchable(bytearray(size * size))
    # The extra row lets a cell on the border look past it without an IndexError.
    undug = [1] * (size * size) + [0] * size
    undug[path[0]] = 0
    side_of = {stride: side for side, stride in choices[ALL_SIDES]}
    for cell, following in pairwise(path):
        side = side_of[following - cell]
        exits[cell] |= side
        exits[following], undug[following] = OPPOSITE[side], 0
    forks = list(enumerate(path))  # The depth and number of each cell to back up to.
    depth, cell = deepest = forks.pop()
    while True:
        # The mask of the sides that have an undug cell beyond them, and are not on the border.
        sides = inner_sides[cell] & (
            DOWN * undug[cell + size]
            + UP * undug[cell - size]
            + RIGHT * undug[cell + 1]
            + LEFT * undug[cell - 1]
        )
        if options := choices[sides]:
            if len(options) > 1:
                forks.append((depth, cell))
            side, stride = options[int(random() * len(options))]
            exits[cell] |= side
            cell += stride
            exits[cell], undug[cell] = OPPOSITE[side], 0
            depth += 1
            continue
        # This is a dead end. Back up to the last cell that had another choice.
        if depth > deepest[0]:
            deepest = depth, cell
        if not forks:
            return exits, deepest[1]
        depth, cell = forks.pop()
