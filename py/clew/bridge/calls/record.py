"""The bridge call that reads a maze's record, the browser's history of games in that maze.

It tells the page which game to show, and whether that game counts or is practice.

Only the first game in a maze counts, and later ones are *practice*. The record is a list of
*entries*, such as "a game began", its moves, and "the game ended". An `Attempt` is one game, put
together from its entries. A `Challenge` is a maze with whatever came with it in a shared link, and
`cobb` is set if that was a timed test. `aid` names the kind of hints that go with the maze.

A page's JavaScript can call each function that is marked `@offered`, and the TypedDicts describe
the JSON that is exchanged.
"""

from typing import Literal, TypedDict

from clew.bridge import offered
from clew.bridge.calls.moves import Turn, whole_game
from clew.bridge.calls.result import GameResult, result_of
from clew.bridge.messages.mazes import parsed
from clew.maze.game import Game
from clew.maze.play.aids import AidName
from clew.maze.play.challenge import Challenge
from clew.maze.play.record.attempts import Attempt, Record
from clew.maze.play.record.entries import Best, DamagedEntry, Entry


class RecordStatus(TypedDict):
    """The current game in a maze, and the player's results in it."""

    kind: Literal["status"]
    game: str
    """The id of the current game, or empty if none has begun."""
    turn: Turn
    """All of that game's moves, as one turn."""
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
    challenge = Challenge.from_link(link) if link else Challenge(parsed(maze))
    try:
        return status_of(Record(entries, is_lesson), challenge, aid)
    except DamagedEntry as fault:
        return UnreadableEntry(kind="unread", entry=fault.entry_id)


def status_of(record: Record, challenge: Challenge, aid: AidName) -> RecordStatus:
    attempt, counted, maze = record.current, record.counted, challenge.maze

    def result(game: Attempt | None) -> GameResult | None:
        return result_of(game, record, challenge, aid) if game and game.end else None

    return {
        "kind": "status",
        "game": attempt.begin["id"] if attempt else "",
        "turn": whole_game(attempt.game_in(maze) if attempt else Game(maze), aid),
        "time": attempt.time if attempt else 0,
        "practice": record.is_practice(attempt),
        "best": None if challenge.cobb else record.best(maze),
        "result": result(attempt),
        "first": None if counted is attempt else result(counted),
    }
