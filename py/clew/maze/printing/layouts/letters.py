"""The layout of a maze that spells a name in thick letters. The entry point is `spelled`.

A *bridge*, which is a corridor one cell wide, joins each letter to the next. So the solution passes
through them all. The joined outline is then filled with square cells.

       A==B==C==+     Within a row, a bridge is level. Between rows, it takes a detour around
    +===========+     the right end of one row, and the left end of the next.
    +==D==E==F
"""

from dataclasses import replace
from itertools import cycle, pairwise, product
from math import isclose, remainder
from typing import NamedTuple

from clew.drawing.paths import bounding_box, points_of
from clew.drawing.shapes import Box, polygon
from clew.maze.printing.layouts import filling, geometry, lattices, layout, typesetting
from clew.maze.printing.layouts.bridges import Bridge, outline_around
from clew.maze.printing.layouts.mouths import HALF_WIDTH, mouths

BRIDGE_HEIGHTS = 125, 375
"""The preferred heights of bridges above the baseline, in thousandths of an em. They are low and
high by turns, so that the way has to travel up or down each letter."""


class Letter(NamedTuple):
    """The outline of one letter, and the row of text that it is in."""

    ring: geometry.Ring
    row: typesetting.Row


def spelled(texts: tuple[str, ...], cell_width: int) -> layout.Layout:
    """Return the layout for these rows of text. `cell_width` is in thousandths of an em."""
    rows = typesetting.set_rows(texts, cell_width)
    letters = [Letter(points_of(body), row) for row in rows for body in row.lettering.bodies]
    holes = [hole for row in rows for hole in row.lettering.holes]
    marks = [mark for row in rows for mark in row.lettering.marks]

    obstacles = [bounding_box([mark]) for mark in marks]
    heights = cycle(height * lattices.PITCH / cell_width for height in BRIDGE_HEIGHTS)
    bridges = [best_bridge(*pair, next(heights), obstacles) for pair in pairwise(letters)]

    outline = polygon(outline_around(bridges) if bridges else letters[0].ring)
    start_in, end_in = Box.around(letters[0].ring), Box.around(letters[-1].ring)
    filled = filling.filled([outline, *holes], lattices.SQUARES, marks, start_in, end_in)
    edges = (edge for side in filled.border for edge in pairwise(side))
    return replace(filled, rails=frozenset(filter(is_rail, edges)))


def best_bridge(first: Letter, second: Letter, height: float, obstacles: list[Box]) -> Bridge:
    """Return the bridge between two letters whose *mouths*, where it meets them, cost the least."""
    exits = mouths(first.ring, first.row.baseline - height, obstacles, at_right=True)
    entries = mouths(second.ring, second.row.baseline - height, obstacles, at_right=False)
    if first.row is not second.row:
        detour = first.row.lanes._replace(left=second.row.lanes.left)
        return Bridge(min(exits), min(entries), detour)
    level = (Bridge(out, into) for out, into in product(exits, entries) if out.y == into.y)
    return min(level, key=lambda bridge: bridge.leaves.cost + bridge.enters.cost)


def is_rail(edge: geometry.Side) -> bool:
    """Whether an edge is a bridge's wall. No other is exactly HALF_WIDTH from a line of centres."""
    (x, y), (nudge_x, nudge_y) = geometry.middle(edge), filling.NUDGE
    offsets = remainder(x - nudge_x, lattices.PITCH), remainder(y - nudge_y, lattices.PITCH)
    return any(isclose(abs(offset), HALF_WIDTH) for offset in offsets)
