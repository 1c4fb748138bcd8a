"""For watching a game from a contest."""

import json
from typing import TypedDict

from clew.arena import records, tables
from clew.arena.played import marks_in
from clew.bridge import offered
from clew.bridge.messages.mazes import (
    LONGEST_REPLAY,
    Outline,
    ShownMark,
    Steps,
    all_exits,
    outline,
    shown_marks,
    trail,
)
from clew.bridge.messages.thinker import Thinker, thinker
from clew.errors import printable
from clew.faults import Note
from clew.maze.bots import SOLVER


class Playthrough(Outline):
    exits: str
    trail: Steps
    marks: list[ShownMark]
    thinker: Thinker | None


class Replay(TypedDict):
    number: int
    title: str
    summary: str
    faulty: bool
    log: list[Note]
    game: Playthrough | None
    """None if there was no maze."""


@offered
def game(record: str, is_built_in: bool) -> Replay:
    """A game, from its line of a results file. A program may bear a built-in solver's name."""
    result = records.read_result(json.loads(record))
    shown: Playthrough | None = None
    if played := result.game():
        maze = played.maze
        shown = {
            **outline(maze),
            "exits": all_exits(maze),
            "trail": trail(maze, played.moves[:LONGEST_REPLAY]),
            "marks": shown_marks(marks_in(result)),
            "thinker": thinker(SOLVER.read(result.solver), maze) if is_built_in else None,
        }
    pairing = printable(f"{result.architect} against {result.solver}")
    return {
        "number": result.number,
        "title": f"Game {result.number:,}: {pairing}",
        "summary": tables.summary(result),
        "faulty": bool(result.cause),
        "log": list(result.log),
        "game": shown,
    }
