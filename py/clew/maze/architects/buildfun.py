"""BuildFun: long winding corridors, and one path between any two cells.

Written from the description of the challenge's published entry, whose code we have not seen.
"""

from clew.maze.building import watchable
from clew.maze.dice import Dice
from clew.maze.grid import DOWN, LEFT, OPPOSITE, RIGHT, UP, open_field, ways
from clew.maze.paths import farthest
from clew.maze.rules import Maze, from_exits


def build(size: int, dice: Dice) -> Maze:
    # In a tree, the cell farthest from any other is one end of the longest path.
    exits, deepest = carve(size, dice)
    return from_exits(exits, size, deepest, farthest(exits, size, deepest))


def carve(size: int, dice: Dice) -> tuple[bytearray, int]:
    """Dig on at random for as long as there is fresh ground, and back up when there is none.

    Gives the exits, and the cell that lies farthest from where the digging began.
    """
    field, choices, random = open_field(size), ways(size), dice.random
    exits = watchable(bytearray(size * size))
    fresh = [1] * (size * size) + [0] * size  # The spare row takes the looks over the border.
    cell = dice.below(size * size)
    fresh[cell] = 0
    depth, deepest = 0, (0, cell)
    forks = []
    while True:
        sides = field[cell] & (
            DOWN * fresh[cell + size]
            + UP * fresh[cell - size]
            + RIGHT * fresh[cell + 1]
            + LEFT * fresh[cell - 1]
        )
        if options := choices[sides]:
            if len(options) > 1:
                forks.append((depth, cell))
            side, stride = options[int(random() * len(options))]
            exits[cell] |= side
            cell += stride
            exits[cell], fresh[cell] = OPPOSITE[side], 0
            depth += 1
            continue
        if depth > deepest[0]:
            deepest = depth, cell
        if not forks:
            return exits, deepest[1]
        depth, cell = forks.pop()
