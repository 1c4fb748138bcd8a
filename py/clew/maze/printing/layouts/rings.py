"""The layout of a circular maze: rings of cells around a goal in the centre.

A `Layout` is the cells of a printed maze as polygons, before any passages are carved.

A ring has twice the cells of the one inside it whenever they would otherwise be too wide.
"""

from math import ceil, cos, sin, tau

from clew.drawing.shapes import Point
from clew.maze.printing.layouts.geometry import Side
from clew.maze.printing.layouts.layout import Layout, tiles_of

RADIUS = 2000
"""The maze's radius. It is large, so that rounding points to integers cannot be seen."""
WIDEST = 1.45
"""The greatest ratio of a cell's inner side to its depth."""
LONGEST_CHORD = tau / 96
"""The largest angle, in radians, that one straight segment of an arc may span."""


def rings(size: int) -> Layout:
    """Return a layout about `size` cells across. Cell 0 is the goal, which has room for a picture."""
    # `depth` is the thickness of a ring, `hub` the goal's radius in rings, `count` the number of
    # rings around it, and `cells_in` the number of cells in each, from the inside out.
    hub = max(1, round(size / 12))
    count = max(2, round(size / 2) - hub)
    depth = RADIUS / (hub + count)
    cells_in = [6 * hub]
    for ring in range(1, count):
        is_wide = tau * (hub + ring) / cells_in[-1] > WIDEST
        cells_in.append(2 * cells_in[-1] if is_wide else cells_in[-1])

    def arcs(circle: int, first: int, last: int) -> list[Side]:
        """Return some consecutive sides on one circle, clockwise. Circle 0 surrounds the goal."""
        return [arc((hub + circle) * depth, it, cuts(circle)) for it in range(first, last)]

    def cuts(circle: int) -> int:
        """Return the number of sides on a circle, which is the number of cells just outside it."""
        return cells_in[min(circle, count - 1)]

    shapes: list[tuple[Point, list[Side]]] = [((0, 0), arcs(0, 0, cuts(0)))]
    for ring, cells in enumerate(cells_in):
        # A cell has one inner arc, two straight spokes, and two outer arcs if the next ring doubles
        # (or else one). Its sides all run clockwise, so the inner arc is reversed.
        split = cuts(ring + 1) // cells
        for at in range(cells):
            [inner], outer = arcs(ring, at, at + 1), arcs(ring + 1, split * at, split * (at + 1))
            spokes = (inner[0], outer[0][0]), (outer[-1][-1], inner[-1])
            centre = point((hub + ring + 0.5) * depth, (at + 0.5) / cells)
            shapes.append((centre, [*outer, *spokes, inner[::-1]]))
    tiles = tiles_of(shapes)
    # The maze may start in the outermost ring, on either side of the top.
    rim = range(len(tiles) - cells_in[-1], len(tiles))
    near_top = max(1, len(rim) // 16)
    starts = {it: tiles[it].border[0] for it in (*rim[:near_top], *rim[-near_top:])}
    return Layout(tiles, depth, starts, {0: None})


def arc(radius: float, at: int, cuts: int) -> Side:
    """Return side number `at` of a circle that is cut into `cuts` equal sides."""
    chords = ceil(tau / cuts / LONGEST_CHORD)
    return tuple(point(radius, (at + it / chords) / cuts) for it in range(chords + 1))


def point(radius: float, turns: float) -> Point:
    """Return the point this many turns clockwise from the top.

    It is rounded twice, since sines differ between machines in their last digit.
    """
    angle = tau * (turns % 1)
    return round(round(radius * sin(angle), 6)), round(round(-radius * cos(angle), 6))
