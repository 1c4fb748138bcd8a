"""Where a Cobb's test stands, for its architect."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import inf
from typing import Literal

from clew.errors import InputError
from clew.maze.challenge import SECONDS_TO_DESIGN, Challenge
from clew.maze.formats.detect import read
from clew.maze.record.attempts import Record, order
from clew.maze.record.earlier import retold
from clew.maze.record.entries import EndEntry, Entry, Unreadable
from clew.maze.rules import InvalidMaze

Stage = Literal["none", "drawing", "drawn", "sent", "handed", "decided"]


@dataclass(frozen=True)
class Progress:
    stage: Stage
    test: str = ""
    left: float = inf
    """Milliseconds until the architect's time is up, or the solver's."""
    challenge: Challenge | None = None
    verdict: str = ""
    out_of_time: EndEntry | None = None
    """The end of the solver's game, if it is due and has not been recorded."""


def progress(kept: Sequence[Entry], now: float) -> Progress:
    entries = sorted(retold(kept), key=order)
    draw = next((it for it in entries if it["kind"] == "draw"), None)
    if not draw:
        return Progress("none")
    test, record = draw["id"], Record(kept, draw["id"])
    if record.spoilt_at < inf and not record.counted:
        return Progress("none")
    drawn = next((it for it in entries if it["kind"] == "pencils-down"), None)
    if not drawn:
        return Progress("drawing", test, max(0, draw["at"] + 1000 * SECONDS_TO_DESIGN - now))
    try:
        maze = read(drawn["maze"])
        maze.shortest_path()
    except InvalidMaze as flaw:
        forfeit = f"{flaw} So the solver wins without a step, and the architect scores 0."
        return Progress("decided", test, verdict=forfeit)
    except InputError:
        raise Unreadable(drawn["id"]) from None
    ways = {it["by"] for it in entries if it["kind"] == "hand-over"}
    return solvers_progress(Challenge(maze, test=test), record, ways, now)


def solvers_progress(
    set_by: Challenge, record: Record, ways: Collection[str], now: float
) -> Progress:
    test, attempt = set_by.test, record.counted
    if attempt and attempt.end:
        verdict = set_by.verdict(attempt.game_in(set_by.maze))
        return Progress("decided", test, challenge=set_by, verdict=verdict)
    if attempt:
        due = attempt.out_of_time(set_by.maze) if now >= attempt.deadline else None
        return Progress("handed", test, attempt.deadline - now, set_by, out_of_time=due)
    stage: Stage = "handed" if "device" in ways else "sent" if ways else "drawn"
    return Progress(stage, test, challenge=set_by)
