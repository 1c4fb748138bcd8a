"""Tells a page whether it can show the reasoning of a built-in maze solver.

Some built-in solvers can draw their *thoughts* on the maze as *marks*: numbers, crosses or colours
on cells. Such a solver is a *thinker*. A page that is given a `Thinker` can ask `calls/thoughts.py`
for the marks at any step of a game.
"""

from typing import TypedDict

from clew.maze import Maze, bots

LARGEST_MAZE = 100
"""The largest maze in which the marks are large enough to read."""


class Thinker(TypedDict):
    """A built-in solver that can show its thoughts, and the maze that it is in."""

    solver: str
    maze: str
    key: str
    """A caption that explains its marks."""


def thinker(solver: str, maze: Maze) -> Thinker | None:
    """Return None if this solver makes no marks, or the maze is too large for them."""
    key = bots.SOLVERS[solver].key_to_thoughts
    if not key or maze.size > LARGEST_MAZE:
        return None
    return Thinker(solver=solver, maze=str(maze), key=key)
