"""Trémaux: chalks each passage that he takes, and never takes one a third time.

The method of the nineteenth century, which needs no map and no idea of where the end lies.
"""

from collections import Counter
from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell

REMEMBERS = True


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    chalk: Counter[tuple[Cell, Cell]] = Counter()
    behind = view.position
    while True:
        here = view.position
        marks = {cell: chalk[here, cell] + chalk[cell, here] for cell in view.choices}
        closed_a_loop = marks.get(behind) == 1 and sum(marks.values()) > 1
        ahead = behind if closed_a_loop else min(dice.shuffled(marks), key=marks.__getitem__)
        chalk[here, ahead] += 1
        behind = here
        yield ahead
