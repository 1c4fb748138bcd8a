"""The pictures that explain the knot."""

from dataclasses import replace
from math import dist

from clew.drawing.palette import BLUE, OCHRE, PAPER, THREAD
from clew.drawing.shapes import Drawing, Outline, Path, Shape, circle, polygon
from clew.knot.choices.colouring import Look
from clew.knot.pictures.in_sight import descend, fitted
from clew.knot.pictures.whole import Nest, drawing
from clew.knot.ribbon.borders import between, point
from clew.knot.ribbon.geometry import (
    CORNERS,
    RIBBON_WIDTH,
    Passage,
    arcs,
    corner_bearing,
    guide,
    passages,
    towards,
)
from clew.knot.ribbon.pieces import loops, twists

DEGREE = 2
"""Small enough to follow by eye."""
THEMED = Look(themed=True)
RIBBON = arcs(DEGREE)
LAP = list(passages(DEGREE))


def over_the_knot(title: str, shapes: list[Shape]) -> Drawing:
    return Drawing(title, fitted(DEGREE), [*drawing(DEGREE, THEMED).shapes, *shapes])


def construction(index: int, *, triangles: bool, centres: bool) -> Drawing:
    """One arc with its centre and radii, and if wanted the guide and all the centres."""
    whole, arc = guide(DEGREE), RIBBON[index]
    smallest = [it for it in descend(whole, whole.box, 0) if it.degree == 0]
    grid = [polygon([triangle.corner(i) for i in CORNERS]) for triangle in smallest]
    radii = Outline([arc.point(0), arc.centre, arc.point(1)])
    aids = []
    if triangles:
        aids.append(Path(grid, stroke=BLUE, width=0.8, role="rows-line"))
    if centres:
        aids.append(Path([circle(it.centre, 3) for it in RIBBON], fill=OCHRE, role="columns"))
    return over_the_knot(
        "The knot over its guide triangle",
        [
            *aids,
            Path([Outline([arc])], stroke=THREAD, width=5, role="thread-line"),
            Path([radii], stroke=THREAD, width=1.2, dashes=(3, 2), role="thread-line"),
            Path([circle(arc.centre, 3.5)], fill=THREAD, role="thread"),
        ],
    )


def assembly(degree: int, apart: float) -> Drawing:
    """Three knots of the degree below, drawn apart or joined. What changes as they join is red."""
    whole, nest = guide(degree), Nest(THEMED)
    room = whole.width / 8
    parts = [
        part._replace(centre=towards(part.centre, corner_bearing(i), apart * room))
        for i, part in enumerate(whole.parts)
    ]
    kept = [loops(part)[i] for i, part in enumerate(parts)]
    facing = [loop for part in parts for loop in loops(part) if loop not in kept]
    changing = nest.paths(nest.strokes(facing if apart else twists(whole), "bodies"))
    red = [replace(path, stroke=THREAD, role="thread-line") for path in changing]
    title = f"Three knots of degree {degree - 1} become one of degree {degree}"
    return Drawing(title, fitted(degree).grown(0.8 * room), [*nest.shapes(parts, kept), *red])


def passed(place: float) -> list[Passage]:
    return [passage for passage in LAP if passage.place <= place]


def journey(place: float) -> Drawing:
    """A bead at this place along the ribbon, and the thread that it has left behind."""

    def hidden(at: float) -> bool:
        beneath = (p for p in LAP if not p.over and abs(p.place - at) < 0.5)
        return any(dist(point(RIBBON, at), p.at) < 0.7 * RIBBON_WIDTH for p in beneath)

    stops = [0.0]
    for passage in LAP:
        if not passage.over:
            arc = RIBBON[int(passage.place)]
            gap = 36 * RIBBON_WIDTH / (arc.radius * abs(arc.sweep))
            stops += [max(0, passage.place - gap), passage.place + gap]
    spans = zip(stops[::2], [*stops[1::2], len(RIBBON)], strict=True)
    thread = [Outline(between(RIBBON, a, min(b, place))) for a, b in spans if a < min(b, place)]
    bead = [circle(point(RIBBON, place), 6)]
    shapes: list[Shape] = [Path(thread, stroke=THREAD, width=2.5, role="thread-line")]
    if hidden(place):
        shapes.append(Path(bead, stroke=THREAD, width=1.2, dashes=(2, 1.8), role="thread-line"))
    else:
        shapes.append(Path(bead, fill=THREAD, stroke=PAPER, role="thread paper-line"))
    return over_the_knot("A bead that travels the ribbon", shapes)
