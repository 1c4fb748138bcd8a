"""Work out how each day's daily maze went, and the player's streak of days solved in a row.

There is a new maze each day, and the browser keeps a *record* of each: a list of entries such as "a
game began" and "it ended". Only the first game in a maze counts, and later ones are *practice*.
Times carry the player's time zone, because a day is their own calendar day, even if they travel.
"""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta, timezone
from typing import Literal, NamedTuple

from clew.maze.play.record.attempts import Attempt
from clew.maze.play.record.counting import Record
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
    game: Attempt | None = None
    """The game that counted, if it has ended and could be read."""

    def leads_to(self, later: date, moment: datetime | None) -> bool:
        """Return whether no day was missed between this one and the date `later`, played at
        `moment`.

        A date that the player skipped by flying over the date line does not count as missed.
        """
        if later - self.on <= DAY:
            return True
        if self.began is None or moment is None or moment.date() < later:
            return False
        # The calendar shows a gap. See whether there is still one in the time zone of this day's
        # game.
        return moment.astimezone(self.began.tzinfo).date() - self.on <= DAY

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
    record = Record(entries)
    if any(entry["kind"] == "unread" for entry in record.entries):
        return Day(day, "solved")
    if not (attempt := record.counted):
        return Day(day, "tried") if record.attempts else None
    began, end = local(attempt.begin["at"], attempt.begin["zone"]), attempt.end
    if not end:
        return Day(day, "begun", began, is_played=bool(attempt.moves) or attempt.hinted)
    if not attempt.is_solved:
        return Day(day, "tried", began, game=attempt)
    is_in_time = in_time(day, began, local(end["at"], end["zone"]))
    return Day(day, "solved" if is_in_time else "late", began, game=attempt)


def runs(days: Iterable[Day]) -> list[list[Day]]:
    """Split the days into runs of consecutive days."""
    found: list[list[Day]] = []
    for _, day in sorted({day.on: day for day in days}.items()):
        if not found or not found[-1][-1].leads_to(day.on, day.began):
            found.append([])
        found[-1].append(day)
    return found


def streaks(days: Iterable[Day], now: datetime) -> tuple[int, int]:
    """Return the current streak and the longest. A game that can still count does not break one."""
    sequences = runs(it for it in days if it.outcome == "solved" or it.can_count(now))
    alive = [run for run in sequences if run[-1].leads_to(now.date(), now)]
    return most_solved(alive), most_solved(sequences)


def most_solved(runs: list[list[Day]]) -> int:
    """Return the largest number of solved days in any one run."""
    return max((sum(it.outcome == "solved" for it in run) for run in runs), default=0)
