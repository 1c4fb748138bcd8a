"""Work out how each day's daily maze went, and the player's streak of days solved in a row.

There is a new maze each day, and the browser keeps a *record* of each: a list of entries such as "a
game began" and "it ended". Only the first game in a maze counts, and later ones are *practice*.
Times carry the player's time zone, because a day is their own calendar day, even if they travel.
"""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta, timezone
from typing import Literal, NamedTuple

from clew.maze.play.record import attempts, counting
from clew.maze.play.record.entries import Entry

DAY = timedelta(days=1)

Outcome = Literal["solved", "late", "tried", "begun"]
"""- solved: solved in time to count for the streak.
- late: solved, but too late to count.
- tried: ended without reaching the end, or played only as practice.
- begun: not yet ended.
"""


def local(at: float, zone: float) -> datetime:
    """Convert milliseconds since 1970 to a datetime in the zone `zone` minutes east of UTC."""
    moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=at)
    return moment.astimezone(timezone(timedelta(minutes=zone)))


class Day(NamedTuple):
    """How the daily maze of the date `on` went."""

    on: date
    outcome: Outcome
    began: datetime | None = None
    """When the game began, in the player's time zone, or None if that is not known."""
    is_played: bool = True
    """False if the maze has only been on screen. It can still count, but is not listed."""
    game: attempts.Attempt | None = None
    """The game that counted, if it has ended and could be read."""

    def leads_to(self, later: date, played_at: datetime | None) -> bool:
        """Return whether no day was missed between this one and the date `later`.

        A date that is skipped by flying over the date line is not missed. Suppose that a player
        solves the 1st in Los Angeles, and the 3rd in Auckland at 08:00. In Los Angeles it is then
        only the 2nd, so the streak goes on.
        """
        if later - self.on <= DAY:
            return True
        if self.began is None or played_at is None:
            return False
        # A maze can be played before its date. That would hide a gap, with no travel at all.
        is_played_early = played_at.date() < later
        date_in_old_zone = played_at.astimezone(self.began.tzinfo).date()
        return not is_played_early and date_in_old_zone - self.on <= DAY

    def can_count(self, now: datetime) -> bool:
        """Return whether this day's game is unfinished, and would count if it were solved now."""
        return self.outcome == "begun" and bool(self.began and in_time(self.on, self.began, now))


def in_time(day: date, began: datetime, ended: datetime) -> bool:
    """Return whether a game began by its date and ended by the next, which allows for midnight."""
    return began.date() <= day and ended.date() - day <= DAY


def day_of(day: date, entries: Sequence[Entry]) -> Day | None:
    """Return how a day went, given its record, or None if it has no game.

    A day whose data could not be read may have been a win, so it is counted as one.
    """
    record = counting.Record(entries)
    if any(entry["kind"] == "unread" for entry in record.entries):
        return Day(day, "solved")
    if not (attempt := record.attempt_that_counts):
        return Day(day, "tried") if record.attempts else None
    began, end = local(attempt.begin["at"], attempt.begin["zone"]), attempt.end
    if not end:
        return Day(day, "begun", began, is_played=bool(attempt.moves) or attempt.hinted)
    if not attempt.is_solved:
        return Day(day, "tried", began, game=attempt)
    is_in_time = in_time(day, began, local(end["at"], end["zone"]))
    return Day(day, "solved" if is_in_time else "late", began, game=attempt)


def streaks(days: Iterable[Day], now: datetime) -> tuple[int, int]:
    """Return the current streak and the longest. A game that can still count does not break one."""
    # Keep one day for each date, as records named "2027-01-02" and "2027-1-2" would share one.
    by_date = {day.on: day for day in days if day.outcome == "solved" or day.can_count(now)}
    runs = consecutive_runs(by_date[on] for on in sorted(by_date))
    unbroken = [run for run in runs if run[-1].leads_to(now.date(), now)]
    return most_solved(unbroken), most_solved(runs)


def consecutive_runs(days: Iterable[Day]) -> list[list[Day]]:
    """Split days, which are in order, wherever a day was missed."""
    runs: list[list[Day]] = []
    for day in days:
        if not runs or not runs[-1][-1].leads_to(day.on, day.began):
            runs.append([])
        runs[-1].append(day)
    return runs


def most_solved(runs: list[list[Day]]) -> int:
    """Return the largest number of solved days in any one run."""
    return max((sum(day.outcome == "solved" for day in run) for run in runs), default=0)
