"""SolveFun: goes depth first, trying the way that points most towards the end.

This is a *solver*: a bot that walks through a maze, and knows only what is in its `view`.

This one was published with the Code Golf challenge that the game comes from. It is written from the
description, without seeing its code.
"""

from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    """Yield the cell to step to. The view is updated after each step."""

    def alignment(cell: Cell) -> int:
        """Return the dot product of a step with the direction of the end."""
        (row, column), (end_row, end_column) = view.position, view.end
        return (cell[0] - row) * (end_row - row) + (cell[1] - column) * (end_column - column)

    visited = set()
    way_back = []
    while True:
        visited.add(view.position)
        if untried := [cell for cell in view.choices if cell not in visited]:
            way_back.append(view.position)
            yield max(untried, key=alignment)
        else:
            yield way_back.pop()
