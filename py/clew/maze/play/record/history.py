"""Sum up a player's history in one series of daily mazes, for its calendar, streak and statistics.

The browser keeps a *record* of each day's maze: a list of entries such as "a game began" and "it
ended". A *streak* is a run of days solved in a row.
"""

from collections.abc import Iterator, Mapping
from datetime import date, datetime
from functools import cache
from typing import TypedDict

from clew.errors import InputError
from clew.maze.play.daily import DATE
from clew.maze.play.record.entries import DamagedEntry, Entry
from clew.maze.play.record.statistics import Statistics, statistics
from clew.maze.play.record.streak import Day, Outcome, day_of, streaks

read_date = cache(DATE.read)
"""Parses a record's date. It is cached, as years of records are read again after each game."""


class Days(TypedDict):
    outcomes: dict[str, Outcome]
    """The outcome of each day that has been played, by date."""
    statistics: Statistics
    solved: int
    streak: int
    longest: int
    to_finish: str
    """Yesterday's date if finishing its maze would still count, and otherwise empty."""


def history(records: Mapping[str, list[Entry]], now: datetime, shown: date) -> Days:
    """Sum up the records, given by date. The statistics go with the result of the day `shown`."""
    days = list(days_in(records))
    streak, longest = streaks(days, now)
    can_still_count = (day.on for day in days if day.on < now.date() and day.can_count(now))
    return {
        "outcomes": {day.on.isoformat(): day.outcome for day in days if day.is_played},
        "statistics": statistics(days, shown, streak),
        "solved": sum(day.outcome in ("solved", "late") for day in days),
        "streak": streak,
        "longest": longest,
        "to_finish": str(next(can_still_count, "")),
    }


def days_in(records: Mapping[str, list[Entry]]) -> Iterator[Day]:
    """Yield how each day went, skipping any record that has no game or an invalid date."""
    for date_text, entries in records.items():
        try:
            if day := day_of(read_date(date_text), entries):
                yield day
        except DamagedEntry:  # It may have been a win, so it is counted as one.
            yield Day(read_date(date_text), "solved")
        except InputError:
            continue
