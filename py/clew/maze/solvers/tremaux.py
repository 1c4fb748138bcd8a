"""Trémaux: chalks each passage that he takes, and never takes one a third time.

This is a *solver*: a bot that walks through a maze, and knows only what is in its `view`.

This nineteenth-century method needs no map, and no idea of where the end is. Take the passage with
the fewest chalk marks, but turn back if a new passage has led to a cell that was visited before.
"""

from collections import Counter
from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    """Yield the cell to step to. The view is updated after each step."""
    chalk: Counter[tuple[Cell, Cell]] = Counter()
    behind = view.position
    while True:
        here = view.position
        marks = {cell: chalk[here, cell] + chalk[cell, here] for cell in view.choices}
        # We came by a new passage, and another passage here has chalk, so we have been here before.
        closed_a_loop = marks.get(behind) == 1 and sum(marks.values()) > 1
        ahead = behind if closed_a_loop else min(dice.shuffled(marks), key=marks.__getitem__)
        chalk[here, ahead] += 1
        behind = here
        yield ahead
