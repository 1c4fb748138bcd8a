"""The mathematics of the figure that shows how three knots join into one of the next degree.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. Three knots stand in a triangle, and each two of them share a corner, where they may be
joined or left apart. This module follows the ribbon to find the separate loops that result.

Corners and sides are numbered 0 to 2, with side i opposite corner i, so `3 - a - b` is the corner
that is neither a nor b. Small knot i is at corner i. A *strand* is the third of a small knot's
ribbon that runs between two of its corners, and a *bend* is one arc of it.
"""

from collections.abc import Iterator, Sequence
from math import dist

from clew.drawing.shapes import Arc
from clew.knot.ribbon.geometry import CORNERS, RADIUS, Bend, bends, corner_arc, guide, unit_arc

Strand = tuple[int, int, int]
"""One strand of one small knot: the knot's number, and the corners where it starts and ends."""
Course = list[tuple[int, Bend, Arc]]
"""A closed loop of arcs, in the form that `geometry.course` yields."""


def loops(degree: int, joined: Sequence[bool]) -> list[Course]:
    """Return the separate loops of ribbon. `joined[i]` is for the join in the middle of side i."""
    parts, found = guide(degree).parts, []

    def along(strand: Strand) -> list[Bend]:
        part, start, end = strand
        return list(bends(parts[part], start, end))

    def after(strand: Strand) -> Strand:
        """Return the strand that the ribbon follows next: in the same knot, or across a join."""
        part, start, corner = strand
        # This strand ends at `corner` of knot `part`. That is an outer corner if the two numbers
        # are equal. Otherwise it touches corner `part` of knot `corner`, at join 3 - part - corner.
        # With no join, the ribbon turns round and takes the same knot's other strand there.
        if corner == part or not joined[3 - part - corner]:
            return part, corner, 3 - start - corner
        # Across a join, two strands start at the shared corner. Take the one that it runs into.
        onward = ((corner, part, end) for end in CORNERS if end != part)
        return next(it for it in onward if are_touching(along(strand)[-1], along(it)[0]))

    # Start with all nine strands. Follow one until the ribbon closes, and cross off each strand
    # that was used, in whichever direction. Repeat with those that are left.
    waiting = [(part, (side + 1) % 3, (side + 2) % 3) for part in CORNERS for side in CORNERS]
    while waiting:
        strands = [waiting[0]]
        while (onward := after(strands[-1])) != strands[0]:
            strands.append(onward)
        followed = {(part, frozenset(ends)) for part, *ends in strands}
        waiting = [it for it in waiting if (it[0], frozenset(it[1:])) not in followed]
        found.append(list(course_round([bend for it in strands for bend in along(it)])))
    return found


def are_touching(bend: Bend, other: Bend) -> bool:
    """Whether two bends' circles touch, so that the ribbon can pass from one to the other."""
    return abs(dist(bend.centre, other.centre) - 2 * RADIUS) < 1e-6


def course_round(loop: list[Bend]) -> Iterator[tuple[int, Bend, Arc]]:
    """Yield the arcs of a loop of bends, with a corner arc wherever two bends do not touch."""
    for at, bend in enumerate(loop):
        following = loop[(at + 1) % len(loop)]
        yield 0, bend, unit_arc(loop[at - 1].centre, bend, following.centre)
        if not are_touching(bend, following):
            yield 0, bend, corner_arc(bend, following.centre)
