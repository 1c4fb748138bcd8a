"""For the daily maze. Times are in ISO 8601, with the offset of the player's zone."""

from contextlib import suppress
from datetime import date, datetime
from typing import TypedDict

from clew.bridge import offered
from clew.bridge.maze import Opening, opening_of
from clew.bridge.result import Attempt
from clew.errors import InputError
from clew.maze import forks
from clew.maze.challenge import marked
from clew.maze.daily import DATE, Solved, maze_of, streaks
from clew.maze.game import Game

SYMBOLS: dict[forks.Mark, str] = {"right": "🟩", "wrong": "❌", "unreached": "⬜"}


class Daily(Opening):
    date: str


class SolvedDay(TypedDict):
    date: str
    began: str
    """Empty if it is not known."""
    ended: str


class Streaks(TypedDict):
    current: int
    longest: int


@offered
def opening(date: str, today: str, begun: list[str]) -> Daily:
    """A day that has been `begun` stays open, though a flight may have put the date back."""
    day = DATE.read(date)
    if day > DATE.read(today) and day.isoformat() not in begun:
        raise InputError(f"The maze of {in_words(day)} is still to come.", DATE.name)
    return {**opening_of(maze_of(day), in_words(day)), "date": day.isoformat()}


def in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"


@offered
def streak(days: list[SolvedDay], now: str) -> Streaks:
    solved = []
    for day in days:
        with suppress(InputError):
            solved.append(
                Solved(DATE.read(day["date"]), moment(day["began"]), moment(day["ended"]))
            )
    current, longest = streaks(solved, datetime.fromisoformat(now))
    return {"current": current, "longest": longest}


def moment(text: str) -> datetime | None:
    with suppress(ValueError):
        if (read := datetime.fromisoformat(text)).tzinfo:
            return read
    return None


@offered
def share(date: str, attempt: Attempt, time: str, link: str) -> str:
    """A few lines that give nothing of the maze away."""
    day = DATE.read(date)
    game = Game(maze_of(day), attempt["moves"])
    steps = f"{game.steps:,} steps" if game.finished else "Not finished"
    tally = marked(
        f"{steps}, par {game.shortest:,}, in {time}", attempt["hinted"], attempt["practice"]
    )
    symbols = "".join(SYMBOLS[mark] for mark in forks.marks(game))
    return "\n".join((f"Clew maze, {in_words(day)}", symbols, tally, link))
