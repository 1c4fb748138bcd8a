"""Choose where to put the forks of a Tally puzzle, given its solution, which is called the *way*.

A *fork* is a wrong opening off the way. The puzzle's clues must rule it out, for one of six
reasons that are numbered from 1, the easiest to see:

    start ── · ── cell ── · ── end      the way
                   │
                opening                 the first cell of a dead end

`possible_forks` lists the candidates, and `choose_forks` picks among them. It prefers hard forks,
and a mixture in which no *habit*, such as "go straight on", is usually right or usually wrong.
"""

from collections.abc import Iterator, Sequence
from operator import add, attrgetter
from typing import NamedTuple

from clew.maze.play.tally import habits, refuting
from clew.maze.play.tally.board import Board, Line
from clew.maze.play.tally.position import at_start
from clew.maze.play.tally.reasons import Reason

FORK_VALUE = 4
"""A fork is worth this much, plus the number of its reason."""
LATE_BONUS = 3
"""Added for a fork in the last two fifths of the way. Those are rare, and keep the end interesting."""


class Fork(NamedTuple):
    cell: int
    opening: int
    reason: Reason
    lines: list[Line]
    """The rows and columns that the reason is about."""
    biases: list[int]
    """For each habit: 1 if it takes the right step here, −1 if the wrong one, and 0 if neither."""
    value: int

    def clashes_with(self, other: "Fork") -> bool:
        """Return whether two forks share a cell, or would make the player repeat an argument."""
        is_same_argument = self.reason == other.reason and self.lines == other.lines
        return self.cell == other.cell or self.opening == other.opening or is_same_argument


class Plan(NamedTuple):
    """A way with the forks chosen so far, and the totals of their biases and of their values."""

    way: list[int]
    forks: list[Fork]
    biases: list[int]
    value: int
    bias_cost: int
    """What the score loses for each unit of a habit's total bias, after the first."""

    @property
    def score(self) -> int:
        """How good the plan is. For example, biases of 3, −1 and 0 lose 2 × `bias_cost`."""
        return self.value - self.bias_cost * sum(abs(bias) - 1 for bias in self.biases if bias)

    def with_fork(self, fork: Fork) -> "Plan":
        biases = list(map(add, self.biases, fork.biases))
        return Plan(self.way, [*self.forks, fork], biases, self.value + fork.value, self.bias_cost)


by_score = attrgetter("score")


def possible_forks(board: Board, way: list[int], hardest: Reason) -> Iterator[Fork]:
    """Walk the way, and yield each opening off it that a reason up to `hardest` rules out.

    The cell before the end gets none, because the right step there is obvious.
    """
    position = at_start(board, way)
    for steps_taken, right_step in enumerate(way[1:-1]):
        is_late = 5 * steps_taken > 3 * len(way)
        for opening in position.steps:
            if opening not in way and (proof := refuting.refute(position, opening, hardest)):
                biases = habits.biases(position, right_step, opening)
                value = FORK_VALUE + proof.reason + (LATE_BONUS if is_late else 0)
                yield Fork(position.here, opening, proof.reason, proof.lines, biases, value)
        position = position.after(right_step)


def choose_forks(way: list[int], candidates: list[Fork], wanted: Sequence[Reason]) -> Plan:
    """Choose forks greedily: add the best one with a wanted reason, while that raises the score."""
    # Harder forks are worth more, so a bias must cost more too: from 1 for reason 1, to 4 for 6.
    plan = Plan(way, forks=[], biases=[0] * habits.COUNT, value=0, bias_cost=max(wanted) // 2 + 1)
    still_wanted = list(wanted)
    while candidates := [fork for fork in candidates if fork.reason in still_wanted]:
        extended = max(map(plan.with_fork, candidates), key=by_score)
        if extended.score <= plan.score:
            break
        plan = extended
        added = plan.forks[-1]
        still_wanted.remove(added.reason)
        candidates = [fork for fork in candidates if not fork.clashes_with(added)]
    return plan
