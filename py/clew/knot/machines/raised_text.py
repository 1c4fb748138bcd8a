"""Builds an inscription's letters as prisms that stand on the base of a relief.

A *relief* is the knot as a raised ribbon for a 3D printer, and its *base* is the disc that it
stands on. The *inscription* is the user's text. A *ring* is one closed outline of a letter, and a
*facet* is one triangle of the mesh.

One triangle is left open in each letter's underside, and in the base below it. That makes them a
single surface, which a slicer cannot mistake for separate objects.
"""

from collections.abc import Callable, Iterator, Sequence

from clew.drawing.lettering import Letter
from clew.drawing.paths import area, encloses, points_of
from clew.drawing.shapes import Point
from clew.drawing.stl import Facet, band, level
from clew.drawing.triangulation import triangulated, turn


def raised_letters(
    letters: Sequence[Letter], place: Callable[[Point], Point], bottom: float, top: float
) -> tuple[list[Facet], list[list[Point]]]:
    """Return the letters' facets, and the triangles that are left out of their undersides.

    The base must have the same triangular openings in its top. `place` converts a point from font
    units, in which y runs down, to the base, on which it runs up.
    """
    facets: list[Facet] = []
    openings = []
    for rings in (part for letter in letters for part in parts_of(letter)):
        # Whole font units make the triangulation exact. The largest triangle comes first.
        by_size = sorted(triangulated(rings), key=lambda it: -turn(*it))
        opening, *rest = ([place(corner) for corner in triangle] for triangle in by_size)
        openings.append(opening)
        facets += [level(triangle, bottom) for triangle in rest]
        facets += [level(reversed(triangle), top) for triangle in (opening, *rest)]
        for ring in rings:
            upper, lower = ([(*place(corner), z) for corner in ring] for z in (top, bottom))
            facets += band(upper, lower)
    return facets, openings


def parts_of(letter: Letter) -> Iterator[list[list[Point]]]:
    """Yield each solid part of a letter, as its outline followed by its holes.

    Parts are built separately because they may overlap, as a cedilla does.
    """
    rings = [points_of(outline) for outline in letter.outlines]
    holes = [ring for ring in rings if area(ring) < 0]
    for ring in sorted((it for it in rings if it not in holes), key=area):  # Inner parts first.
        own = [hole for hole in holes if encloses(ring, hole[0])]
        holes = [hole for hole in holes if hole not in own]
        yield [ring, *own]
