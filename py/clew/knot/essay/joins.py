r"""The figure that shows how three knots join into one of the next degree.

Three small triangular knots touch at their corners, where they may be joined or left apart. This
module follows the ribbon to find the separate loops that result.

               /\
              / 0\             Small knot i is at corner i of the large triangle, and has its own
      join 1 *----* join 2     corners numbered in the same way. So corner j of knot i touches
            /\    /\           corner i of knot j, at the join that has the third number.
           / 2\  / 1\
          /____\*____\
             join 0

A *strand* is the third of a small knot's ribbon that runs between two of its corners. It is a list of
*bends*, which are its circular arcs.
"""

from collections.abc import Sequence
from typing import NamedTuple

from clew.drawing.shapes import Drawing
from clew.knot.essay.ribbons import PAPER_PEN, THREE_COLOURS, Ribbon, woven
from clew.knot.pictures.viewport import fitted
from clew.knot.ribbon.course import Bend, Course, are_touching, bends, course_through
from clew.knot.ribbon.crossings import passages_along
from clew.knot.ribbon.guide import CORNERS, guide, third_corner

DEGREE = 3
"""The degree of the knot that the three make when they are all joined."""


class Strand(NamedTuple):
    """The ribbon of one small knot, from its corner `start` to its corner `end`."""

    knot: int
    start: int
    end: int

    def bends(self) -> list[Bend]:
        return list(bends(guide(DEGREE).child(self.knot), self.start, self.end))


def loops(is_joined: Sequence[bool]) -> list[Course]:
    """Return the separate loops of ribbon, given which of the three joins are made."""
    found = []
    unused = [Strand(knot, (side + 1) % 3, (side + 2) % 3) for knot in CORNERS for side in CORNERS]
    while unused:
        loop = [unused[0]]
        while (following := next_strand(loop[-1], is_joined)) != loop[0]:
            loop.append(following)
        found.append(course_through([bend for strand in loop for bend in strand.bends()]))
        both_ways = loop + [Strand(knot, end, start) for knot, start, end in loop]
        unused = [strand for strand in unused if strand not in both_ways]
    return found


def next_strand(strand: Strand, is_joined: Sequence[bool]) -> Strand:
    """Return the strand that the ribbon follows after this one."""
    knot, start, end = strand
    is_outer_corner = end == knot
    if is_outer_corner or not is_joined[third_corner(knot, end)]:
        # The ribbon turns round, and leaves by the same knot's other strand at this corner.
        return Strand(knot, start=end, end=third_corner(start, end))
    # Two strands of the neighbouring knot start at this join. Take the one that it runs into.
    onward = [Strand(knot=end, start=knot, end=corner) for corner in CORNERS if corner != knot]
    return next(other for other in onward if are_touching(strand.bends()[-1], other.bends()[0]))


def figure(courses: Sequence[Course]) -> Drawing:
    """Draw each loop of ribbon in its own colour."""
    ribbons = []
    for number, course in enumerate(courses):
        arcs = [arc for _, arc in course]
        over_places = [passage.place for passage in passages_along(course) if passage.over]
        ribbons.append(Ribbon(arcs, over_places, border=PAPER_PEN, fill=THREE_COLOURS.pen(number)))
    return Drawing("Three knots, with each loop in a colour", fitted(DEGREE), [*woven(ribbons)])
