"""Builds an inscription's letters as prisms that stand on the base of a relief.

A *relief* is the knot as a raised ribbon for a 3D printer, and its *base* is the disc that it
stands on. The *inscription* is the user's text. A *ring* is one closed outline of a letter, and a
*facet* is one triangle of the mesh.

One triangle is left open in each letter's underside, and in the base below it. That makes them a
single surface, which printing software cannot mistake for separate objects.
"""

from collections.abc import Callable, Iterator, Sequence

from clew.drawing import lettering, paths, stl
from clew.drawing.shapes import Point
from clew.drawing.triangulation import double_area, triangulated


def raised_letters(
    letters: Sequence[lettering.Letter], place: Callable[[Point], Point], bottom: float, top: float
) -> tuple[list[stl.Facet], list[list[Point]]]:
    """Return the letters' facets, and the triangles that are left out of their undersides.

    The base must have the same triangular openings in its top. `place` converts a point from font
    units, in which y runs down, to the base, on which it runs up.
    """
    facets: list[stl.Facet] = []
    openings = []
    for rings in (part for letter in letters for part in parts_of(letter)):
        # Whole font units make the triangulation exact. The largest triangle comes first.
        by_size = sorted(triangulated(rings), key=lambda triangle: -double_area(*triangle))
        opening, *rest = ([place(corner) for corner in triangle] for triangle in by_size)
        openings.append(opening)
        facets += [stl.horizontal_facet(triangle, bottom) for triangle in rest]
        facets += [stl.horizontal_facet(reversed(triangle), top) for triangle in (opening, *rest)]
        for ring in rings:
            upper, lower = ([(*place(corner), z) for corner in ring] for z in (top, bottom))
            facets += stl.band(upper, lower)
    return facets, openings


def parts_of(letter: lettering.Letter) -> Iterator[list[list[Point]]]:
    """Yield each solid part of a letter, as its outline followed by its holes.

    Parts are built separately because they may overlap, as a cedilla does.
    """
    rings = [paths.points_of(outline) for outline in letter.outlines]
    holes = [ring for ring in rings if paths.area(ring) < 0]
    solids = [ring for ring in rings if ring not in holes]
    for ring in sorted(solids, key=paths.area):  # Inner parts first.
        own = [hole for hole in holes if paths.encloses(ring, hole[0])]
        holes = [hole for hole in holes if hole not in own]
        yield [ring, *own]
