"""The call that reads a maze's *record*, which is the browser's log of the games in that maze.

It tells the page which game to show, and whether that game counts or is *practice*. Only the first
game in a maze counts. An `Attempt` is one game, put together from the record's entries. A
`Challenge` is the maze with whatever came with it in a shared link, and `aid` names its hints.
"""

from typing import Literal, TypedDict

from clew.bridge import offered
from clew.bridge.calls.game_result import GameResult, result_of
from clew.bridge.calls.moves import Turn, whole_game
from clew.bridge.messages.mazes import parse_maze
from clew.maze import Game
from clew.maze.play.aids import AidName
from clew.maze.play.challenge import Challenge
from clew.maze.play.record import attempts, counting
from clew.maze.play.record.entries import Best, DamagedEntry, Entry


class RecordStatus(TypedDict):
    """The current game in a maze, and the player's results in it."""

    kind: Literal["status"]
    game: str
    """The id of the current game, or empty if none has begun."""
    turn: Turn
    """All of that game's moves, with what to show after them."""
    time: float
    practice: bool
    best: Best | None
    result: GameResult | None
    """The current game's result, if it has ended."""
    first: GameResult | None
    """The result of the game that counts, if the current game is a later one."""


class UnreadableEntry(TypedDict):
    """The id of a damaged entry. The page sets that entry aside, and asks again."""

    kind: Literal["unread"]
    entry: str


@offered
def status(
    maze: str, link: str, aid: AidName, entries: list[Entry], is_lesson: bool = False
) -> RecordStatus | UnreadableEntry:
    """Return the status of a record. `link` is the challenge that the maze came from, or empty."""
    challenge = Challenge.from_link(link) if link else Challenge(parse_maze(maze))
    try:
        return status_of(counting.Record(entries, is_lesson), challenge, aid)
    except DamagedEntry as fault:
        return UnreadableEntry(kind="unread", entry=fault.entry_id)


def status_of(record: counting.Record, challenge: Challenge, aid: AidName) -> RecordStatus:
    current, first, maze = record.current, record.attempt_that_counts, challenge.maze

    def result(attempt: attempts.Attempt | None) -> GameResult | None:
        return result_of(attempt, record, challenge, aid) if attempt and attempt.end else None

    return {
        "kind": "status",
        "game": current.begin["id"] if current else "",
        "turn": whole_game(current.game_in(maze) if current else Game(maze), aid),
        "time": current.time if current else 0,
        "practice": record.is_practice(current),
        "best": None if challenge.cobb else record.best(maze),  # A timed test has no best.
        "result": result(current),
        "first": None if first is current else result(first),
    }
