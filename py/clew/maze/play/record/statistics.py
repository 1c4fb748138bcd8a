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
from typing import TypedDict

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


@cache
def assess(moves: str) -> tuple[int, bool]:
    """Return the number of wrong turns in a solved game, and whether it was at par.

    A daily has no loops. So when the game is walked backwards, each cell is first reached from its
    neighbour that is nearer the end, and that gives its distance.
    """
    cells = list(accumulate((STRIDES.get(it, 0) for it in moves), initial=0))
    to_end = {cells[-1]: 0}
    for here, before in pairwise(reversed(cells)):
        to_end.setdefault(before, to_end[here] + 1)
    return len(list(steps_astray(to_end, cells))), to_end[0] == len(moves)


def bar_of(game: Attempt) -> int:
    if not game.is_solved:
        return UNSOLVED
    wrong_turns, _ = assess(game.moves)
    return min(wrong_turns, UNSOLVED - 1)


def statistics(days: Sequence[Day], shown: date, streak: int) -> Statistics:
    """Return the statistics of these days, for the result of the day `shown`."""
    games = {day.on: day.game for day in days if day.game}
    bars = {day: bar_of(game) for day, game in games.items()}
    unaided = {day: game for day, game in games.items() if game.is_solved and not game.hinted}
    perfect = sum(at_par for _, at_par in (assess(game.moves) for game in unaided.values()))
    timed = [day for day in sorted(unaided) if day.weekday() == shown.weekday() and games[day].time]
    fastest = min(timed, key=lambda day: games[day].time, default=None)
    latest = max((day.on for day in days if day.outcome == "solved"), default=None)
    return {
        "played": len(games),
        "perfect": percentage(perfect, len(games)),
        "bars": [(label, list(bars.values()).count(at)) for at, label in enumerate(BARS)],
        "own_bar": bars.get(shown),
        "weekday": f"{shown:%A}",
        "time": games[shown].time if shown in games and games[shown].is_solved else None,
        "best_time": games[fastest].time if fastest else None,
        "is_new_best": fastest == shown and len(timed) > 1,
        "milestone": milestone(streak) if shown == latest else "",
    }


def percentage(part: int, whole: int) -> int:
    """Return a rounded percentage, which is 0 only for none and 100 only for all."""
    if part == 0:
        return 0
    return 100 if part == whole else min(max(round(100 * part / whole), 1), 99)


def milestone(streak: int) -> str:
    """Return a sentence that marks a streak of this many days, or "" if it is no milestone."""
    length = MILESTONES.get(streak)
    if streak and streak % 365 == 0:
        length = "A year" if streak == 365 else f"{streak // 365} years"
    elif streak and streak % 100 == 0:
        length = f"{streak:,} days"
    return f"{length} in a row!" if length else ""
