"""The six reasons for which a step in Tally can be wrong, and the search that finds them.

Tally is a maze whose walls are hidden, with a number on each row and column (each *line*). The
number says how many cells of the *way*, the path from start to end, lie in that line. A `Position`
is what the player knows: their cell, the cells not yet walked (`fog`), and how many more cells each
line needs (`left`). A set of cells is an integer with one bit for each.

Each reason is simple enough for a person to spot and for one sentence to state. A line is *full*
once its number is used up. The *thread* is the path walked so far.
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from clew.maze.play.tally.board import Cells, Line
from clew.maze.play.tally.position import Position


class Reason(IntEnum):
    """Why a step is wrong, from the easiest to see to the hardest."""

    CUT_OFF = 1
    """The thread and the border separate the cell from the end."""
    FULL = 2
    """The step enters a full line."""
    FENCED = 3
    """Full lines and the thread together separate the cell from the end."""
    STARVED = 4
    """Some line needs more cells than can still be reached in it."""
    NO_WAY_BACK = 5
    """A line still needs cells, but lies past a line that has too few left to cross twice."""
    ONE_STEP_ON = 6
    """Every step after this one is wrong for one of the other reasons."""


class Refutation(NamedTuple):
    """The proof that a step is wrong, with the details needed to explain it."""

    reason: Reason
    lines: list[Line]
    """The rows and columns that the argument is about."""
    cells: Cells = 0
    """The cells that can still be reached after the step."""
    beyond: Line = -1
    """For NO_WAY_BACK, the nearest line on the far side that still needs cells."""
    onward: tuple[tuple[int, "Refutation"], ...] = ()
    """For ONE_STEP_ON, each next step with its own refutation."""


def refute(
    position: Position, cell: int, hardest: Reason = Reason.ONE_STEP_ON
) -> Refutation | None:
    """Return the simplest refutation of a step to `cell`, or None if there is none up to `hardest`."""
    found = refute_at_once(position, cell)
    if not found and hardest == Reason.ONE_STEP_ON and cell != position.end:
        found = refute_one_step_on(position.after(cell))
    return found if found and found.reason <= hardest else None


def refute_at_once(before: Position, cell: int) -> Refutation | None:
    """Return the simplest refutation that needs no look-ahead, or None."""
    after = before.after(cell)
    if cell == before.end:
        # The game stops at the end, so no more cells can be reached, and every number must be 0.
        return starved(after, 0)
    # `reach` floods through the fog, avoiding the lines that it is given. The reasons are tried in
    # order, but a cell can be cut off only if it is also fenced, which saves a second flood.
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
    """Return a FENCED refutation, leaving out every full line that the fence does not need."""
    fence = position.full_lines
    for line in position.full_lines:
        others = [it for it in fence if it != line]
        if not position.is_beside_end(position.reach(others)):
            fence = others
    return Refutation(Reason.FENCED, fence, position.reach(fence))


def starved(position: Position, reach: Cells) -> Refutation | None:
    """Return a STARVED refutation, or None. It names the short line with the fewest cells to count."""
    within_reach = position.board.tallies(reach)
    short = [line for line, left in enumerate(position.left) if left > within_reach[line]]
    if not short:
        return None
    return Refutation(Reason.STARVED, [min(short, key=within_reach.__getitem__)], reach)


def causes(position: Position, found: Refutation) -> list[Line]:
    """Return the lines that the last step filled, if filling them caused this STARVED refutation."""
    used_up = [it for it in position.board.lines_through(position.here) if not position.left[it]]
    others = [it for it in position.full_lines if it not in used_up]
    if found.reason != Reason.STARVED or not used_up:
        return []
    [line] = found.lines
    within_reach = position.board.tallies(position.reach(others) & position.fog)[line]
    return used_up if within_reach >= position.left[line] else []


def no_ways_back(position: Position) -> Iterator[Refutation]:
    """Yield a NO_WAY_BACK refutation for each line that must be crossed twice, but cannot be.

    To visit a line that is not between the player (P) and the end (E), the way must go out and
    come back. That uses two cells of each line that it crosses, of which P or E can be one.

        2   . . . .     This row still needs cells,
        1   . . . .     but this one has too few left to go there and back.
        2   P . . E
    """
    board, left = position.board, position.left
    # This is the rows of the player and the end, and then their columns. The loop takes rows first,
    # which are numbered from 0, and then columns, which are numbered from `size`.
    ends = zip(*map(board.lines_through, (position.here, position.end)), strict=True)
    for first, (player_line, end_line) in zip((0, board.size), ends, strict=True):
        # The lines from the outermost of those two to the border, on each side.
        towards_first = range(min(player_line, end_line), first - 1, -1)
        towards_last = range(max(player_line, end_line), first + board.size)
        for outwards in (towards_first, towards_last):
            for at, line in enumerate(outwards):
                if left[line] + (player_line, end_line).count(line) >= 2:
                    continue
                if unfinished := [it for it in outwards[at + 1 :] if left[it]]:
                    yield Refutation(Reason.NO_WAY_BACK, [line], beyond=unfinished[0])


def refute_one_step_on(position: Position) -> Refutation | None:
    """Return a ONE_STEP_ON refutation if every step from this position is wrong, or else None."""
    onward = []
    for cell in position.steps:
        if not (found := refute_at_once(position, cell)):
            return None
        onward.append((cell, found))
    lines = sorted({line for _, it in onward for line in it.lines})
    return Refutation(Reason.ONE_STEP_ON, lines, onward=tuple(onward))
