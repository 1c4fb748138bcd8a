"""Aids: the help that a player gets in choosing which branch to take in a maze with hidden walls.

An aid gives hints, explains mistakes, and says what to paint over the maze. Each maze is played
with one aid, and `interface.py` says what an aid must do. There are two:
- `Pockets`, for an ordinary maze, finds regions that the player's own path has cut off.
- `Numbers`, for Tally, reasons from the clue beside each row and column.
"""

from typing import Literal

from clew.maze.play.aids.interface import Aid, AidView, Overlay
from clew.maze.play.aids.numbers import Numbers
from clew.maze.play.aids.pockets import Pockets

__all__ = ["AIDS", "Aid", "AidName", "AidView", "Overlay"]

AidName = Literal["thread", "shading", "numbers", "pointing"]

AIDS: dict[AidName, Aid] = {
    "thread": Pockets(),
    "shading": Pockets(teaches=True),
    "numbers": Numbers(),
    "pointing": Numbers(teaches=True),
}
"""The aids by name. "shading" and "pointing" are for lessons, and give help without being asked."""
