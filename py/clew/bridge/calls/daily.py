"""For the daily maze."""

from contextlib import suppress
from datetime import date
from typing import TypedDict

from clew.bridge import offered
from clew.bridge.calls.maze import Opening, opening_of
from clew.bridge.calls.result import Summary
from clew.errors import InputError
from clew.maze import forks
from clew.maze.challenge import marked
from clew.maze.daily import DATE, maze_of
from clew.maze.game import Game
from clew.maze.record.entries import Entry, Unreadable
from clew.maze.record.streak import Day, Outcome, day_of, local, streaks
from clew.words import counted

SYMBOLS: dict[forks.Mark, str] = {"right": "🟩", "wrong": "❌", "unreached": "⬜"}
FIRST_ZONE = 14 * 60
"""Minutes east of Greenwich, where each date begins first."""


class Daily(Opening):
    date: str


class Days(TypedDict):
    outcomes: dict[str, Outcome]
    """Of each day that has been played, by its date."""
    solved: int
    streak: int
    longest: int
    to_finish: str
    """Yesterday's date, if finishing its maze would still count."""


@offered
def opening(date: str, now: float) -> Daily:
    day = DATE.read(date)
    if day > local(now, FIRST_ZONE).date():
        raise InputError(f"The maze of {in_words(day)} is still to come.", DATE.name)
    return {**opening_of(maze_of(day), in_words(day)), "date": day.isoformat()}


def in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"


@offered
def days(records: dict[str, list[Entry]], now: float, zone: float) -> Days:
    """How the days have gone, from their records by date."""
    played = [day for it in records.items() if (day := read_day(*it))]
    moment = local(now, zone)
    streak, longest = streaks(played, moment)
    waiting = (it.on for it in played if it.on < moment.date() and it.can_count(moment))
    return {
        "outcomes": {it.on.isoformat(): it.outcome for it in played},
        "solved": sum(it.outcome in ("solved", "late") for it in played),
        "streak": streak,
        "longest": longest,
        "to_finish": next(map(str, waiting), ""),
    }


def read_day(date: str, entries: list[Entry]) -> Day | None:
    with suppress(InputError):
        day = DATE.read(date)
        try:
            return day_of(day, entries)
        except Unreadable:
            return Day(day, "solved")
    return None


@offered
def share(date: str, played: Summary, time: str, link: str) -> str:
    """A few lines that give nothing of the maze away."""
    day = DATE.read(date)
    game = Game(maze_of(day), played["moves"])
    steps = counted(game.steps, "step") if game.finished else "Not finished"
    tally = marked(
        f"{steps}, par {game.shortest:,}, in {time}", played["hinted"], played["practice"]
    )
    symbols = "".join(SYMBOLS[mark] for mark in forks.marks(game))
    return "\n".join((f"Clew maze, {in_words(day)}", symbols, tally, link))
