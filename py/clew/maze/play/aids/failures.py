"""Show what goes wrong after a bad step in Tally, for each reason why a step can fail.

Tally is a maze with hidden walls. Each row and column (each *line*) has a `remaining` number, which
says how many more cells the player must walk in it on the way to the end, E. A set of cells, such
as a line or the `fog` of cells not yet walked, is an integer with one bit for each cell.

    CUT_OFF       The path walked so far (the *thread*) separates the new cell from E.
    FULL          The new cell is in a line that was already at 0.
    FENCED        The thread and some lines at 0 together separate it from E.
    STARVED       A line needs more cells than can still be reached in it.
    NO_WAY_BACK   A line (`beyond`) needs cells, but lies past one that cannot be crossed twice.

The result is an `AidView`: the words that follow "Going up", and an overlay to paint on the maze.
An overlay has the remaining numbers ("left"), and can highlight lines ("failing", "marked"), paint
cells ("shaded", "crossed"), number cells from 1 ("counted"), and draw an arrow ("trip").
"""

from clew.maze.play.aids.interface import AidView, Overlay
from clew.maze.play.aids.round_trip import round_trip
from clew.maze.play.tally.board import Line, members
from clew.maze.play.tally.position import Position
from clew.maze.play.tally.reasons import Reason, Refutation
from clew.words import counted


def failure(before: Position, cell: int, refutation: Refutation) -> AidView:
    """Show why the step to `cell` fails, for any reason that needs no look-ahead."""
    after = before.after(cell)
    lines = before.board.describe(refutation.lines)
    reachable = list(members(refutation.reachable))
    match refutation.reason:
        case Reason.CUT_OFF:
            words = "enters a pocket that your thread cuts off from E"
            view = AidView({"left": before.remaining, "shaded": reachable}, words)
        case Reason.FULL:
            view = AidView({"left": before.remaining}, f"enters {lines}, which is already at 0")
        case Reason.FENCED:
            view = AidView({"shaded": reachable}, f"fences you off from E, behind {lines}")
        case Reason.STARVED:
            view = too_few_in_reach(after, refutation)
        case _:  # NO_WAY_BACK
            view = cannot_cross_back(after, refutation)
    defaults: Overlay = {"left": after.remaining, "failing": refutation.lines, "crossed": [cell]}
    return AidView(defaults | view.overlay, view.text)


def too_few_in_reach(after: Position, refutation: Refutation) -> AidView:
    """Show that a line is STARVED: it needs more cells than the player can still reach in it."""
    [line] = refutation.lines
    name, needed = after.board.describe([line]), counted(after.remaining[line], "cell")
    if after.here == after.end:
        return AidView({}, f"reaches E while {name} still needs {needed}")
    unwalked = after.board.lines[line] & after.fog
    in_reach = list(members(unwalked & refutation.reachable))
    out_of_reach = list(members(unwalked & ~refutation.reachable))
    blockers = lines_that_starved(after, refutation)
    overlay: Overlay = {"counted": in_reach, "shaded": out_of_reach, "marked": blockers}
    count = f"only {len(in_reach)}" if in_reach else "none"
    return AidView(overlay, f"leaves {name} needing {needed}, with {count} in reach")


def lines_that_starved(after: Position, refutation: Refutation) -> list[Line]:
    """Return the lines to blame for a STARVED one: those that this step has just brought to 0.

    If too few cells would be in reach even through them, they are not to blame, so return [].
    """
    [starved] = refutation.lines
    just_filled = [
        line for line in after.board.lines_through(after.here) if not after.remaining[line]
    ]
    already_full = [line for line in after.full_lines if line not in just_filled]
    in_reach = after.reach(avoiding=already_full) & after.fog & after.board.lines[starved]
    return just_filled if in_reach.bit_count() >= after.remaining[starved] else []


def cannot_cross_back(after: Position, refutation: Refutation) -> AidView:
    """Show NO_WAY_BACK: the player must go past a line and return, but it has too few cells left."""
    [line] = refutation.lines
    name, trip = after.board.describe([line]), round_trip(after, refutation)
    overlay: Overlay = {"marked": [refutation.beyond], "trip": trip}
    if line in after.board.lines_through(after.here):
        return AidView(overlay, f"leaves {name} at 0, so you cannot cross back")
    overlay["counted"] = [cell for cell in trip if line in after.board.lines_through(cell)]
    return AidView(overlay, f"leaves {name} at 1, too few to cross twice")
