"""Making a puzzle: lay a way, open forks that fall to the wanted reasons, and dig behind them."""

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

FIRST_WAYS = 8
FORK_WORTH, LATE_WORTH = 4, 3
"""A fork's worth has its reason's number added. A late one is rare, and keeps the ending alive."""


class Fork(NamedTuple):
    at: int
    """The cell of the way."""
    opening: int
    """The cell off the way."""
    refutation: Refutation
    leanings: list[int]
    worth: int

    def clashes_with(self, other: "Fork") -> bool:
        """Whether the two share a cell, or would be decided by the same thought."""
        is_same_thought = self.refutation[:2] == other.refutation[:2]
        return self.at == other.at or self.opening == other.opening or is_same_thought


class Plan(NamedTuple):
    way: list[int]
    forks: list[Fork]
    leads: list[int]
    """For each habit, the forks at which it is right less those at which it is wrong."""
    cost: int
    """Of each fork by which a habit leads, after the first. It is higher in a harder puzzle."""
    worth: int = 0

    @property
    def merit(self) -> int:
        return self.worth - self.cost * sum(abs(lead) - 1 for lead in self.leads if lead)

    def with_fork(self, fork: Fork) -> "Plan":
        leads = list(map(add, self.leads, fork.leanings)) or fork.leanings
        return Plan(self.way, [*self.forks, fork], leads, self.cost, self.worth + fork.worth)


by_merit = attrgetter("merit")


def make(size: int, wanted: Sequence[Reason], seed: int) -> Maze:
    """With a fork for most of the wanted reasons. Good forks are rare, so the way is bred for them."""
    board, dice = board_of(size), Dice(seed)

    def planned(way: list[int]) -> Plan:
        return choose(way, dice.shuffled(possible_forks(board, way, max(wanted))), wanted)

    best = max((planned(lay(board, dice)) for _ in range(FIRST_WAYS)), key=by_merit)
    for _ in range(size * size * max(wanted) // 5):
        best = max(planned(varied(best.way, board, dice)), best, key=by_merit)
    return dig(board, best, dice)


def possible_forks(board: Board, way: list[int], hardest: Reason) -> Iterator[Fork]:
    """None is beside the end, where the way is plain to see."""
    position = at_start(board, way)
    for step, onward in enumerate(way[1:-1]):
        worth = FORK_WORTH + (LATE_WORTH if 5 * step > 3 * len(way) else 0)
        for cell in position.steps:
            if cell not in way and (found := refute(position, cell, hardest)):
                leans = leanings(position, onward, cell)
                yield Fork(position.here, cell, found, leans, worth + found.reason)
        position = position.after(onward)


def choose(way: list[int], candidates: list[Fork], wanted: Sequence[Reason]) -> Plan:
    """Take the best fork that is still wanted, for as long as that gains anything."""
    plan, places = Plan(way, [], [], cost=max(wanted) // 2 + 1), list(wanted)
    while candidates := [it for it in candidates if it.refutation.reason in places]:
        better = max(map(plan.with_fork, candidates), key=by_merit)
        if better.merit <= plan.merit:
            break
        plan, fork = better, better.forks[-1]
        places.remove(fork.refutation.reason)
        candidates = [it for it in candidates if not it.clashes_with(fork)]
    return plan


def dig(board: Board, plan: Plan, dice: Dice) -> Maze:
    """The dead ends grow in turn, and have no forks of their own. What they miss stays closed off."""
    exits = bytearray(board.size**2)

    def join(cell: int, other: int) -> None:
        side = RIGHT if abs(cell - other) == 1 else DOWN
        set_wall(exits, board.size, min(cell, other), side, built=False)

    for cell, other in [*pairwise(plan.way), *((it.at, it.opening) for it in plan.forks)]:
        join(cell, other)
    tips = [it.opening for it in plan.forks]
    for tip in tips:
        if fresh := [cell for cell in board.neighbours[tip] if not exits[cell]]:
            tips.append(dice.pick(fresh))
            join(tip, tips[-1])
    return from_exits(exits, board.size, plan.way[0], plan.way[-1])
