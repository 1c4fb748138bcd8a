"""For what counts in a maze. The page sends its record, and is told where the player stands."""

from typing import Literal, TypedDict

from clew.bridge import offered
from clew.bridge.calls.moves import Turn, so_far
from clew.bridge.calls.result import GameResult, result_of
from clew.bridge.messages.mazes import parsed
from clew.maze.aids import AidName
from clew.maze.challenge import Challenge
from clew.maze.game import Game
from clew.maze.record.attempts import Record
from clew.maze.record.entries import Best, Entry, Unreadable


class Standing(TypedDict):
    kind: Literal["standing"]
    game: str
    """The id of the game in hand, or nothing if none has begun."""
    turn: Turn
    """All of that game."""
    time: float
    practice: bool
    best: Best | None
    result: GameResult | None
    """If the game in hand has ended."""
    first: GameResult | None
    """The game that counts, if it has ended and another is in hand."""


class Unread(TypedDict):
    """The page is to set an entry aside, and ask again."""

    kind: Literal["unread"]
    entry: str


class Due(TypedDict):
    """The page is to add an entry to a record, and ask again."""

    kind: Literal["due"]
    record: str
    entry: Entry


def due(record: str, entry: Entry, entries: list[Entry]) -> Due | Unread:
    """If its id is taken, then that entry is damaged, and would keep this one out."""
    if any(it["id"] == entry["id"] for it in entries):
        return Unread(kind="unread", entry=entry["id"])
    return Due(kind="due", record=record, entry=entry)


def set_by(maze: str, link: str) -> Challenge:
    return Challenge.from_link(link) if link else Challenge(parsed(maze))


@offered
def standing(
    maze: str, link: str, aid: AidName, entries: list[Entry], now: float
) -> Standing | Unread | Due:
    challenge = set_by(maze, link)
    try:
        record = Record(entries, challenge.test)
        if (attempt := record.in_hand) and not attempt.end and now >= attempt.deadline:
            return due(challenge.id, attempt.out_of_time(challenge.maze), entries)
        return standing_in(record, challenge, aid, now)
    except Unreadable as fault:
        return Unread(kind="unread", entry=fault.entry_id)


def standing_in(record: Record, challenge: Challenge, aid: AidName, now: float) -> Standing:
    attempt, counted, maze = record.in_hand, record.counted, challenge.maze
    is_over = attempt is not None and attempt.end is not None
    return {
        "kind": "standing",
        "game": attempt.begin["id"] if attempt else "",
        "turn": so_far(attempt.game_in(maze) if attempt else Game(maze), aid),
        "time": attempt.time(now) if attempt else 0,
        "practice": record.is_practice(attempt),
        "best": record.best(maze),
        "result": result_of(attempt, record, challenge, aid) if attempt and is_over else None,
        "first": result_of(counted, record, challenge, aid)
        if counted and counted is not attempt
        else None,
    }
