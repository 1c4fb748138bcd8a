"""Wall follower: keeps its right hand on the wall, even if the wall leads round in a circle.

This is a *solver*: a bot that walks through a maze, and knows only what is in its `view`.
"""

from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import DOWN, LEFT, RIGHT, UP, Cell, beside

TURNS = {
    DOWN: (LEFT, DOWN, RIGHT, UP),
    UP: (RIGHT, UP, LEFT, DOWN),
    RIGHT: (DOWN, RIGHT, UP, LEFT),
    LEFT: (UP, LEFT, DOWN, RIGHT),
}
"""For each heading, the directions to try in order: right, straight on, left and back."""


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    """Yield the cell to step to. The view is updated after each step."""
    heading = DOWN
    while len(view.choices) == 4:  # There is no wall to put a hand on yet.
        yield beside(view.position, heading)
    # Face so that a wall is on the right.
    heading = next(way for way in TURNS if beside(view.position, TURNS[way][0]) not in view.choices)
    while True:
        heading = next(way for way in TURNS[heading] if beside(view.position, way) in view.choices)
        yield beside(view.position, heading)
