"""How far a mean score would move with other mazes, while the field and the sizes stay the same.

The mazes are a stratified sample: an architect and a size make a stratum, and each round draws one
maze from it. A maze is the unit, since the games in it are not independent.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, hypot, sqrt

Stratum = tuple[str, int]
"""An architect and a size."""
Round = int

STUDENT = (1.95996, 2.3723, 2.8225, 2.556, 1.59, 0.63, 0.775)
"""Student's t for 95%, as a series in 1/freedom. The last two terms fit it to 1 and 2 degrees."""
ALLOWANCE = 0.6
"""For a rare game that a few rounds may not show: one that a lost solver finishes by chance."""


@dataclass(frozen=True)
class Luck:
    """How far each maze has pulled a mean up or down."""

    pulls: dict[Stratum, dict[Round, float]]
    stake: float
    """The most that one unfinished game adds to the mean."""

    def __sub__(self, other: "Luck") -> "Luck":
        """The luck in the gap between two means. What a maze gave to both alike cancels out."""
        gap = {stratum: dict(pulls) for stratum, pulls in self.pulls.items()}
        for stratum, pulls in other.pulls.items():
            ours = gap.setdefault(stratum, {})
            for round, pull in pulls.items():
                ours[round] = ours.get(round, 0) - pull
        return Luck(gap, hypot(self.stake, other.stake))

    def margin(self) -> float | None:
        """Half the width of a 95% interval. A stratum with one maze says nothing of its spread."""
        strata = [list(pulls.values()) for pulls in self.pulls.values()]
        if min(map(len, strata), default=0) < 2:
            return None
        parts = [(variance_of_sum(pulls), len(pulls) - 1) for pulls in strata]
        variance = fsum(part for part, _ in parts)
        if not variance:
            return ALLOWANCE * self.stake
        # Welch and Satterthwaite's degrees of freedom.
        freedom = 1 / fsum((part / variance) ** 2 / its for part, its in parts)
        return hypot(student(freedom) * sqrt(variance), ALLOWANCE * self.stake)


def luck_of(
    mean: float, games: Sequence[tuple[Stratum, Round, float | None]], unfinished: float
) -> Luck:
    """A game with no score pulls nothing, though its maze was one of those drawn.

    `unfinished` is the highest score of an unfinished game, or 0.
    """
    count = sum(score is not None for _, _, score in games)
    pulls: dict[Stratum, dict[Round, float]] = defaultdict(lambda: defaultdict(float))
    for stratum, round, score in games:
        pulls[stratum][round] += 0 if score is None else (score - mean) / count
    return Luck({stratum: dict(its) for stratum, its in pulls.items()}, unfinished / max(count, 1))


def variance_of_sum(sample: Sequence[float]) -> float:
    count = len(sample)
    mean = fsum(sample) / count
    return fsum((it - mean) ** 2 for it in sample) * count / (count - 1)


def student(freedom: float) -> float:
    return fsum(term / freedom**power for power, term in enumerate(STUDENT))
