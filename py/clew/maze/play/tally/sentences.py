"""A refutation in words. Lines are named by their order, since their numbers mean something else."""

from clew.maze.play.player import way_between
from clew.maze.play.tally.board import Line
from clew.maze.play.tally.position import Position
from clew.maze.play.tally.reasons import Reason, Refutation, causes
from clew.words import counted

ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}
IN_SHORT = {
    Reason.CUT_OFF: "is cut off from E",
    Reason.FULL: "runs into {} at 0",
    Reason.FENCED: "is fenced off from E",
    Reason.STARVED: "leaves {} short",
    Reason.NO_WAY_BACK: "has no way back through {}",
}


def line_name(line: Line, size: int) -> str:
    """As in "2nd row"."""
    place = line % size + 1
    return f"{ORDINALS.get(place, f'{place}th')} {'row' if line < size else 'column'}"


def named(lines: list[Line], size: int) -> str:
    """As in "the 2nd row and 5th column"."""
    return f"the {listed([line_name(it, size) for it in lines])}"


def listed(things: list[str]) -> str:
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def lines_to_look_at(found: Refutation) -> list[Line]:
    """One step on, they are those of the next step that is hardest to rule out."""
    steps = [it for _, it in found.onward] or [found]
    return max(steps, key=lambda it: it.reason).lines


def where_to_look(found: Refutation, size: int) -> str:
    if not (lines := lines_to_look_at(found)):
        return "Look at where your thread shuts the fog in."
    return f"Look {'two steps ahead, and ' if found.onward else ''}at {named(lines, size)}."


def why_wrong(position: Position, cell: int, found: Refutation) -> str:
    size = position.board.size
    way = way_between(position.here, cell, size)
    return f"Going {way} {consequence(position.after(cell), found)}."


def consequence(after: Position, found: Refutation) -> str:
    size = after.board.size
    match found.reason:
        case Reason.CUT_OFF:
            return "leads into a pocket that your thread has cut off from E"
        case Reason.FULL:
            return f"enters {named(found.lines, size)}, which has nothing left"
        case Reason.FENCED:
            return fence(after, found.lines)
        case Reason.STARVED:
            return shortage(after, found)
        case Reason.NO_WAY_BACK:
            narrow, needy = named(found.lines, size), named([found.beyond], size)
            return f"leaves too few in {narrow} to visit {needy} and come back"
        case Reason.ONE_STEP_ON:
            failures = (
                f"{way_between(after.here, cell, size)} "
                + IN_SHORT[it.reason].format(named(it.lines, size) if it.lines else "")
                for cell, it in found.onward
            )
            return f"is no good, since from there {listed(list(failures))}"


def fence(after: Position, lines: list[Line]) -> str:
    size, used = after.board.size, after.board.lines_through(after.here)
    filled, full = [it for it in lines if it in used], [it for it in lines if it not in used]
    if not filled:
        return f"leaves you fenced off from E, with nothing left in {named(full, size)}"
    also = f", with {named(full, size)}," if full else ""
    return f"brings {named(filled, size)} to 0, and that{also} fences you off from E"


def shortage(after: Position, found: Refutation) -> str:
    [line] = found.lines
    within_reach = after.board.tallies(found.cells)[line]
    used_up = causes(after, found)
    cause = f"brings {named(used_up, after.board.size)} to 0, and so " if used_up else ""
    return (
        f"{cause}leaves {named([line], after.board.size)} needing {counted(after.left[line], 'cell')}, "
        f"with {f'only {within_reach}' if within_reach else 'none'} in reach"
    )
