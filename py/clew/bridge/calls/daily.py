"""The calls of the daily mazes' pages: open a day's maze, sum up the history, and share a result.

Each day has one maze of each of two *series*, and they are the same for everyone. "quick" is an
ordinary maze, and "tally" has a number on each row and column as a clue.
"""

import datetime
from collections.abc import Callable
from typing import Literal, TypedDict

from clew.bridge import offered
from clew.bridge.calls import result
from clew.bridge.calls.playable import PlayableMaze, playable
from clew.bridge.messages.mazes import parse_maze
from clew.errors import InputError
from clew.maze import Game, Maze, forks
from clew.maze.play.aids import AidName
from clew.maze.play.challenge import Challenge, with_caveats
from clew.maze.play.daily import DATE, maze_of
from clew.maze.play.record import entries, streak
from clew.maze.play.record.history import Days, history
from clew.maze.play.tally.week import tally_of
from clew.maze.play.verdict import Performance, verdict

SYMBOLS: dict[forks.Mark, str] = {"right": "🟩", "wrong": "❌", "unreached": "⬜"}
"""How a shared result shows what the player did at each junction on the path to the end."""
EARLIEST_ZONE = datetime.timezone(datetime.timedelta(hours=14))
"""The time zone in which each date begins first."""

Series = Literal["quick", "tally"]
SERIES: dict[Series, tuple[str, Callable[[datetime.date], Maze], AidName]] = {
    "quick": ("maze", maze_of, "thread"),
    "tally": ("Tally", tally_of, "numbers"),
}
"""For each series: its noun, its generator, and its *aid*. That names the kind of hints that it gets,
which come either from the path that the player has walked ("thread") or from the numbers.
"""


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
    """A friend's game, with a sentence that says who won, and what they did at each junction."""

    text: str
    run: result.ScoredGame
    forks: list[forks.Mark]
    time: float


@offered
def opening(date: str, series: Series = "quick") -> Daily:
    """Return a date's maze, ready to be played."""
    day = DATE.read(date)
    noun, maze_on, aid = SERIES[series]
    in_words = f"{day:%A} {day.day} {day:%B} {day.year}"
    first_midnight = datetime.datetime.combine(day, datetime.time(), EARLIEST_ZONE)
    return {
        **playable(maze_on(day), in_words, aid),
        "heading": f"Clew {noun}, {in_words}",
        "date": day.isoformat(),
        "opens": 1000 * first_midnight.timestamp(),
        "too_soon": f"The {noun} of {in_words} is still to come.",
    }


@offered
def days(records: dict[str, list[entries.Entry]], now: float, zone: float, date: str = "") -> Days:
    """Return the player's history, given the browser's log for each date, the time and the zone.

    The statistics go with the result of `date`, which by default is today.
    """
    local_now = streak.local(now, zone)
    return history(records, local_now, shown=DATE.read(date) if date else local_now.date())


@offered
def share(maze: str, heading: str, played: result.SharedGame, time: str, address: str) -> str:
    """Return the text of a shared result, which does not reveal the solution.

    Its link carries the game, which the friend is shown after finishing their own.
    """
    game = Game(parse_maze(maze), played["moves"])
    symbols = "".join(SYMBOLS[mark] for mark in forks.marks(game))
    score = f"{result.steps_taken(game)}, par {game.shortest:,}, in {time}"
    summary = with_caveats(score, played["hinted"], played["practice"])
    link = f"{address}#rival={result.challenge_from(game, played).game_link}"
    return "\n".join((heading, symbols, summary, link))


@offered
def rival(maze: str, link: str, played: result.SharedGame) -> Rival:
    """Compare a friend's game, from a shared link, with the player's game in the same maze."""
    friend = Challenge.from_game_link(link, parse_maze(maze))
    try:
        their_game = Game(friend.maze, friend.moves)
    except InputError:
        raise InputError("The friend’s game in this link is from another maze.") from None
    mine = Performance(Game(friend.maze, played["moves"]), played["hinted"], played["time"])
    their_name = with_caveats("Your friend", friend.hinted, friend.practice)
    return {
        "text": verdict(friend, None if played["practice"] else mine),
        "run": result.scored_game(their_name, their_game),
        "forks": forks.marks(their_game),
        "time": friend.time,
    }
