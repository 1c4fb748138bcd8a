"""The sampling error of a mean score: how far it would move with other mazes from the same
architects.

In a contest, *architect* bots build mazes, and every *solver* bot plays one game in each maze. An
architect builds one random maze of each size in each *round*. A bot is ranked by its mean score,
and this module finds the 95% margin of that mean.

The mazes are a stratified sample. An architect and a size make a stratum, and each round draws one
maze from it. The unit is a maze and not a game, since the games in one maze are not independent.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, hypot, sqrt

Stratum = tuple[str, int]
"""An architect and a size."""
Round = int

STUDENT = (1.95996, 2.3723, 2.8225, 2.556, 1.59, 0.63, 0.775)
"""Coefficients of Student's t at 95%, as a series in 1 / degrees of freedom.

The last two are fitted to the exact values for 1 and 2 degrees.
"""
RARE_GAME_WEIGHT = 0.6
"""Widens the margin for a rare event that a few rounds may miss: a lost solver finishing by chance.
"""


@dataclass(frozen=True)
class SamplingError:
    """The data from which the margin of one mean is estimated."""

    deviations: dict[Stratum, dict[Round, float]]
    """How far each maze moves the mean up or down."""
    unfinished_share: float
    """The most that one unfinished game adds to the mean."""

    def __sub__(self, other: "SamplingError") -> "SamplingError":
        """Return the error of the difference of two means. What a maze added to both cancels out."""
        gap = {stratum: dict(deviations) for stratum, deviations in self.deviations.items()}
        for stratum, deviations in other.deviations.items():
            ours = gap.setdefault(stratum, {})
            for round, deviation in deviations.items():
                ours[round] = ours.get(round, 0) - deviation
        return SamplingError(gap, hypot(self.unfinished_share, other.unfinished_share))

    def margin(self) -> float | None:
        """Return half the width of a 95% confidence interval, or None if a stratum has only one maze."""
        strata = [list(deviations.values()) for deviations in self.deviations.values()]
        if min(map(len, strata), default=0) < 2:
            return None
        # The strata are independent, so their variances add up. Each part is one stratum's variance
        # and its degrees of freedom.
        parts = [(variance_of_sum(deviations), len(deviations) - 1) for deviations in strata]
        variance = fsum(part for part, _ in parts)
        # Every round gave the same scores, so only the allowance for a rare game remains.
        if not variance:
            return RARE_GAME_WEIGHT * self.unfinished_share
        # The margin is Student's t times the standard error, with the degrees of freedom from the
        # Welch-Satterthwaite formula. The allowance is added as an independent error.
        freedom = 1 / fsum((part / variance) ** 2 / its for part, its in parts)
        return hypot(student(freedom) * sqrt(variance), RARE_GAME_WEIGHT * self.unfinished_share)


def sampling_error(
    mean: float, games: Sequence[tuple[Stratum, Round, float | None]], unfinished: float
) -> SamplingError:
    """Return the error of a mean over these games, each given by its maze and its score.

    A game with no score moves nothing, but its maze still counts as drawn. `unfinished` is the
    highest score of an unfinished game, or 0.
    """
    # With scores of 2 and 6 in two mazes, the mean is 4, and the deviations are -1 and +1.
    count = sum(score is not None for _, _, score in games)
    deviations: dict[Stratum, dict[Round, float]] = defaultdict(lambda: defaultdict(float))
    for stratum, round, score in games:
        deviations[stratum][round] += 0 if score is None else (score - mean) / count
    return SamplingError(
        {stratum: dict(its) for stratum, its in deviations.items()}, unfinished / max(count, 1)
    )


def variance_of_sum(sample: Sequence[float]) -> float:
    """Estimate the variance of a sample's sum."""
    count = len(sample)
    mean = fsum(sample) / count
    return fsum((it - mean) ** 2 for it in sample) * count / (count - 1)


def student(freedom: float) -> float:
    """Return the factor for a 95% interval with these degrees of freedom."""
    return fsum(term / freedom**power for power, term in enumerate(STUDENT))
