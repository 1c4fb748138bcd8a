"""For what counts in a maze. The page sends its record, and is told where the player stands."""

from typing import Literal, TypedDict

from clew.bridge import offered
from clew.bridge.calls.moves import Turn, so_far
from clew.bridge.calls.result import GameResult, result_of
from clew.bridge.messages.mazes import parsed
from clew.maze.game import Game
from clew.maze.play.aids import AidName
from clew.maze.play.challenge import Challenge
from clew.maze.play.record.attempts import Record
from clew.maze.play.record.entries import Best, Entry, Unreadable


class RecordStatus(TypedDict):
    kind: Literal["status"]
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


class UnreadableEntry(TypedDict):
    """The page is to set an entry aside, and ask again."""

    kind: Literal["unread"]
    entry: str


def set_by(maze: str, link: str) -> Challenge:
    return Challenge.from_link(link) if link else Challenge(parsed(maze))


@offered
def status(
    maze: str, link: str, aid: AidName, entries: list[Entry]
) -> RecordStatus | UnreadableEntry:
    try:
        return status_of(Record(entries), set_by(maze, link), aid)
    except Unreadable as fault:
        return UnreadableEntry(kind="unread", entry=fault.entry_id)


def status_of(record: Record, challenge: Challenge, aid: AidName) -> RecordStatus:
    attempt, counted, maze = record.in_hand, record.counted, challenge.maze
    is_over = attempt is not None and attempt.end is not None
    return {
        "kind": "status",
        "game": attempt.begin["id"] if attempt else "",
        "turn": so_far(attempt.game_in(maze) if attempt else Game(maze), aid),
        "time": attempt.time if attempt else 0,
        "practice": record.is_practice(attempt),
        "best": None if challenge.cobb else record.best(maze),
        "result": result_of(attempt, record, challenge, aid) if attempt and is_over else None,
        "first": result_of(counted, record, challenge, aid)
        if counted and counted is not attempt
        else None,
    }
