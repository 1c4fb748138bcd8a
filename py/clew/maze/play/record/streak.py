"""How each day's maze went, and the streak that the days make."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta, timezone
from itertools import pairwise
from typing import Literal, NamedTuple

from clew.maze.play.record.attempts import Record
from clew.maze.play.record.entries import Entry

DAY = timedelta(days=1)

Outcome = Literal["solved", "late", "tried", "begun"]
"""Solved in time for the streak, or too late; ended some other way; or still to be finished."""


def local(at: float, zone: float) -> datetime:
    """A moment, in the zone that the player was then in."""
    moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=at)
    return moment.astimezone(timezone(timedelta(minutes=zone)))


class Day(NamedTuple):
    on: date
    outcome: Outcome
    began: datetime | None = None
    """None if that is no longer known."""
    is_played: bool = True
    """False if the maze has only been on screen. It can still count, but is not listed."""

    def leads_to(self, later: date, moment: datetime | None) -> bool:
        """Whether no day was missed from this to a later one. Flying over the date line misses none."""
        if later - self.on <= DAY:
            return True
        if self.began is None or moment is None or moment.date() < later:
            return False
        return moment.astimezone(self.began.tzinfo).date() - self.on <= DAY

    def can_count(self, now: datetime) -> bool:
        """Whether it would count, if it were finished now."""
        return self.outcome == "begun" and bool(self.began and in_time(self.on, self.began, now))


def in_time(day: date, began: datetime, ended: datetime) -> bool:
    """Begun on its day, and ended by the next: midnight may come in the middle of a game."""
    return began.date() <= day and ended.date() - day <= DAY


def day_of(day: date, entries: Sequence[Entry]) -> Day | None:
    """None if it has not been played. One that could not be read may have been a win, so it is one."""
    record = Record(entries)
    if any(it["kind"] == "unread" for it in record.entries):
        return Day(day, "solved")
    if not (attempt := record.counted):
        return Day(day, "tried") if record.attempts else None
    began, end = local(attempt.begin["at"], attempt.begin["zone"]), attempt.end
    if not end:
        return Day(day, "begun", began, is_played=bool(attempt.moves) or attempt.hinted)
    if end["how"] != "arrival":
        return Day(day, "tried", began)
    return Day(
        day, "solved" if in_time(day, began, local(end["at"], end["zone"])) else "late", began
    )


def runs(days: Iterable[Day]) -> list[list[Day]]:
    """The days, parted wherever one was missed."""
    ordered = sorted(set(days), key=lambda it: it.on)
    found = [ordered[:1]] if ordered else []
    for before, after in pairwise(ordered):
        if not before.leads_to(after.on, after.began):
            found.append([])
        found[-1].append(after)
    return found


def streaks(days: Iterable[Day], now: datetime) -> tuple[int, int]:
    """Days in a row solved in time: up to now, and at the most. One that can still count breaks none."""
    unbroken = runs(it for it in days if it.outcome == "solved" or it.can_count(now))
    alive = [run for run in unbroken if run[-1].leads_to(now.date(), now)]
    return most_solved(alive), most_solved(unbroken)


def most_solved(runs: list[list[Day]]) -> int:
    return max((sum(it.outcome == "solved" for it in run) for run in runs), default=0)
