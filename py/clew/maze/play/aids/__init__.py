"""What a person is given to reason with, beyond the view: on the board, as a hint, and afterwards."""

from typing import Literal

from clew.maze.play.aids.numbers import Numbers
from clew.maze.play.aids.pockets import Pockets
from clew.maze.play.aids.shown import Aid

AidName = Literal["thread", "shading", "numbers", "pointing"]

AIDS: dict[AidName, Aid] = {
    "thread": Pockets(),
    "shading": Pockets(teaches=True),
    "numbers": Numbers(),
    "pointing": Numbers(teaches=True),
}
