"""The daily maze, which is the same for everyone on a date."""

import re
from datetime import date

from clew.errors import quoted
from clew.maze.bots import build
from clew.maze.rules import Maze
from clew.parameters import Typed

SIZES = (9, 11, 13, 14, 15, 17, 19)
"""From Monday to Sunday. The last still fits a phone."""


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


def seed_of(day: date) -> int:
    return 10_000 * day.year + 100 * day.month + day.day


def maze_of(day: date) -> Maze:
    return build(SIZES[day.weekday()], seed_of(day), architect="daedalus")
