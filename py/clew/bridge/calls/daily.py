"""Bridge calls for the two daily mazes, the quick one and Tally: opening, streaks and sharing.

Each day has one maze of each kind, which is the same for everyone, and a *streak* is a run of days
solved in a row. Tally is a maze with a number on each row and column as a clue. A maze's *record*
is the log that the browser keeps of it: a list of *entries* such as "a game began", its moves, "a
hint was taken" and "the game ended". *Par* is the fewest steps that solve a maze, and a *fork* is a
junction on the path to its end.

A page's JavaScript can call each function that is marked `@offered`, and the TypedDicts describe
the JSON that is exchanged.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import Literal, TypedDict

from clew.bridge import offered
from clew.bridge.calls.maze import PlayableMaze, playable
from clew.bridge.calls.result import ScoredGame, SharedGame, scored_game, sent, summary_of
from clew.bridge.messages.mazes import parsed
from clew.errors import InputError
from clew.maze import forks
from clew.maze.game import Game
from clew.maze.play.aids import AidName
from clew.maze.play.challenge import Challenge, qualified
from clew.maze.play.daily import DATE, maze_of
from clew.maze.play.record.entries import DamagedEntry, Entry
from clew.maze.play.record.statistics import Statistics, statistics
from clew.maze.play.record.streak import Day, Outcome, day_of, local, streaks
from clew.maze.play.tally.week import tally_of
from clew.maze.rules import Maze

SYMBOLS: dict[forks.Mark, str] = {"right": "🟩", "wrong": "❌", "unreached": "⬜"}
"""How a shared result shows each fork."""
EPOCH = date(1970, 1, 1)
EARLIEST_ZONE = timedelta(hours=14)
"""UTC+14, the time zone in which each date begins first."""
cached_date = cache(DATE.read)
"""Parses a record's date. Years of records are read again after each game."""


Series = Literal["quick", "tally"]
SERIES: dict[Series, tuple[str, Callable[[date], Maze], AidName]] = {
    "quick": ("maze", maze_of, "thread"),
    "tally": ("Tally", tally_of, "numbers"),
}
"""For each daily: its name in sentences, the function that makes its maze, and its aid."""


class Daily(PlayableMaze):
    """One day's maze."""

    date: str
    heading: str
    """The first line of a shared result."""
    opens: float
    """When its date begins in the earliest time zone, in milliseconds since 1970."""
    too_soon: str
    """The message to show instead of the maze before then."""


class Rival(TypedDict):
    """A friend's game, with a sentence that says who won and how each of its forks went."""

    text: str
    run: ScoredGame
    forks: list[forks.Mark]
    time: float


class Days(TypedDict):
    """A player's history in one series, for the calendar and the streak."""

    outcomes: dict[str, Outcome]
    """The outcome of each day that has been played, by date."""
    statistics: Statistics
    solved: int
    streak: int
    longest: int
    to_finish: str
    """Yesterday's date if finishing its maze would still count, and otherwise empty."""


@offered
def opening(date: str, series: Series = "quick") -> Daily:
    """Return a date's maze, ready to be played."""
    day, (name, maze_on, aid) = DATE.read(date), SERIES[series]
    return {
        **playable(maze_on(day), date_in_words(day), aid),
        "heading": f"Clew {name}, {date_in_words(day)}",
        "date": day.isoformat(),
        "opens": (day - EPOCH - EARLIEST_ZONE) / timedelta(milliseconds=1),
        "too_soon": f"The {name} of {date_in_words(day)} is still to come.",
    }


def date_in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"


@offered
def days(records: dict[str, list[Entry]], now: float, zone: float, date: str = "") -> Days:
    """Return the player's history, given each date's record, the time now and the time zone.

    The statistics are for the result of `date`, which by default is today.
    """
    played = [day for it in records.items() if (day := read_day(*it))]
    moment = local(now, zone)
    streak, longest = streaks(played, moment)
    # The earlier days whose mazes would still add to the streak if they were finished now.
    waiting = (it.on for it in played if it.on < moment.date() and it.can_count(moment))
    return {
        "outcomes": {it.on.isoformat(): it.outcome for it in played if it.is_played},
        "statistics": statistics(played, DATE.read(date) if date else moment.date(), streak),
        "solved": sum(it.outcome in ("solved", "late") for it in played),
        "streak": streak,
        "longest": longest,
        "to_finish": next(map(str, waiting), ""),
    }


def read_day(date: str, entries: list[Entry]) -> Day | None:
    """Return how a day went, or None if it was not played or its date is invalid.

    A damaged record may have been a win, so it is counted as one.
    """
    with suppress(InputError):
        day = cached_date(date)
        try:
            return day_of(day, entries)
        except DamagedEntry:
            return Day(day, "solved")
    return None


@offered
def share(maze: str, heading: str, played: SharedGame, time: str, address: str) -> str:
    """Return the text of a shared result, which does not reveal the solution.

    Its link carries the game, which the friend is shown after finishing their own.
    """
    game = Game(parsed(maze), played["moves"])
    summary = qualified(
        f"{summary_of(game)}, par {game.shortest:,}, in {time}",
        played["hinted"],
        played["practice"],
    )
    symbols = "".join(SYMBOLS[mark] for mark in forks.marks(game))
    link = f"{address}#rival={sent(game, played).game_link}"
    return "\n".join((heading, symbols, summary, link))


@offered
def rival(maze: str, link: str, played: SharedGame) -> Rival:
    """Compare a friend's game, from a shared link, with the player's game in the same maze."""
    friend = Challenge.from_game_link(link, parsed(maze))
    try:
        theirs = Game(friend.maze, friend.moves)
    except InputError:
        raise InputError("The friend’s game in this link is from another maze.") from None
    mine = None if played["practice"] else Game(friend.maze, played["moves"])
    return {
        "text": friend.verdict(mine, played["hinted"], played["time"]),
        "run": scored_game(qualified("Your friend", friend.hinted, friend.practice), theirs),
        "forks": forks.marks(theirs),
        "time": friend.time,
    }
