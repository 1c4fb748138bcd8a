"""The quick daily maze. It is generated from the date, so everyone gets the same one.

It is an ordinary maze, whose walls appear only as the player reaches them. It is called "quick" to
tell it from the site's other daily puzzle, Tally. This module also reads the dates that users give
for either.
"""

import re
from datetime import date

from clew.errors import quoted
from clew.maze import Maze, bots
from clew.parameters import Typed

SIZES = (9, 11, 13, 14, 15, 17, 19)
"""The maze's size on each day from Monday to Sunday. The largest still fits on a phone."""


def parse_date(text: str) -> date:
    """Parse YYYY-MM-DD. Raise a ValueError whose message completes the parameter's error."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}", text):
        raise ValueError(f"{quoted(text)} is not" if text else "it is empty")
    try:
        return date(*map(int, text.split("-")))
    except ValueError:
        raise ValueError(f"the calendar has no {text}") from None


DATE_FORM = "a year, a month and a day, as in 2026-12-21"
DATE = Typed("date", "The date", "", "Which day's maze", range=DATE_FORM, parse=parse_date)
"""The parameter for a date, with its name, its label, an empty default and its help."""


def read_day(day: date | str | None) -> date:
    """Return the date that a user gave, or today's. Raise an InputError if the text is not a date."""
    return DATE.read(day) if isinstance(day, str) else day or date.today()


def seed_of(day: date) -> int:
    """Return a date's seed, such as 20261221."""
    return 10_000 * day.year + 100 * day.month + day.day


def maze_of(day: date) -> Maze:
    """Return a date's maze. The generator, Daedalus, builds only mazes that need no guess."""
    return bots.build(SIZES[day.weekday()], seed_of(day), architect="daedalus")
