"""Rings round a goal. A ring's cells split in two wherever they would be much wider than deep."""

from math import ceil, cos, sin, tau

from clew.drawing.shapes import Point
from clew.maze.printing.layouts.layout import Layout, Side, Tile

RADIUS = 2000
"""Large enough for points to be whole numbers, and for the rounding not to be seen."""
WIDEST = 1.45
"""In depths, at a cell's inner side."""
LONGEST_CHORD = tau / 96


def rings(size: int) -> Layout:
    """About `size` cells across. The goal is large enough to hold a picture."""
    hub = max(1, round(size / 12))
    count = max(2, round(size / 2) - hub)
    depth = RADIUS / (hub + count)
    cells_in = [6 * hub]
    for ring in range(1, count):
        is_wide = tau * (hub + ring) / cells_in[-1] > WIDEST
        cells_in.append(2 * cells_in[-1] if is_wide else cells_in[-1])

    def arcs(circle: int, first: int, last: int) -> list[Side]:
        """Clockwise. A circle is cut as the ring outside it is."""
        return [arc((hub + circle) * depth, it, cuts(circle)) for it in range(first, last)]

    def cuts(circle: int) -> int:
        return cells_in[min(circle, count - 1)]

    tiles = [Tile((0, 0), arcs(0, 0, cuts(0)))]
    for ring, cells in enumerate(cells_in):
        split = cuts(ring + 1) // cells
        for at in range(cells):
            [inner], outer = arcs(ring, at, at + 1), arcs(ring + 1, split * at, split * (at + 1))
            spokes = (inner[0], outer[0][0]), (outer[-1][-1], inner[-1])
            centre = point((hub + ring + 0.5) * depth, (at + 0.5) / cells)
            tiles.append(Tile(centre, [*outer, *spokes, inner[::-1]]))
    rim = range(len(tiles) - cells_in[-1], len(tiles))
    near_top = max(1, len(rim) // 16)
    return Layout(tiles, depth, [*rim[:near_top], *rim[-near_top:]], [0])


def arc(radius: float, at: int, cuts: int) -> Side:
    chords = ceil(tau / cuts / LONGEST_CHORD)
    return tuple(point(radius, (at + it / chords) / cuts) for it in range(chords + 1))


def point(radius: float, turns: float) -> Point:
    """Clockwise from the top. It is rounded twice, since Pythons differ in a sine's last digit."""
    angle = tau * (turns % 1)
    return round(round(radius * sin(angle), 6)), round(round(-radius * cos(angle), 6))
