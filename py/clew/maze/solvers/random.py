"""Random walk: takes any open way, with no thought of where it has been."""

from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell

REMEMBERS = True  # Its dice do: started afresh, they would fall the same way at every step.


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    while True:
        yield dice.pick(view.choices)
