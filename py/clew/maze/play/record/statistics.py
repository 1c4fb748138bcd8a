"""Work out a player's statistics in one daily series.

A *series* is a kind of maze of which there is a new one each day, and a *streak* is a run of days
solved in a row. A *wrong turn* is a step off the path to the end, and a game is *at par* if it took
the fewest possible steps. Moves are the letters U, D, L and R.

Generating years of past mazes would be far too slow, so everything comes from the recorded moves.
"""

from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple, TypedDict

from clew.maze.forks import steps_astray
from clew.maze.play.record.attempts import Attempt
from clew.maze.play.record.streak import Day

BARS = ("0", "1", "2", "3", "4+", "Unsolved")
"""The chart has a bar for each number of wrong turns, and one for the games that were given up."""
UNSOLVED = len(BARS) - 1
MILESTONES = {3: "Three days", 7: "A week", 14: "Two weeks", 30: "30 days", 50: "50 days"}
"""The early streaks that are marked. After these, every 100 days and every year are."""
STRIDES = {"U": -1000, "D": 1000, "L": -1, "R": 1}
"""What each move adds to a cell's number, on a grid that is wider than any maze."""


class Statistics(TypedDict):
    """The games that counted in one series, to show beside one day's result."""

    played: int
    perfect: int
    """The percentage of games that were solved at par with no hint."""
    bars: list[tuple[str, int]]
    """Each bar's label, and its number of games."""
    own_bar: int | None
    """The bar that has this day's game."""
    weekday: str
    time: float | None
    """This day's time in milliseconds, if it was solved."""
    best_time: float | None
    """The shortest time on this day of the week, among games solved with no hint."""
    is_new_best: bool
    milestone: str
    """A sentence if this day brought the streak to a milestone, and otherwise empty."""


class Score(NamedTuple):
    """How one game went."""

    bar: int
    is_perfect: bool = False
    time: float | None = None
    hinted: bool = False


@cache
def judge(moves: str) -> tuple[int, bool]:
    """Return the number of wrong turns in a solved game, and whether it was at par.

    A daily has no loops. So when the game is walked backwards, each cell is first reached from its
    neighbour that is nearer the end, and that gives its distance.
    """
    thread = list(accumulate((STRIDES.get(it, 0) for it in moves), initial=0))
    to_end = {thread[-1]: 0}
    for here, before in pairwise(reversed(thread)):
        to_end.setdefault(before, to_end[here] + 1)
    return len(list(steps_astray(to_end, thread))), to_end[0] == len(moves)


def score_of(game: Attempt) -> Score:
    if not game.end or game.end["how"] != "arrival":
        return Score(UNSOLVED)
    wrong_turns, at_par = judge(game.moves)
    return Score(min(wrong_turns, UNSOLVED - 1), at_par and not game.hinted, game.time, game.hinted)


def statistics(days: Sequence[Day], shown: date, streak: int) -> Statistics:
    """Return the statistics of these days, for the result of the day `shown`."""
    scores = {it.on: score_of(it.game) for it in days if it.game}
    own, bars = scores.get(shown), [it.bar for it in scores.values()]
    times = {
        on: it.time
        for on, it in scores.items()
        if on.weekday() == shown.weekday() and it.time and not it.hinted
    }
    fastest = min(sorted(times), key=times.__getitem__, default=None)
    latest = max((it.on for it in days if it.outcome == "solved"), default=None)
    return {
        "played": len(scores),
        "perfect": percentage(sum(it.is_perfect for it in scores.values()), len(scores)),
        "bars": [(label, bars.count(at)) for at, label in enumerate(BARS)],
        "own_bar": own.bar if own else None,
        "weekday": f"{shown:%A}",
        "time": own.time if own else None,
        "best_time": times[fastest] if fastest else None,
        "is_new_best": fastest == shown and len(times) > 1,
        "milestone": milestone(streak) if shown == latest else "",
    }


def percentage(part: int, whole: int) -> int:
    """Return a rounded percentage, which is 0 only for none and 100 only for all."""
    return min(max(round(100 * part / whole), 1), 99) if 0 < part < whole else 100 * bool(part)


def milestone(streak: int) -> str:
    """Return a sentence that marks a streak of this many days, or "" if it is no milestone."""
    length = MILESTONES.get(streak)
    if streak and streak % 365 == 0:
        length = "A year" if streak == 365 else f"{streak // 365} years"
    elif streak and streak % 100 == 0:
        length = f"{streak:,} days"
    return f"{length} in a row!" if length else ""
