"""Which solvers' thoughts a page may ask for."""

from typing import TypedDict

from clew.maze.bots import SOLVERS
from clew.maze.rules import Maze

LARGEST_THOUGHTS = 100
"""In a larger maze, no mark could be read."""


class Thinker(TypedDict):
    """A built-in solver that can show its thoughts, and the maze that it is in."""

    solver: str
    maze: str
    key: str
    """What its marks mean."""


def thinker(solver: str, maze: Maze) -> Thinker | None:
    key = SOLVERS[solver].key_to_thoughts
    if not key or maze.size > LARGEST_THOUGHTS:
        return None
    return Thinker(solver=solver, maze=str(maze), key=key)
