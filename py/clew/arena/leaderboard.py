"""Ranks the bots in one role, architects or solvers, by their mean scores in a contest.

The mazes are random, so each mean has a margin of error, which `luck.py` estimates. `close_places`
finds the places that chance could have swapped.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import isclose
from statistics import fmean, median
from typing import NamedTuple

from clew.arena.contest import Entrant
from clew.arena.luck import SamplingError, error_of_difference, sampling_error
from clew.arena.played import Result
from clew.guest import Role


class Standing(NamedTuple):
    """One bot's row in a leaderboard, as listed by `Results.architects` and `Results.solvers`.

    Attributes:
        name: The entrant's name.
        author: Its author, or "".
        score: Its mean score, by which it is ranked. It is 0 if no game was scored.
        margin: Half the width of the mean's 95% confidence interval, over other mazes from the same
            architects. None until there are two rounds.
        median: Its median score.
        games: The number of games scored. A game in which its opponent failed is left out.
        unfinished: The number of games that reached the step limit.
        failed: The number of games in which it crashed, ran out of time or gave no valid maze.

    Example:
        >>> from clew import arena
        >>> best = arena.run(arena.Contest(["loops"], ["flood"], sizes=[15], rounds=2)).solvers[0]
        >>> best.name, best.games, best.failed
        ('flood', 2, 0)
    """

    name: str
    author: str
    score: float
    margin: float | None
    median: float
    games: int
    unfinished: int
    failed: int


class RankedBot(NamedTuple):
    """A bot with its figures and its place."""

    entrant: Entrant
    standing: Standing
    error: SamplingError
    """The uncertainty of its mean, for comparing it with another bot."""
    place: int | None = None
    """None for a bot with no scored game."""


def leaderboard(role: Role, bots: Sequence[Entrant], games: Sequence[Result]) -> list[RankedBot]:
    """Rank the bots, best first. Equal scores share a place, as in 1, 1, 3."""
    played = defaultdict(list)
    for game in games:
        played[getattr(game, role)].append(game)
    rows = [unranked(bot, role, played[bot.name]) for bot in bots]
    scored = sorted((it for it in rows if it.standing.games), key=lambda it: -it.standing.score)
    ranked: list[RankedBot] = []
    for place, bot in enumerate(scored, start=1):
        # Means of equal fractions can differ in their last bit.
        is_tied = ranked and isclose(bot.standing.score, ranked[-1].standing.score, rel_tol=1e-12)
        ranked.append(bot._replace(place=ranked[-1].place if is_tied else place))
    return ranked + [it for it in rows if not it.standing.games]


def unranked(entrant: Entrant, role: Role, games: list[Result]) -> RankedBot:
    """Compute a bot's figures from its games. It has no place yet."""
    # A game has no score if the opponent failed.
    scores = [score for game in games if (score := game.score(role)) is not None]
    mean = fmean(scores or [0])
    error = sampling_error(games, role, mean, scored=len(scores))
    standing = Standing(
        entrant.name,
        entrant.author,
        score=mean,
        margin=error.margin() if len(scores) > 1 else None,
        median=median(scores or [0.0]),
        games=len(scores),
        unfinished=sum(game.status == "unfinished" for game in games),
        failed=sum(game.at_fault == role for game in games),
    )
    return RankedBot(entrant, standing, error)


def close_places(bots: Sequence[RankedBot]) -> list[tuple[int, int]]:
    """Return the first and last place of each group in which chance could explain every gap."""
    groups: list[tuple[int, int]] = []
    for upper, lower in pairwise(bots):
        if upper.place and lower.place and upper.place != lower.place and is_close(upper, lower):
            first = upper.place
            # A pair that begins where the last group ends joins it: (1, 2) and (2, 3) give (1, 3).
            if groups and groups[-1][1] == upper.place:
                first, _ = groups.pop()
            groups.append((first, lower.place))
    return groups


def is_close(upper: RankedBot, lower: RankedBot) -> bool:
    """Return whether the gap between two bots' means is within its margin of error."""
    if upper.standing.margin is None or lower.standing.margin is None:
        return True
    margin = error_of_difference(upper.error, lower.error).margin()
    return margin is None or upper.standing.score - lower.standing.score <= margin
