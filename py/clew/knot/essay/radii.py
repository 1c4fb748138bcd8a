"""The figure that shows why the knot's arcs have their radius, by drawing them with another.

The knot's ribbon is a closed chain of circular arcs. Consecutive arcs have centres 2 × `RADIUS` apart,
so their circles just touch, and the ribbon runs smoothly from one to the next. At any other radius
their ends miss, and red marks the gaps.

A `role` is an SVG class, by which the page recolours a shape for its theme. "rows" is its blue.
"""

from dataclasses import replace

from clew.drawing.palette import BLUE, INK, THREAD
from clew.drawing.shapes import Drawing, Outline, Path, circle, polygon
from clew.knot.essay.weaving import DEGREE, RIBBON
from clew.knot.pictures.viewport import fitted
from clew.knot.ribbon import course, guide

SHIFT_DOWN = 28
"""How far the view is moved down, in pixels, to make room for the two whole circles."""


def figure(radius: float) -> Drawing:
    """Draw the smallest knot with arcs of this radius. Each keeps its centre and its angles."""
    arcs = [replace(arc, radius=arc.radius + radius - course.RADIUS) for arc in RIBBON]
    # The pairs of consecutive arcs, leaving out the small arcs at the three outer corners.
    is_bend = [arc.radius != course.CORNER_RADIUS for arc in RIBBON]
    pairs = [(arcs[i - 1], arcs[i]) for i in range(len(arcs)) if is_bend[i - 1] and is_bend[i]]
    gaps = [Outline([first.point(1), second.point(0)]) for first, second in pairs]
    # As an example, the lowest pair is drawn as whole circles, with a line between their centres.
    lowest = max(pairs, key=lambda pair: sum(arc.centre[1] for arc in pair))
    centres = [arc.centre for arc in lowest]
    example = [*(circle(centre, radius) for centre in centres), Outline(centres)]
    shapes = [
        Path(background_triangles(), stroke=INK, width=0.6, opacity=0.35, role="ink-line guide"),
        Path(example, stroke=BLUE, width=0.8, dashes=(3, 2), role="rows-line"),
        Path([circle(centre, 2.5) for centre in centres], fill=BLUE, role="rows"),
        Path([Outline([arc]) for arc in arcs], stroke=INK, width=2.5, role="ink-line"),
        Path(gaps if radius != course.RADIUS else [], stroke=THREAD, width=4, role="thread-line"),
    ]
    box = fitted(DEGREE)
    return Drawing("The knot's arcs over its guide", box._replace(top=box.top + SHIFT_DOWN), shapes)


def background_triangles() -> list[Outline]:
    """Return the nine smallest triangles of the Sierpiński triangle that the ribbon follows."""
    smallest = [inner for child in guide.guide(DEGREE).children for inner in child.children]
    return [polygon([triangle.corner(i) for i in guide.CORNERS]) for triangle in smallest]
