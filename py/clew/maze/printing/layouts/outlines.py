"""Layouts whose outer wall is a familiar shape, such as a heart or a cat.

`SHAPES` lists the shapes. `shaped` scales one until it holds about the wanted number of cells of a
*lattice*, which is a grid of squares or hexagons.
"""

from itertools import product
from math import sqrt
from typing import NamedTuple

from clew.drawing.paths import area, bounding_box, parse_path, points_of, transformed
from clew.maze.printing.layouts import filling, geometry, lattices, layout, regions

WIDE_ENOUGH, ENOUGH_CELLS = 0.9 * regions.NARROWEST, 0.94
"""What a layout should have: a width of passage, and a share of the cells that were asked for."""
LOST_AT_EDGE = 0.6
"""About this many rows and columns of lattice points are too near the outline to become cells."""


class MazeShape(NamedTuple):
    """A shape to fill. Its lines are SVG paths about 100 high, where `O x y rx ry` adds an ellipse."""

    title: str
    outline: str
    details: str = ""
    """Lines outside the outline, such as whiskers."""
    holes: str = ""
    """Features such as eyes, which the maze goes around."""
    in_holes: str = ""
    """Lines inside the holes, such as pupils."""


# fmt: off
SHAPES = {
    "heart": MazeShape("Heart",
        "M0 94 C-30 74 -50 54 -50 30 C-50 12 -37 2 -23 2 C-12 2 -4 8 0 17 C4 8 12 2 23 2 "
        "C37 2 50 12 50 30 C50 54 30 74 0 94 Z"),
    "star": MazeShape("Star",
        "M0 1 L17 29 L50 37 L28 62 L31 95 L0 82 L-31 95 L-28 62 L-50 37 L-17 29 Z"),
    "cat": MazeShape("Cat",
        "M-42 2 L-17 19 Q0 15 17 19 L42 2 Q48 22 44 40 C57 74 32 94 0 94 C-32 94 -57 74 -44 40 "
        "Q-48 22 -42 2 Z",
        "M-48 58 L-58 55 M-47 65 L-58 66 M-43 73 L-54 78 M48 58 L58 55 M47 65 L58 66 M43 73 L54 78",
        "O-18 46 6 7 O18 46 6 7 M-6 64 H6 L0 71 Z", "O-18 46 1.5 4 O18 46 1.5 4"),
    "fish": MazeShape("Fish",
        "M-52 40 C-44 20 -28 11 -14 10 Q-2 -3 14 1 L11 14 Q22 20 29 30 L52 10 Q44 40 52 70 L29 50 "
        "Q22 60 11 66 L14 78 Q0 80 -12 70 C-28 69 -44 60 -52 40 Z",
        "O-52 22 2 2 O-49 12 3 3", "O-28 35 4.5 4.5", "O-28 35 1.5 1.5"),
    "rocket": MazeShape("Rocket",
        "M0 0 C20 14 28 34 26 60 L42 76 V96 L22 85 H15 Q13 97 0 106 Q-13 97 -15 85 H-22 L-42 96 "
        "V76 L-26 60 C-28 34 -20 14 0 0 Z",
        "", "O0 40 7 7", "O0 40 4.5 4.5"),
    "tree": MazeShape("Tree",
        "M0 0 L30 31 H20 L42 57 H31 L52 85 H12 V100 H-12 V85 H-52 L-31 57 H-42 L-20 31 H-30 Z"),
    "house": MazeShape("House",
        "M0 0 L20 16 V5 H34 V27 L52 42 H42 V96 H-42 V42 H-52 Z",
        "", "M-9 34 H9 V52 H-9 Z", "M0 34 V52 M-9 43 H9"),
    "butterfly": MazeShape("Butterfly",
        "M0 26 C-10 6 -42 -2 -48 12 C-53 28 -46 44 -32 51 C-47 61 -44 85 -28 89 C-14 92 -4 82 0 74 "
        "C4 82 14 92 28 89 C44 85 47 61 32 51 C46 44 53 28 48 12 C42 -2 10 6 0 26 Z",
        "M0 25 Q-2 8 -9 2 M0 25 Q2 8 9 2 O-10 1 1.5 1.5 O10 1 1.5 1.5"),
}
# fmt: on


def shaped(shape: MazeShape, lattice: lattices.Lattice, cells: float) -> layout.Layout:
    """Return the shape's layout with about this many cells."""
    rings = [points_of(line) for line in parse_path(shape.outline + shape.holes)]
    outlines = [geometry.oriented(ring, clockwise=ring is rings[0]) for ring in rings]
    details = parse_path(shape.details + shape.in_holes)
    shape_area = sum(area(points_of(line)) for line in outlines)
    cell_area = lattice.pitch * lattice.row_step
    scale = round((sqrt(cells) + LOST_AT_EDGE) * sqrt(cell_area / shape_area), 3)

    # Try a few positions on the grid, until one is good enough. Moving sideways by half a
    # cell keeps a symmetrical shape's cells symmetrical.
    tried = []
    for across, down in product((0, 1 / 2), (0, 1 / 3, 2 / 3)):
        offset = across * lattice.pitch, down * lattice.row_step
        placed = transformed(outlines, scale, offset)
        box = bounding_box(placed)  # The start and the end may be anywhere in it.
        filled = filling.filled(placed, lattice, transformed(details, scale, offset), box, box)
        if filled.narrowest > WIDE_ENOUGH and len(filled.tiles) >= ENOUGH_CELLS * cells:
            return filled
        tried.append(filled)
    return max(tried, key=lambda filled: (filled.narrowest > WIDE_ENOUGH, len(filled.tiles)))
