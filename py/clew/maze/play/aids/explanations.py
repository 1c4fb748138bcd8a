"""Explain why a step in Tally is wrong, as a series of pictures with a short caption each.

Tally is a maze whose walls are hidden, with a number on each row and column (each *line*). The
number says how many cells of the path from the start to the end, E, lie in that line. A `Position`
is what the player knows: their cell, the cells not yet walked (`fog`), and how many more cells each
line needs (`left`). The *thread* is the path walked so far. A `Refutation` (see `tally/reasons.py`)
is the proof that a step is wrong, by one of six reasons. An `AidView` is a caption with an
`Overlay`, which says what to paint on the maze.

A picture shows the step as if it had been taken, with the numbers as they would then be. A caption
has at most 15 words. It names rows and columns by ordinals, as in "2nd row", so that they are not
confused with their numbers.
"""

from collections.abc import Iterator

from clew.maze.play.aids.interface import AidView, Overlay
from clew.maze.play.player import way_between
from clew.maze.play.tally.board import Line, members, to_bits
from clew.maze.play.tally.position import Position
from clew.maze.play.tally.reasons import Reason, Refutation, causes
from clew.words import counted

ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


def line_name(line: Line, size: int) -> str:
    """Return the name of a row or column, such as "2nd row"."""
    place = line % size + 1
    return f"{ORDINALS.get(place, f'{place}th')} {'row' if line < size else 'column'}"


def named(lines: list[Line], size: int) -> str:
    """Name one or two lines, as in "the 2nd row and 5th column". More are only counted."""
    names = " and ".join(line_name(it, size) for it in lines)
    return f"the {names}" if len(lines) <= 2 else f"the {len(lines)} marked lines"


def pointer(position: Position, found: Refutation) -> AidView:
    """Return a first hint, which marks where to look but does not give the answer."""
    hardest = max([it for _, it in found.onward] or [found], key=lambda it: it.reason)
    place = named(hardest.lines, position.board.size) if hardest.lines else "your thread"
    text = f"Think two steps ahead, and watch {place}." if found.onward else f"Look at {place}."
    return AidView({"left": position.left, "marked": hardest.lines}, text)


def explain(position: Position, cell: int, found: Refutation) -> Iterator[AidView]:
    """Yield the pictures that show why the step to `cell` is wrong."""
    after, size = position.after(cell), position.board.size
    way = way_between(position.here, cell, size)
    imagined: Overlay = {"left": after.left, "imagined": [position.here, cell]}
    if found.reason == Reason.ONE_STEP_ON:
        yield from each_next_step(after, found, way, imagined)
        return
    # There are up to three pictures: the numbers that the step uses up, the round trip that is
    # still needed, and what goes wrong. Whichever is first names the step, so the last caption may
    # begin "Going left", "That" or "But going left".
    subject, supposition = f"Going {way}", f"Suppose you go {way}. "
    if used := lines_used(after, found):
        drop = f"That brings {named(used, size)} to {after.left[used[0]]}."
        yield AidView(imagined | {"marked": used}, supposition + drop)
        subject, supposition = "That", ""
    if found.reason == Reason.NO_WAY_BACK:
        text = f"{supposition}You must still visit {named([found.beyond], size)}, and come back."
        trip = round_trip(after, found)
        yield AidView(imagined | {"marked": [found.beyond], "trip": trip}, text)
        subject = f"But going {way}"
    overlay, outcome = failure(position, cell, found)
    yield AidView(imagined | overlay, f"{subject} {outcome}.")


def lines_used(after: Position, found: Refutation) -> list[Line]:
    """Return the lines whose numbers the last step has made too small."""
    if found.reason in (Reason.FENCED, Reason.NO_WAY_BACK):
        return [it for it in after.board.lines_through(after.here) if it in found.lines]
    return causes(after, found)


def each_next_step(
    after: Position, found: Refutation, way: str, imagined: Overlay
) -> Iterator[AidView]:
    """Yield a picture for each step that could follow a wrong one, between an opening and a summary."""
    cells = [cell for cell, _ in found.onward]
    ways = [way_between(after.here, cell, after.board.size) for cell in cells]
    choices = f"only {ways[0]}" if len(ways) == 1 else " or ".join(ways) or "nowhere"
    yield AidView(imagined, f"Suppose you go {way}. From there you could go {choices}.")
    for at, (cell, refutation) in enumerate(found.onward):
        overlay, outcome = failure(after, cell, refutation)
        overlay["imagined"] = [*imagined["imagined"], cell]
        overlay["crossed"] = cells[: at + 1]
        yield AidView(overlay, f"{'Or' if at else 'Then'} going {ways[at]} {outcome}.")
    summary = f"No step from there works, so going {way} is wrong."
    yield AidView(imagined | {"crossed": [after.here, *cells]}, summary)


def failure(before: Position, cell: int, found: Refutation) -> tuple[Overlay, str]:
    """Return a picture of what goes wrong after one step, and the words that follow "Going left"."""
    after, board = before.after(cell), before.board
    overlay: Overlay = {"left": after.left, "failing": found.lines, "crossed": [cell]}
    lines = named(found.lines, board.size)
    if found.reason == Reason.FULL:
        return overlay | {"left": before.left}, f"enters {lines}, which is already at 0"
    if found.reason == Reason.CUT_OFF:
        overlay |= {"left": before.left, "shaded": list(members(found.cells))}
        return overlay, "enters a pocket that your thread cuts off from E"
    if found.reason == Reason.FENCED:
        overlay["shaded"] = list(members(found.cells))
        return overlay, f"fences you off from E, behind {lines}"
    # The remaining reasons, STARVED and NO_WAY_BACK, are each about one line.
    [line] = found.lines
    needed = counted(after.left[line], "cell")
    if cell == before.end:
        return overlay, f"reaches E while {lines} still needs {needed}"
    if found.reason == Reason.STARVED:
        within_reach = list(members(found.cells & board.lines[line]))
        overlay["shaded"] = list(members(after.fog & board.lines[line] & ~found.cells))
        overlay |= {"marked": causes(after, found), "counted": within_reach}
        count = f"only {len(within_reach)}" if within_reach else "none"
        return overlay, f"leaves {lines} needing {needed}, with {count} in reach"
    # NO_WAY_BACK: the player must go beyond the line and return, but it has too few cells left.
    trip = round_trip(after, found)
    overlay |= {"marked": [found.beyond], "trip": trip}
    if line in board.lines_through(cell):
        return overlay, f"leaves {lines} at 0, so you cannot cross back"
    overlay["counted"] = [it for it in trip if line in board.lines_through(it)]
    return overlay, f"leaves {lines} at 1, too few to cross twice"


def round_trip(after: Position, found: Refutation) -> list[int]:
    """Return a short route from the player to the line beyond a NO_WAY_BACK's line, and back to it.

    It is only an example, found by breadth-first search. It is empty if the search finds none.
    """
    near, far = (after.board.lines[it] for it in (*found.lines, found.beyond))
    trips, tried = [[after.here]], set()
    # The list is a queue of routes. A step is tried at most once on the way out, and once on the
    # way back, which begins when the route has touched the far line.
    for trip in trips:
        is_returning = bool(to_bits(trip) & far)
        if is_returning and near >> trip[-1] & 1:
            return trip
        for cell in after.board.neighbours[trip[-1]]:
            step = trip[-1], cell, is_returning
            if after.fog >> cell & 1 and cell not in trip and step not in tried:
                tried.add(step)
                trips.append([*trip, cell])
    return []
