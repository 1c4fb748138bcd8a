"""For the two daily mazes: the quick one, and Tally."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, TypedDict

from clew.bridge import offered
from clew.bridge.calls.maze import PlayableMaze, playable
from clew.bridge.calls.result import ScoredGame, SharedGame, scored_game, sent, summary_of
from clew.bridge.messages.mazes import parsed
from clew.errors import InputError
from clew.maze import forks
from clew.maze.game import Game
from clew.maze.play.aids import AidName
from clew.maze.play.challenge import Challenge, marked
from clew.maze.play.daily import DATE, maze_of
from clew.maze.play.record.entries import Entry, Unreadable
from clew.maze.play.record.streak import Day, Outcome, day_of, local, streaks
from clew.maze.play.tally.week import tally_of
from clew.maze.rules import Maze

SYMBOLS: dict[forks.Mark, str] = {"right": "🟩", "wrong": "❌", "unreached": "⬜"}
EPOCH = date(1970, 1, 1)
FIRST_ZONE = timedelta(hours=14)
"""Where each date begins first."""


Series = Literal["quick", "tally"]
SERIES: dict[Series, tuple[str, Callable[[date], Maze], AidName]] = {
    "quick": ("maze", maze_of, "thread"),
    "tally": ("Tally", tally_of, "numbers"),
}


class Daily(PlayableMaze):
    date: str
    heading: str
    """The first line of a shared result."""
    opens: float
    """The moment at which it is first today anywhere."""
    too_soon: str


class Rival(TypedDict):
    text: str
    run: ScoredGame
    forks: list[forks.Mark]
    time: float


class Days(TypedDict):
    outcomes: dict[str, Outcome]
    """Of each day that has been played, by its date."""
    solved: int
    streak: int
    longest: int
    to_finish: str
    """Yesterday's date, if finishing its maze would still count."""


@offered
def opening(date: str, series: Series = "quick") -> Daily:
    day, (name, maze_on, aid) = DATE.read(date), SERIES[series]
    return {
        **playable(maze_on(day), in_words(day), aid),
        "heading": f"Clew {name}, {in_words(day)}",
        "date": day.isoformat(),
        "opens": (day - EPOCH - FIRST_ZONE) / timedelta(milliseconds=1),
        "too_soon": f"The {name} of {in_words(day)} is still to come.",
    }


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
        "outcomes": {it.on.isoformat(): it.outcome for it in played if it.is_played},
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
def share(maze: str, heading: str, played: SharedGame, time: str, address: str) -> str:
    """A few lines that give nothing of the maze away. The link carries the game, for afterwards."""
    game = Game(parsed(maze), played["moves"])
    tally = marked(
        f"{summary_of(game)}, par {game.shortest:,}, in {time}",
        played["hinted"],
        played["practice"],
    )
    symbols = "".join(SYMBOLS[mark] for mark in forks.marks(game))
    link = f"{address}#rival={sent(game, played).game_link}"
    return "\n".join((heading, symbols, tally, link))


@offered
def rival(maze: str, link: str, played: SharedGame) -> Rival:
    """A friend's game of the same day, against the player's own."""
    friend = Challenge.from_game_link(link, parsed(maze))
    try:
        theirs = Game(friend.maze, friend.moves)
    except InputError:
        raise InputError("The friend’s game in this link is from another maze.") from None
    mine = None if played["practice"] else Game(friend.maze, played["moves"])
    return {
        "text": friend.verdict(mine, played["hinted"], played["time"]),
        "run": scored_game(marked("Your friend", friend.hinted, friend.practice), theirs),
        "forks": forks.marks(theirs),
        "time": friend.time,
    }
