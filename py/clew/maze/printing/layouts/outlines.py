"""Layouts that fill a familiar shape, such as a heart or a cat, with cells.

The true shape is shaded behind the cells, so that it can be recognised even with few of them.
"""

from dataclasses import replace
from itertools import count
from math import ceil, floor, sqrt
from typing import NamedTuple

from clew.drawing.paths import bounding_box, parse_path, spans, transformed
from clew.drawing.shapes import Outline
from clew.maze.grid import Cell
from clew.maze.printing.layouts.lattices import Lattice
from clew.maze.printing.layouts.layout import Backdrop, Layout, joined, pieces

INSIDE = 0.36
"""A cell is used if the shape reaches this fraction of its width each way from its centre."""


class MazeShape(NamedTuple):
    """A shape to fill. Its lines are path text for `parse_path`, about 100 units high."""

    title: str
    smallest: int
    """The smallest maze size at which the shape can be recognised."""
    silhouette: str
    features: str = ""
    """Details such as eyes. Cells keep clear of the closed ones."""
    features_from: int = 0
    """The fewest cells at which the features leave enough room for a maze."""


# fmt: off
SHAPES = {
    "heart": MazeShape("Heart", 4,
        "M0 94 C-30 74 -50 54 -50 30 C-50 12 -37 2 -23 2 C-12 2 -4 8 0 17 C4 8 12 2 23 2 "
        "C37 2 50 12 50 30 C50 54 30 74 0 94 Z"),
    "star": MazeShape("Star", 4,
        "M0 1 L17 29 L50 37 L28 62 L31 95 L0 82 L-31 95 L-28 62 L-50 37 L-17 29 Z"),
    "cat": MazeShape("Cat", 7,
        "M-42 2 L-17 19 Q0 15 17 19 L42 2 Q48 22 44 40 C57 74 32 94 0 94 C-32 94 -57 74 -44 40 "
        "Q-48 22 -42 2 Z",
        "O-18 48 6 7 O-18 48 1.5 4 O18 48 6 7 O18 48 1.5 4 M-6 64 H6 L0 71 Z "
        "M-48 62 L-60 58 M-47 69 L-60 70 M-43 76 L-55 82 M48 62 L60 58 M47 69 L60 70 M43 76 L55 82"),
    "fish": MazeShape("Fish", 7,
        "M-52 40 C-44 20 -28 11 -14 10 Q-2 -3 14 1 L11 14 Q22 20 29 30 L52 10 Q44 40 52 70 L29 50 "
        "Q22 60 11 66 L14 78 Q0 80 -12 70 C-28 69 -44 60 -52 40 Z",
        "O-33 33 4.5 4.5 O-33 33 1.5 1.5 O-57 24 2.5 2.5 O-53 13 3.5 3.5"),
    "rocket": MazeShape("Rocket", 7,
        "M0 0 C20 14 28 34 26 60 L42 76 V96 L22 85 H15 Q13 97 0 106 Q-13 97 -15 85 H-22 L-42 96 "
        "V76 L-26 60 C-28 34 -20 14 0 0 Z",
        "O0 36 7 7 O0 36 4.5 4.5", 50),
    "tree": MazeShape("Tree", 7,
        "M0 0 L30 31 H20 L42 57 H31 L52 85 H12 V100 H-12 V85 H-52 L-31 57 H-42 L-20 31 H-30 Z"),
    "house": MazeShape("House", 4,
        "M0 0 L20 16 V5 H34 V27 L52 42 H42 V96 H-42 V42 H-52 Z",
        "M-9 34 H9 V52 H-9 Z M0 34 V52 M-9 43 H9", 30),
    "butterfly": MazeShape("Butterfly", 7,
        "M0 26 C-10 6 -42 -2 -48 12 C-53 28 -46 44 -32 51 C-47 61 -44 85 -28 89 C-14 92 -4 82 0 74 "
        "C4 82 14 92 28 89 C44 85 47 61 32 51 C46 44 53 28 48 12 C42 -2 10 6 0 26 Z",
        "M0 25 Q-2 8 -9 2 M0 25 Q2 8 9 2 O-10 1 1.5 1.5 O10 1 1.5 1.5"),
}
# fmt: on


def filled(shape: MazeShape, lattice: Lattice, least: int) -> Layout:
    """Return the shape's layout at the smallest scale that holds `least` connected cells."""
    silhouette = parse_path(shape.silhouette)
    features = parse_path(shape.features) if least >= shape.features_from else []
    area = sum(right - left for y in range(110) for left, right in spans(silhouette, y + 0.5))
    guess = sqrt(least * lattice.pitch * lattice.row_step / area)
    for step in count():
        scale = guess * (1 + (1 + step) / sqrt(least) / 2)
        pale, drawn = transformed(silhouette, scale), transformed(features, scale)
        cells = within(pale, [it for it in drawn if it.closed], lattice)
        if len(cells) < least:
            continue
        layout = lattice.layout(cells)
        largest = max(pieces(layout.neighbours), key=len)
        if len(largest) >= least:
            break
    if len(largest) < len(cells):
        layout = lattice.layout([cells[it] for it in sorted(largest)])
    return replace(layout, backdrop=Backdrop(pale, joined(layout.border), drawn))


def within(silhouette: list[Outline], holes: list[Outline], lattice: Lattice) -> list[Cell]:
    """Return the cells that are inside the silhouette and clear of the holes."""
    box, reach, pitch = bounding_box(silhouette), INSIDE * lattice.pitch, lattice.pitch
    boxes, cells = [bounding_box([it]).grown(0.55 * pitch) for it in holes], []
    for row in range(ceil((box.top + box.height) / lattice.row_step)):
        x, y = lattice.centre((row, 0))
        above, level, below = (
            columns_in(
                [(a + reach - x, b - reach - x) for a, b in spans(silhouette, y + by)], pitch
            )
            for by in (-reach, 0, reach)
        )
        barred = [
            (it.left - x, it.left + it.width - x) for it in boxes if 0 < y - it.top < it.height
        ]
        cells += [(row, it) for it in sorted(above & level & below - columns_in(barred, pitch))]
    return cells


def columns_in(stretches: list[tuple[float, float]], pitch: int) -> set[int]:
    """Return the columns whose centres lie in any of these ranges of x."""
    return {it for a, b in stretches for it in range(ceil(a / pitch), floor(b / pitch) + 1)}
