"""Aids: the help that a player gets with reasoning, as overlays, hints and explanations of
mistakes.

Each maze is played with one aid. `interface.py` says what an aid must do.
"""

from typing import Literal

from clew.maze.play.aids.interface import Aid
from clew.maze.play.aids.numbers import Numbers
from clew.maze.play.aids.pockets import Pockets

AidName = Literal["thread", "shading", "numbers", "pointing"]

AIDS: dict[AidName, Aid] = {
    "thread": Pockets(),
    "shading": Pockets(teaches=True),
    "numbers": Numbers(),
    "pointing": Numbers(teaches=True),
}
"""The aids by name. "shading" and "pointing" are for lessons, and give help without being asked."""
