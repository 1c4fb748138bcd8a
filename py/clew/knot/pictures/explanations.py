"""Draws the figures that explain the knot, on the knot page.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided, and the *guide* is the plain triangle that the ribbon follows. The one ribbon visits the
guide's three corners in turn, and each third of it, from one corner to the next, is a *strand*.

Each function from `three_strands` onwards returns one figure. Most show the knot of `DEGREE` 2:
- `RIBBON` is its middle line, as a closed list of circular arcs. A *place* is a position along it,
  counted in arcs, so 2.5 is halfway along the third. `between` gives the part between two places.
- `LAP` lists its *passages* in the order of travel. A passage is one trip through a crossing, with
  its point (`at`), its `place`, and whether it goes `over`. Each crossing has two.

`fitted` gives a square around a knot, and a shape's `role` is its SVG class. Angles are in degrees,
and y runs down. The figures' captions are in `bridge/calls/knot_essay.py`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist, radians

from clew.drawing.palette import BLUE, GREEN, INK, OCHRE, PAPER, THREAD
from clew.drawing.shapes import Arc, Drawing, Label, Outline, Path, Shape, circle, polygon
from clew.knot.design import Look
from clew.knot.pictures.viewport import descend, fitted, view
from clew.knot.pictures.whole import Painter
from clew.knot.ribbon import joins, pascal
from clew.knot.ribbon.borders import between, point
from clew.knot.ribbon.geometry import (
    BORDER_WIDTH,
    CORNER_RADIUS,
    CORNERS,
    RADIUS,
    RIBBON_WIDTH,
    bearing,
    guide,
    passages_along,
    towards,
)
from clew.knot.ribbon.pieces import Piece
from clew.knot.ribbon.weaving import DEGREE, LAP, RIBBON, overs, repeats

Colour = tuple[str, str]
"""A colour, and the SVG class by which the page recolours it for its theme."""
PLAIN: Colour = PAPER, "paper-line"
LOOP_COLOURS: list[Colour] = [(THREAD, "strand-1"), (BLUE, "strand-2"), (GREEN, "strand-3")]
BRIDGE = 0.85 * RIBBON_WIDTH
"""How far each way from a crossing the upper ribbon is redrawn, to cover the lower one."""
STRANDS = Look(strands=(THREAD, BLUE, GREEN), themed=True, ribbon=1.5, weight=1.5)
PASCAL_DEGREE = 5
"""The degree of the knot that is built from Pascal's triangle. It takes eight rows."""


def ribbon(
    outlines: Sequence[Outline], colour: Colour, fill: Sequence[Outline] = ()
) -> list[Shape]:
    """Return a ribbon as a wide stroke for its borders, under a narrower one for its middle."""
    border, role = (INK, "ink-line") if colour == PLAIN else PLAIN
    middle = RIBBON_WIDTH - 2 * BORDER_WIDTH
    return [
        Path(outlines, stroke=border, width=RIBBON_WIDTH, role=role),
        Path(fill or outlines, stroke=colour[0], width=middle, role=colour[1]),
    ]


def stretch(loop: list[Arc], place: float, reach: float) -> Outline:
    """Return the part of a loop within `reach` pixels of a place on it."""
    arc = loop[int(place)]
    share = reach / (arc.radius * radians(abs(arc.sweep)))
    return Outline(between(loop, place - share, place + share))


def woven(loops: Sequence[tuple[list[Arc], list[float], Colour]]) -> Iterator[Shape]:
    """Draw loops of ribbon, each given with the places where it goes over and its colour.

    Every loop is drawn whole, and then again at those places, with a longer fill to hide the seams.
    """
    for loop, _, colour in loops:
        yield from ribbon([Outline(loop, closed=True)], colour)
    for loop, places, colour in loops:
        borders = [stretch(loop, place, BRIDGE) for place in places]
        fill = [stretch(loop, place, BRIDGE + 1) for place in places]
        yield from ribbon(borders, colour, fill)


def knot_with(is_over: Sequence[bool]) -> Iterator[Shape]:
    """Draw the smallest knot, given whether each passage goes over."""
    places = [it.place for it, over in zip(LAP, is_over, strict=True) if over]
    return woven([(RIBBON, places, PLAIN)])


def three_strands(degree: int) -> Drawing:
    """Draw a small picture of a knot, with each strand in its own colour."""
    return view(degree, STRANDS, fitted(degree), scale=1)


def from_pascal(rows: int, turns: int) -> Drawing:
    """Draw one stage of building the knot from the first `rows` rows of Pascal's triangle.

    The knot can be assembled from copies of two pieces: a *twist*, the weave where two sub-triangles
    touch, and a *loop*, the turn at an outer corner. Pascal's triangle modulo 2 says where the
    horizontal twists go, and rotating those by 120° and 240° gives all the others.

    With `turns` 0, the horizontal twists are drawn with the triangle's 0s and 1s. With 1 or 2, that
    many rotated copies are added, each in its own colour, and the digits are left out.
    """
    whole, digits = guide(PASCAL_DEGREE), list(pascal.digits(PASCAL_DEGREE, rows))
    pieces = []
    for turn in range(turns + 1):
        # The unrotated copy: the horizontal twists and, once turning has begun, the top loop. A
        # piece has three strand colours, and here all three are this copy's colour.
        level = [Piece("twist", it.at, 0, (turn, turn, turn)) for it in digits if it.has_twist]
        loop = [level[0]._replace(kind="loop", at=whole.corner(0))] if turns else []
        # Rotate the copy about the guide's centre.
        for kind, at, _, colours in level + loop:
            angle = bearing(whole.centre, at) + 120 * turn
            turned = towards(whole.centre, angle, dist(whole.centre, at))
            pieces.append(Piece(kind, turned, 120 * turn, colours))
    # Write each entry of Pascal's triangle 125 pixels above its position, 96 pixels in size.
    entries = [it for it in digits if it.is_entry and not turns]
    labels = [Label(str(it.value), towards(it.at, -90, 125), 96, INK, "ink") for it in entries]
    shapes = [*Painter(STRANDS).shapes([], pieces), *labels]
    return Drawing("Twists placed by Pascal's triangle", whole.box.grown(40), shapes)


def with_radius(radius: float) -> Drawing:
    """Show why the arcs must have the radius that they do, by drawing them with another.

    Consecutive arcs have centres 2 × `RADIUS` apart, so their circles just touch and the ribbon
    runs smoothly from one to the next. At any other radius their ends miss, and red marks the gaps.
    """
    whole = guide(DEGREE)
    # The background is the guide's smallest triangles, found by subdividing down to degree 0.
    smallest = [it for it in descend(whole, whole.box, 0) if it.degree == 0]
    grid = [polygon([triangle.corner(i) for i in CORNERS]) for triangle in smallest]
    # Every arc keeps its centre and its angles, and grows or shrinks by the same amount.
    arcs = [replace(it, radius=it.radius + radius - RADIUS) for it in RIBBON]
    # The pairs of consecutive arcs, leaving out the small arcs at the three outer corners.
    meeting = [
        (arcs[at - 1], arcs[at])
        for at in range(len(arcs))
        if CORNER_RADIUS not in (RIBBON[at - 1].radius, RIBBON[at].radius)
    ]
    gaps = [Outline([first.point(1), second.point(0)]) for first, second in meeting]
    # As an example, the lowest pair is drawn as whole circles, with a line between their centres.
    pair = max(meeting, key=lambda it: it[0].centre[1] + it[1].centre[1])
    aids = [*(circle(it.centre, radius) for it in pair), Outline([it.centre for it in pair])]
    shapes: list[Shape] = [
        Path(grid, stroke=INK, width=0.6, opacity=0.35, role="ink-line guide"),
        Path(aids, stroke=BLUE, width=0.8, dashes=(3, 2), role="rows-line"),
        Path([circle(it.centre, 2.5) for it in pair], fill=BLUE, role="rows"),
        Path([Outline([it]) for it in arcs], stroke=INK, width=2.5, role="ink-line"),
        Path(gaps if radius != RADIUS else [], stroke=THREAD, width=4, role="thread-line"),
    ]
    box = fitted(DEGREE)
    return Drawing("The knot's arcs over its guide", box._replace(top=box.top + 28), shapes)


def joined_knots(loops: list[joins.Course]) -> Drawing:
    """Draw three partly joined knots, with each separate loop of ribbon in its own colour.

    A `Course` is one closed loop, as a list of tuples that each end with one of its arcs.
    """
    drawn = [
        ([arc for *_, arc in loop], [it.place for it in passages_along(loop) if it.over], colour)
        for loop, colour in zip(loops, LOOP_COLOURS, strict=False)
    ]
    return Drawing("Three knots, with each loop in a colour", fitted(DEGREE + 1), [*woven(drawn)])


def journey(place: float) -> Drawing:
    """Draw an arrow at this place on the ribbon, among regions shaded like a chessboard."""
    # The arrow is drawn hollow while it is beneath another part of the ribbon.
    unders = [it.at for it in LAP if not it.over and abs(it.place - place) < 0.5]
    is_hidden = any(dist(point(RIBBON, place), under) < BRIDGE for under in unders)
    # Points are complex numbers here, so multiplying by `ahead` turns the arrowhead to face that
    # way.
    tip, tail = (complex(*point(RIBBON, place + by)) for by in (0.01, -0.01))
    ahead = (tip - tail) / abs(tip - tail)
    corners = (tip + ahead * it for it in (9, -5 + 6j, -2, -5 - 6j))
    bead = [polygon([(it.real, it.imag) for it in corners])]
    shapes: list[Shape] = [
        Path([Outline(RIBBON, closed=True)], fill=OCHRE, opacity=0.45, role="columns chequered"),
        *knot_with([it.over for it in LAP]),
        Path(bead, stroke=THREAD, width=1.2, role="thread-line")
        if is_hidden
        else Path(bead, fill=THREAD, role="thread"),
    ]
    return Drawing("An arrow that travels the ribbon", fitted(DEGREE), shapes)


def weave(turned: Sequence[bool]) -> Drawing:
    """Draw the knot with some crossings flipped. Red marks where it goes over or under twice."""
    is_over, faults = overs(turned), []
    # `repeats` gives each passage that goes the same way as the one before it. Mark the middle 40%
    # of the ribbon between the two, which keeps the mark clear of both crossings.
    for at in repeats(is_over):
        start, end = LAP[at - 1].place, LAP[at].place
        end += len(RIBBON) if end < start else 0
        clear = (end - start) * 0.3
        faults.append(Outline(between(RIBBON, start + clear, end - clear)))
    red = Path(faults, stroke=THREAD, width=4, rounded=True, role="thread-line")
    return Drawing("A knot to weave", fitted(DEGREE), [*knot_with(is_over), red])
