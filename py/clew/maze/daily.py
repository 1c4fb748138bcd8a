"""The daily maze, which is the same for everyone on a date, and the streak of a player's days."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from clew.errors import quoted
from clew.maze.bots import build
from clew.maze.rules import Maze
from clew.parameters import Typed

SIZES = (9, 11, 13, 14, 15, 17, 19)
"""From Monday to Sunday. The last still fits a phone."""
DAY = timedelta(days=1)


def parse_date(text: str) -> date:
    if not re.fullmatch(r"[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}", text):
        raise ValueError(f"{quoted(text)} is not" if text else "it is empty")
    try:
        return date(*map(int, text.split("-")))
    except ValueError:
        raise ValueError(f"the calendar has no {text}") from None


DATE = Typed(
    "date",
    "The date",
    "",
    "Which day's maze",
    "a year, a month and a day, as in 2026-12-21",
    parse_date,
)


def maze_of(day: date) -> Maze:
    seed = 10_000 * day.year + 100 * day.month + day.day
    return build(SIZES[day.weekday()], seed, architect="daedalus")


class Solved(NamedTuple):
    """A day whose maze was solved. Each time is in the zone that the player was then in."""

    day: date
    began: datetime | None = None
    """None if that is no longer known, which counts in the player's favour."""
    ended: datetime | None = None

    @property
    def in_time(self) -> bool:
        """Begun on its day, and ended by the next: midnight may come in the middle of a game."""
        if self.began is None or self.ended is None:
            return True
        return self.began.date() <= self.day and self.ended.date() - self.day <= DAY

    def leads_to(self, day: date, moment: datetime | None) -> bool:
        """Whether no day was missed from this to a later one. Flying over the date line misses none."""
        if day - self.day <= DAY:
            return True
        if self.began is None or moment is None:
            return False
        return moment.astimezone(self.began.tzinfo).date() - self.day <= DAY


def streaks(solved: Iterable[Solved], now: datetime) -> tuple[int, int]:
    """How many days in a row have been solved in time: up to now, and at the most."""
    days = sorted({it.day: it for it in solved if it.in_time}.values(), key=lambda it: it.day)
    if not days:
        return 0, 0
    runs = [1]
    for before, after in pairwise(days):
        runs.append(runs[-1] + 1 if before.leads_to(after.day, after.began) else 1)
    return runs[-1] if days[-1].leads_to(now.date(), now) else 0, max(runs)
