"""Fills a shape or a name with the cells of a maze, so that its true outline is the outer wall.

1. `pieces.py` cuts the shape along a grid of squares or hexagons.
2. `cells.py` groups the pieces into cells. Each cell is known by the grid point that it grew from,
   its *site*, and its shape is a `Region`.
3. `doors.py` chooses the gaps in the outer wall where the maze may start and end.
4. The cells are numbered, and become the tiles of a `Layout`.
"""

from collections.abc import Iterator

from clew.drawing.paths import transformed
from clew.drawing.shapes import Box, Outline
from clew.maze.printing.layouts import cells, doors, geometry, pieces, silhouette
from clew.maze.printing.layouts.lattices import Lattice
from clew.maze.printing.layouts.layout import Layout, Tile
from clew.maze.printing.layouts.regions import Region, Site

NUDGE = 0.013_719, -0.007_331
"""A shape is moved by this much, so that none of its corners is exactly on a line of the grid.

It moves up, because letters stand on such a line. If they dipped below it, a cell in a tail (as in
Ą) would get a hair-thin strip of the foot, and its gate would seem wider than the way really is.
"""


def filled(
    outlines: list[Outline], lattice: Lattice, details: list[Outline], start_in: Box, end_in: Box
) -> Layout:
    """Return the layout of a shape, whose outline runs clockwise and whose holes do not.

    `details` are lines outside it, such as whiskers. The two boxes limit where its doors may be.
    """
    shape = silhouette.Silhouette(transformed(outlines, 1, NUDGE))
    regions = cells.regions_of([*pieces.pieces_of(shape, lattice)])

    # The starts are far from the bottom right corner, and the ends are far from the starts.
    starts = doors.cut_doors(regions, [max(regions, key=sum)], start_in, doors.UP, details)
    ends = doors.cut_doors(regions, [*starts], end_in, doors.DOWN, details)

    numbers = {site: number for number, site in enumerate(regions)}

    def numbered(sides: dict[Site, geometry.Side]) -> dict[int, geometry.Side]:
        return {numbers[site]: side for site, side in sides.items()}

    tiles = [Tile(site, numbered(region.gates), region.border) for site, region in regions.items()]
    walls = [*fixed_walls(regions)]
    neck = min(region.neck for region in regions.values())
    return Layout(tiles, lattice.pitch, numbered(starts), numbered(ends), walls, details, neck)


def fixed_walls(regions: dict[Site, Region]) -> Iterator[geometry.Side]:
    """Yield each side that two cells share and that no passage may open, once."""
    for site, region in regions.items():
        shared = (side for side, beyond in region.boundary.items() if beyond and site < beyond)
        yield from (side for side in shared if side not in region.gates.values())
