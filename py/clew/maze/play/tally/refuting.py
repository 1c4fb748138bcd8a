"""Prove that a step in Tally is wrong. `refute` finds the easiest `Reason` that applies.

Tally is a maze with hidden walls. Each row and column (each *line*) has a `remaining` number, which
says how many more cells the player must walk in it. A line is *full* once that is 0. The *fog* is
the cells not yet walked, and a set of cells is an integer with one bit for each.

The reasons are ordered, from the easiest for a person to see to the hardest:

    1 CUT_OFF       The path walked so far separates the new cell from the end.
    2 FULL          The new cell is in a line that was already full.
    3 FENCED        That path and some full lines (the *fence*) together separate it from the end.
    4 STARVED       A line needs more cells than can still be reached in it.
    5 NO_WAY_BACK   A line needs cells, but the player could not get back from it.
    6 ONE_STEP_ON   Every step after this one fails for one of the reasons above.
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
    is_end_blocked = not after.is_beside_end(reachable)
    # A cut-off cell is also a blocked one, so most steps can skip the search that `cut_off` makes.
    if is_end_blocked and (refutation := cut_off(after)):
        return refutation
    for line in before.board.lines_through(cell):
        if before.remaining[line] <= 0:
            return Refutation(Reason.FULL, [line])
    if is_end_blocked:
        return fenced(after)
    return starved(after, reachable & after.fog) or no_way_back(after)


def cut_off(position: Position) -> Refutation | None:
    """Return a refutation if the end is out of reach even through full lines, or else None."""
    reachable = position.reach(avoiding=[])
    return None if position.is_beside_end(reachable) else Refutation(Reason.CUT_OFF, [], reachable)


def fenced(position: Position) -> Refutation:
    """Return the refutation for an end that full lines block, naming only those that are needed."""
    fence = position.full_lines
    for line in position.full_lines:
        smaller_fence = [other for other in fence if other != line]
        if not position.is_beside_end(position.reach(avoiding=smaller_fence)):
            fence = smaller_fence
    return Refutation(Reason.FENCED, fence, position.reach(avoiding=fence))


def starved(position: Position, reachable: Cells) -> Refutation | None:
    """Return a refutation if some line needs more cells than are reachable in it, or else None."""
    in_reach = position.board.tallies(reachable)
    short_lines = [
        line for line, needed in enumerate(position.remaining) if needed > in_reach[line]
    ]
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
