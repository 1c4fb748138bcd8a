"""Prove that a step in Tally is wrong. `refute` tries each `Reason` in turn, the easiest first.

Tally is a maze with hidden walls. Each row and column (each *line*) has a number, `left[line]`,
which says how many more cells the player must walk in it. A line is *full* once that is 0. The
*fog* is the cells not yet walked, and a set of cells is an integer with one bit for each.
"""

from clew.maze.play.tally.board import Cells
from clew.maze.play.tally.no_way_back import no_way_back
from clew.maze.play.tally.position import Position
from clew.maze.play.tally.reasons import Reason, Refutation


def refute(before: Position, cell: int, hardest: Reason = Reason.ONE_STEP_ON) -> Refutation | None:
    """Return the simplest refutation of a step to `cell`, or None if there is none up to `hardest`."""
    if refutation := refute_at_once(before, cell):
        return refutation if refutation.reason <= hardest else None
    if hardest == Reason.ONE_STEP_ON and cell != before.end:
        return refute_every_next_step(before.after(cell))
    return None


def refute_at_once(before: Position, cell: int) -> Refutation | None:
    """Return the simplest refutation that needs no look-ahead, or None."""
    after = before.after(cell)
    if cell == before.end:  # The game stops there, so every number must already be 0.
        return starved(after, reachable=0)
    reachable = after.reach(avoiding=after.full_lines)
    is_fenced = not after.is_beside_end(reachable)
    if is_fenced:  # Only a fenced cell can be cut off, so most steps skip this second search.
        pocket = after.reach(avoiding=[])
        if not after.is_beside_end(pocket):
            return Refutation(Reason.CUT_OFF, [], pocket)
    for line in before.board.lines_through(cell):
        if before.left[line] <= 0:
            return Refutation(Reason.FULL, [line])
    if is_fenced:
        return fenced(after)
    return starved(after, reachable & after.fog) or no_way_back(after)


def fenced(position: Position) -> Refutation:
    """Return the refutation of a fenced position, leaving out each full line that is not needed."""
    fence = position.full_lines
    for line in position.full_lines:
        smaller_fence = [other for other in fence if other != line]
        if not position.is_beside_end(position.reach(avoiding=smaller_fence)):
            fence = smaller_fence
    return Refutation(Reason.FENCED, fence, position.reach(avoiding=fence))


def starved(position: Position, reachable: Cells) -> Refutation | None:
    """Return a refutation if some line needs more cells than are reachable in it, or else None."""
    in_reach = position.board.tallies(reachable)
    short_lines = [line for line, needed in enumerate(position.left) if needed > in_reach[line]]
    if not short_lines:
        return None
    easiest_to_count = min(short_lines, key=lambda line: in_reach[line])
    return Refutation(Reason.STARVED, [easiest_to_count], reachable)


def refute_every_next_step(position: Position) -> Refutation | None:
    """Return a refutation if every step from this position is wrong, or else None."""
    next_steps = []
    for cell in position.steps:
        if not (refutation := refute_at_once(position, cell)):
            return None
        next_steps.append((cell, refutation))
    lines = sorted({line for _, refutation in next_steps for line in refutation.lines})
    return Refutation(Reason.ONE_STEP_ON, lines, next_steps=tuple(next_steps))
