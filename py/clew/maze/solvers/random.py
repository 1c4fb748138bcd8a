"""Random walk: takes any open way, with no thought of where it has been.

A *solver* is a bot that walks from the start of a square maze to its end, and sees only the walls
of the cells that it has stood on. `view` is what it has seen so far, and `dice` is its seeded
source of random choices.

This is the shortest example of a built-in solver. `clew.maze.bots` explains the interface.
"""

from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell

REMEMBERS = True  # If it were restarted for each step, its random numbers would repeat.


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    """Yield a random one of the open neighbouring cells, for ever."""
    while True:
        yield dice.pick(view.choices)
