"""Six reasons for which a step is wrong, each of which a person can find and a sentence can state."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from clew.maze.play.tally.board import Cells, Line
from clew.maze.play.tally.position import Position


class Reason(IntEnum):
    """From the simplest."""

    CUT_OFF = 1
    """The thread and the border part it from the end."""
    FULL = 2
    """It enters a line with nothing left."""
    FENCED = 3
    """Full lines and the thread together part it from the end."""
    STARVED = 4
    """Some line has more left than it has cells that can be reached."""
    NO_WAY_BACK = 5
    """Beyond both the player and the end is a line with some left, past one that has too few."""
    ONE_STEP_ON = 6
    """Every next step falls to one of the others."""


class Refutation(NamedTuple):
    reason: Reason
    lines: list[Line]
    """Those to blame."""
    cells: Cells = 0
    """All that the step still leads to."""
    beyond: Line = -1
    """With no way back, the nearest line there that has some left."""
    onward: tuple[tuple[int, "Refutation"], ...] = ()
    """Each next step, and what is wrong with that."""


def refute(
    position: Position, cell: int, hardest: Reason = Reason.ONE_STEP_ON
) -> Refutation | None:
    """The simplest reason against a step, if there is one up to the hardest."""
    found = refute_at_once(position, cell)
    if not found and hardest == Reason.ONE_STEP_ON and cell != position.end:
        found = refute_one_step_on(position.after(cell))
    return found if found and found.reason <= hardest else None


def refute_at_once(before: Position, cell: int) -> Refutation | None:
    after = before.after(cell)
    if cell == before.end:
        return starved(after, 0)
    reach = after.reach(after.full_lines)
    is_fenced = not after.is_beside_end(reach)
    if is_fenced and not after.is_beside_end(pocket := after.reach([])):
        return Refutation(Reason.CUT_OFF, [], pocket)
    for line in before.board.lines_through(cell):
        if before.left[line] <= 0:
            return Refutation(Reason.FULL, [line])
    if is_fenced:
        return fenced(after)
    return starved(after, reach & after.fog) or next(no_ways_back(after), None)


def fenced(position: Position) -> Refutation:
    """With no line in the fence that it could do without."""
    fence = position.full_lines
    for line in position.full_lines:
        others = [it for it in fence if it != line]
        if not position.is_beside_end(position.reach(others)):
            fence = others
    return Refutation(Reason.FENCED, fence, position.reach(fence))


def starved(position: Position, reach: Cells) -> Refutation | None:
    """Of the lines that are short of cells, the one with the fewest to count."""
    within_reach = position.board.tallies(reach)
    short = [line for line, left in enumerate(position.left) if left > within_reach[line]]
    if not short:
        return None
    return Refutation(Reason.STARVED, [min(short, key=within_reach.__getitem__)], reach)


def causes(position: Position, found: Refutation) -> list[Line]:
    """The lines that the last step used up, if it is that which has starved another."""
    used_up = [it for it in position.board.lines_through(position.here) if not position.left[it]]
    others = [it for it in position.full_lines if it not in used_up]
    if found.reason != Reason.STARVED or not used_up:
        return []
    [line] = found.lines
    within_reach = position.board.tallies(position.reach(others) & position.fog)[line]
    return used_up if within_reach >= position.left[line] else []


def no_ways_back(position: Position) -> Iterator[Refutation]:
    """To get beyond a line and return takes two of its cells. The player's or the end may be one."""
    board, left = position.board, position.left
    ends = zip(*map(board.lines_through, (position.here, position.end)), strict=True)
    for first, (mine, its) in zip((0, board.size), ends, strict=True):
        towards_first = range(min(mine, its), first - 1, -1)
        towards_last = range(max(mine, its), first + board.size)
        for outwards in (towards_first, towards_last):
            for at, line in enumerate(outwards):
                if left[line] + (mine, its).count(line) >= 2:
                    continue
                if needy := [it for it in outwards[at + 1 :] if left[it]]:
                    yield Refutation(Reason.NO_WAY_BACK, [line], beyond=needy[0])


def refute_one_step_on(position: Position) -> Refutation | None:
    onward = []
    for cell in position.steps:
        if not (found := refute_at_once(position, cell)):
            return None
        onward.append((cell, found))
    lines = sorted({line for _, it in onward for line in it.lines})
    return Refutation(Reason.ONE_STEP_ON, lines, onward=tuple(onward))
