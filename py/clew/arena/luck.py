"""Estimates the 95% margin of a bot's mean score: how far it could move with other random mazes.

Each *architect* bot builds one maze of each size in each round, and every *solver* bot plays a game
in it. We treat the mazes as a stratified sample: an architect and a size make a stratum, and each
round draws one maze from it. The unit is a maze and not a game, since the games in one maze are not
independent.

`sampling_error` gathers the data for one bot, and `SamplingError.margin` gives the result.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import fsum, hypot, sqrt
from typing import NamedTuple

from clew.arena.played import Result
from clew.guest import Role

Stratum = tuple[str, int]
"""An architect and a size."""
Round = int

RARE_GAME_WEIGHT = 0.6
"""Fitted so that the margins of short contests hold 95% of the time. See `contest.md`."""
STUDENT = (1.95996, 2.3723, 2.8225, 2.556, 1.59, 0.63, 0.775)
"""Coefficients of Student's t at 95%, as a series in 1 / degrees of freedom.

The last two are fitted to the exact values for 1 and 2 degrees.
"""


class SamplingError(NamedTuple):
    """The data from which the margin of one mean is estimated."""

    deviations: dict[Stratum, dict[Round, float]]
    """How far each maze moves the mean. Two mazes with scores of 2 and 6 move it by -1 and +1."""
    rare_game_allowance: float
    """An extra margin for outcomes that the sample may have missed. See the function of this name."""

    def margin(self) -> float | None:
        """Return half the width of a 95% confidence interval, or None if a stratum has only one maze."""
        samples = [list(by_round.values()) for by_round in self.deviations.values()]
        if min(map(len, samples), default=0) < 2:
            return None
        variances = list(map(variance_of_sum, samples))
        total = fsum(variances)  # The strata are independent, so their variances add up.
        if total == 0:
            return self.rare_game_allowance
        # The Welch-Satterthwaite formula for the degrees of freedom.
        strata = zip(variances, map(len, samples), strict=True)
        freedom = 1 / fsum((variance / total) ** 2 / (rounds - 1) for variance, rounds in strata)
        return hypot(student(freedom) * sqrt(total), self.rare_game_allowance)


def sampling_error(games: Sequence[Result], role: Role, mean: float, scored: int) -> SamplingError:
    """Return the error of a bot's mean score, given all its games.

    Only `scored` of them count in the `mean`, since a game has no score if the opponent failed.
    """
    deviations: dict[Stratum, dict[Round, float]] = {}
    for game in games:
        by_round = deviations.setdefault((game.architect, game.size), defaultdict(float))
        score = game.score(role)
        # A game with no score moves nothing, but its maze is still part of the sample.
        by_round[game.round] += 0 if score is None else (score - mean) / scored
    return SamplingError(deviations, rare_game_allowance(games, role, scored))


def rare_game_allowance(games: Sequence[Result], role: Role, scored: int) -> float:
    """Return an extra margin for a bot whose games reached the step limit, or 0 if none did.

    A solver that is lost in 19 games of 20 will often be lost in all of 5. The scores then hardly
    vary, so the usual margin is far too small: one lucky finish would replace an unfinished game's
    score with a very different one. We cannot know that score, so we assume a change about as large
    as the score that it replaces. If the largest unfinished score is 10, then one of 5 games could
    move the mean by 10 / 5, and the allowance is 0.6 × 10 / 5 = 1.2.
    """
    unfinished = [game.score(role) or 0 for game in games if game.status == "unfinished"]
    return RARE_GAME_WEIGHT * (max(unfinished) / scored) if unfinished else 0.0


def error_of_difference(first: SamplingError, second: SamplingError) -> SamplingError:
    """Return the error of the gap between two means. What one maze added to both cancels out."""
    gaps = {stratum: dict(by_round) for stratum, by_round in first.deviations.items()}
    for stratum, by_round in second.deviations.items():
        gap = gaps.setdefault(stratum, {})
        for round, deviation in by_round.items():
            gap[round] = gap.get(round, 0) - deviation
    return SamplingError(gaps, hypot(first.rare_game_allowance, second.rare_game_allowance))


def variance_of_sum(sample: Sequence[float]) -> float:
    """Estimate the variance of a sample's sum."""
    count = len(sample)
    mean = fsum(sample) / count
    return fsum((it - mean) ** 2 for it in sample) * count / (count - 1)


def student(freedom: float) -> float:
    """Return the factor for a 95% interval with these degrees of freedom."""
    return fsum(term / freedom**power for power, term in enumerate(STUDENT))
