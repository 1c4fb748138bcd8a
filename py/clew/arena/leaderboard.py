"""The bots of one role in order: their figures, their places, and which places are in doubt."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import isclose
from statistics import fmean, median
from typing import NamedTuple

from clew.arena.contest import Entrant
from clew.arena.luck import Luck, luck_of
from clew.arena.played import Result
from clew.guest import Role


class Standing(NamedTuple):
    name: str
    author: str
    score: float
    """The mean, which decides."""
    margin: float | None
    """Half the width of the mean's 95% confidence interval, over other mazes for the same field."""
    median: float
    games: int
    unfinished: int
    failed: int


class Line(NamedTuple):
    entrant: Entrant
    standing: Standing
    luck: Luck
    place: int | None = None
    """None for a bot with no scored game."""


def leaderboard(role: Role, entrants: Sequence[Entrant], games: Sequence[Result]) -> list[Line]:
    """Best first. Equal scores share a place, and the places after them are skipped: 1, 1, 3."""
    played = defaultdict(list)
    for game in games:
        played[getattr(game, role)].append(game)
    lines = [line_of(entrant, role, played[entrant.name]) for entrant in entrants]
    scored = sorted((it for it in lines if it.standing.games), key=lambda it: -it.standing.score)
    ranked: list[Line] = []
    for place, line in enumerate(scored, start=1):
        # Means of equal fractions can differ in their last bit.
        is_tied = ranked and isclose(line.standing.score, ranked[-1].standing.score, rel_tol=1e-12)
        ranked.append(line._replace(place=ranked[-1].place if is_tied else place))
    return ranked + [it for it in lines if not it.standing.games]


def line_of(entrant: Entrant, role: Role, games: list[Result]) -> Line:
    drawn = [((game.architect, game.size), game.round, game.score(role)) for game in games]
    scores = [score for _, _, score in drawn if score is not None]
    mean = fmean(scores or [0])
    unfinished = [game.score(role) or 0 for game in games if game.status == "unfinished"]
    luck = luck_of(mean, drawn, max(unfinished, default=0))
    standing = Standing(
        entrant.name,
        entrant.author,
        score=mean,
        margin=luck.margin() if len(scores) > 1 else None,
        median=median(scores or [0.0]),
        games=len(scores),
        unfinished=len(unfinished),
        failed=sum(game.at_fault == role for game in games),
    )
    return Line(entrant, standing, luck)


def close_places(lines: Sequence[Line]) -> list[tuple[int, int]]:
    """The first and last of each run of places in which luck could explain every gap."""
    runs: list[tuple[int, int]] = []
    for upper, lower in pairwise(lines):
        if upper.place and lower.place and upper.place != lower.place and is_close(upper, lower):
            first = runs.pop()[0] if runs and runs[-1][1] == upper.place else upper.place
            runs.append((first, lower.place))
    return runs


def is_close(upper: Line, lower: Line) -> bool:
    if upper.standing.margin is None or lower.standing.margin is None:
        return True
    margin = (upper.luck - lower.luck).margin()
    return margin is None or upper.standing.score - lower.standing.score <= margin
