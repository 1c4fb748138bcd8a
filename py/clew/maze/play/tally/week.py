"""The day's Tally, which is the same for everyone on a date."""

from datetime import date

from clew.maze.play.daily import seed_of
from clew.maze.play.tally.making import make
from clew.maze.play.tally.reasons import Reason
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
"""From Monday to Sunday: the size, and the most forks that each reason may decide."""


def tally_of(day: date) -> Maze:
    size, reasons = WEEK[day.weekday()]
    return make(size, [Reason(it) for it in reasons], seed_of(day))
