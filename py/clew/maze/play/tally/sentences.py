"""Explain in English why a step in Tally is wrong, given its `Refutation`.

Rows and columns are named by ordinals, as in "2nd row", so as not to be confused with their clues.
"""

from clew.maze.play.player import way_between
from clew.maze.play.tally.board import Line
from clew.maze.play.tally.position import Position
from clew.maze.play.tally.reasons import Reason, Refutation, causes
from clew.words import counted

ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}
SHORT_PHRASES = {
    Reason.CUT_OFF: "is cut off from E",
    Reason.FULL: "runs into {} at 0",
    Reason.FENCED: "is fenced off from E",
    Reason.STARVED: "leaves {} short",
    Reason.NO_WAY_BACK: "has no way back through {}",
}
"""Each reason in brief, for listing why all the next steps fail. {} stands for the lines."""


def line_name(line: Line, size: int) -> str:
    """Return the name of a row or column, such as "2nd row"."""
    place = line % size + 1
    return f"{ORDINALS.get(place, f'{place}th')} {'row' if line < size else 'column'}"


def named(lines: list[Line], size: int) -> str:
    """Name several lines, as in "the 2nd row and 5th column"."""
    return f"the {listed([line_name(it, size) for it in lines])}"


def listed(things: list[str]) -> str:
    """Join items as in "a, b and c"."""
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def lines_to_look_at(found: Refutation) -> list[Line]:
    """Return the lines for a first hint. With look-ahead, they are those of the hardest next step."""
    steps = [it for _, it in found.onward] or [found]
    return max(steps, key=lambda it: it.reason).lines


def where_to_look(found: Refutation, size: int) -> str:
    """Return a first hint, which says where to look but does not give the answer."""
    if not (lines := lines_to_look_at(found)):
        return "Look at where your thread shuts the fog in."
    return f"Look {'two steps ahead, and ' if found.onward else ''}at {named(lines, size)}."


def why_wrong(position: Position, cell: int, found: Refutation) -> str:
    """Return a sentence that says why the step to `cell` is wrong."""
    size = position.board.size
    way = way_between(position.here, cell, size)
    return f"Going {way} {consequence(position.after(cell), found)}."


def consequence(after: Position, found: Refutation) -> str:
    """Return the words that follow "Going left", given the position after that step."""
    size = after.board.size
    match found.reason:
        case Reason.CUT_OFF:
            return "leads into a pocket that your thread has cut off from E"
        case Reason.FULL:
            return f"enters {named(found.lines, size)}, which has nothing left"
        case Reason.FENCED:
            return describe_fence(after, found.lines)
        case Reason.STARVED:
            return describe_shortage(after, found)
        case Reason.NO_WAY_BACK:
            narrow, needy = named(found.lines, size), named([found.beyond], size)
            return f"leaves too few in {narrow} to visit {needy} and come back"
        case Reason.ONE_STEP_ON:
            failures = (
                f"{way_between(after.here, cell, size)} "
                + SHORT_PHRASES[it.reason].format(named(it.lines, size) if it.lines else "")
                for cell, it in found.onward
            )
            return f"is no good, since from there {listed(list(failures))}"


def describe_fence(after: Position, lines: list[Line]) -> str:
    """Say which full lines block the way to the end, and which of them the step filled."""
    size, used = after.board.size, after.board.lines_through(after.here)
    filled, full = [it for it in lines if it in used], [it for it in lines if it not in used]
    if not filled:
        return f"leaves you fenced off from E, with nothing left in {named(full, size)}"
    also = f", with {named(full, size)}," if full else ""
    return f"brings {named(filled, size)} to 0, and that{also} fences you off from E"


def describe_shortage(after: Position, found: Refutation) -> str:
    """Say which line can no longer get its number, and why."""
    [line] = found.lines
    within_reach = after.board.tallies(found.cells)[line]
    used_up = causes(after, found)
    cause = f"brings {named(used_up, after.board.size)} to 0, and so " if used_up else ""
    return (
        f"{cause}leaves {named([line], after.board.size)} needing {counted(after.left[line], 'cell')}, "
        f"with {f'only {within_reach}' if within_reach else 'none'} in reach"
    )
