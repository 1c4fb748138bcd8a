"""Random walk: takes any open way, with no thought of where it has been.

This is a *solver*: a bot that walks through a maze, and knows only what is in its `view`.

This is the shortest example of a built-in solver. `clew.maze.bots` explains the interface.
"""

from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    """Yield a random one of the open neighbouring cells, for ever."""
    while True:
        yield dice.pick(view.choices)
