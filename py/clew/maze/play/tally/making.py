"""Generate a Tally puzzle.

Tally is a maze whose walls are hidden, with a number on each row and column (each *line*). The
number says how many cells of the *way*, the path from start to end, lie in that line. A *fork* is a
cell of the way with a wrong opening, which the numbers must rule out by one of the six *reasons* in
`reasons.py` (1 is the easiest to see). A *habit* is a rule of thumb, such as "go straight on", and
a good puzzle rewards none.

1. Lay a random *way*, the solution path from start to end (see `ways.py`).
2. Choose forks: side openings that the numbers rule out, for the wanted reasons.
3. Improve the way by hill climbing, since few ways have enough good forks.
4. Dig a dead end behind each fork.

Any change to the constants or to the use of `dice` changes the puzzle that a date gives.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import add, attrgetter
from typing import NamedTuple

from clew.maze.dice import Dice
from clew.maze.grid import DOWN, RIGHT, set_wall
from clew.maze.play.tally.board import Board, board_of
from clew.maze.play.tally.habits import leanings
from clew.maze.play.tally.position import at_start
from clew.maze.play.tally.reasons import Reason, Refutation, refute
from clew.maze.play.tally.ways import lay, varied
from clew.maze.rules import Maze, from_exits

INITIAL_WAYS = 8
"""How many random ways are tried before the best one is improved."""
FORK_VALUE, LATE_BONUS = 4, 3
"""A fork is worth FORK_VALUE plus its reason's number. One in the last two fifths of the way gets
LATE_BONUS too, because such forks are rare and keep the ending interesting.
"""


class Fork(NamedTuple):
    """A possible wrong opening, with why it is wrong and which habits it would reward."""

    at: int
    """The cell on the way."""
    opening: int
    """The neighbouring cell, off the way, that it opens into."""
    refutation: Refutation
    leanings: list[int]
    """For each habit, 1 or −1 according to which of the two steps it favours, or 0 for neither."""
    value: int

    def clashes_with(self, other: "Fork") -> bool:
        """Return whether two forks share a cell, or have the same reason about the same lines."""
        # A refutation's first two fields are its reason and its lines.
        is_same_argument = self.refutation[:2] == other.refutation[:2]
        return self.at == other.at or self.opening == other.opening or is_same_argument


class Plan(NamedTuple):
    """A way with the forks chosen so far. `value` is the total of their values."""

    way: list[int]
    forks: list[Fork]
    biases: list[int]
    """For each habit (see `habits.py`), the forks where it is right minus those where it is wrong.
    """
    bias_penalty: int
    """The cost of each unit of a bias after the first. It is higher in a harder puzzle."""
    value: int = 0

    @property
    def score(self) -> int:
        """How good the plan is: its forks' value, less a penalty for rewarding any habit."""
        return self.value - self.bias_penalty * sum(abs(bias) - 1 for bias in self.biases if bias)

    def with_fork(self, fork: Fork) -> "Plan":
        # A plan with no forks has an empty list of biases, so it takes the first fork's leanings.
        biases = list(map(add, self.biases, fork.leanings)) or fork.leanings
        return Plan(
            self.way, [*self.forks, fork], biases, self.bias_penalty, self.value + fork.value
        )


by_score = attrgetter("score")


def make(size: int, reasons: Sequence[int], seed: int) -> Maze:
    """Return a puzzle with at most one fork for each of `reasons`, which are `Reason` numbers."""
    board, dice, wanted = board_of(size), Dice(seed), list(map(Reason, reasons))

    def plan_for(way: list[int]) -> Plan:
        return choose(way, dice.shuffled(possible_forks(board, way, max(wanted))), wanted)

    best = max((plan_for(lay(board, dice)) for _ in range(INITIAL_WAYS)), key=by_score)
    for _ in range(size * size * max(wanted) // 5):  # Larger and harder puzzles get more tries.
        best = max(plan_for(varied(best.way, board, dice)), best, key=by_score)
    return dig(board, best, dice)


def possible_forks(board: Board, way: list[int], hardest: Reason) -> Iterator[Fork]:
    """Yield each opening off the way that a reason up to `hardest` rules out.

    The cell before the end gets none, because the right step there is obvious.
    """
    position = at_start(board, way)
    for step, onward in enumerate(way[1:-1]):
        value = FORK_VALUE + (LATE_BONUS if 5 * step > 3 * len(way) else 0)
        for cell in position.steps:
            if cell not in way and (found := refute(position, cell, hardest)):
                leans = leanings(position, onward, cell)
                yield Fork(position.here, cell, found, leans, value + found.reason)
        position = position.after(onward)


def choose(way: list[int], candidates: list[Fork], wanted: Sequence[Reason]) -> Plan:
    """Choose forks greedily: add the best one with a wanted reason, while that raises the score."""
    plan, still_wanted = Plan(way, [], [], bias_penalty=max(wanted) // 2 + 1), list(wanted)
    while candidates := [it for it in candidates if it.refutation.reason in still_wanted]:
        better = max(map(plan.with_fork, candidates), key=by_score)
        if better.score <= plan.score:
            break
        plan, fork = better, better.forks[-1]
        still_wanted.remove(fork.refutation.reason)
        candidates = [it for it in candidates if not it.clashes_with(fork)]
    return plan


def dig(board: Board, plan: Plan, dice: Dice) -> Maze:
    """Build the maze. The dead ends take turns to grow, and never branch. Other cells stay closed."""
    exits = bytearray(board.size**2)

    def join(cell: int, other: int) -> None:
        side = RIGHT if abs(cell - other) == 1 else DOWN
        set_wall(exits, board.size, min(cell, other), side, built=False)

    for cell, other in [*pairwise(plan.way), *((it.at, it.opening) for it in plan.forks)]:
        join(cell, other)
    # The list grows while it is read, so it is a queue of the dead ends' growing tips.
    tips = [it.opening for it in plan.forks]
    for tip in tips:
        if fresh := [cell for cell in board.neighbours[tip] if not exits[cell]]:
            tips.append(dice.pick(fresh))
            join(tip, tips[-1])
    return from_exits(exits, board.size, plan.way[0], plan.way[-1])
