"""The daily Tally. It is generated from the date, and gets harder from Monday to Sunday.

Tally is a maze whose walls are hidden, with a number on each row and column. The number says how
many of its cells are on the path from start to end.

At each fork, the numbers rule out the wrong opening. `reasons.py` lists the six arguments by which
they can do so, from 1, the easiest to see, to 6, the hardest.
"""

from datetime import date

from clew.maze.play.daily import seed_of
from clew.maze.play.tally.making import make
from clew.maze.rules import Maze

WEEK = (
    (6, (1, 2, 2, 3, 3, 3, 3)),
    (6, (1, 2, 3, 3, 3, 4, 4, 4)),
    (7, (1, 2, 3, 3, 3, 4, 4, 4, 4)),
    (7, (2, 3, 3, 4, 4, 4, 5, 5, 5)),
    (8, (3, 3, 4, 4, 4, 4, 5, 5, 5, 5)),
    (8, (3, 4, 4, 4, 5, 5, 5, 6, 6, 6)),
    (9, (3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6)),
)
"""For each day from Monday: the size, and the `Reason` number of each fork to aim for."""


def tally_of(day: date) -> Maze:
    """Return a date's puzzle."""
    size, reasons = WEEK[day.weekday()]
    return make(size, reasons, seed_of(day))
