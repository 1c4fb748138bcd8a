"""SolveFun: goes depth first, trying the way that points most towards the end.

Written from the description of the challenge's published entry, whose code we have not seen.
"""

from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell

REMEMBERS = True


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    def promise(cell: Cell) -> int:
        (row, column), (end_row, end_column) = view.position, view.end
        return (cell[0] - row) * (end_row - row) + (cell[1] - column) * (end_column - column)

    visited = set()
    way_back = []
    while True:
        visited.add(view.position)
        if untried := [cell for cell in view.choices if cell not in visited]:
            way_back.append(view.position)
            yield max(untried, key=promise)
        else:
            yield way_back.pop()
