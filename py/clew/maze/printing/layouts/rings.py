r"""The layout of a circular maze: rings of cells around a goal in the centre.

A ring has twice the cells of the one inside it whenever they would otherwise be too wide. So a
cell has one or two outer arcs. Its sides all run clockwise around it:

      outer   outer
    +------>+------>+
     ^             /
      \ spoke     v spoke
       +<--------+
          inner
"""

from math import ceil, cos, sin, tau

from clew.drawing.shapes import Point
from clew.maze.printing.layouts import geometry, layout

RADIUS = 2000
"""The maze's radius. It is large, so that rounding points to integers cannot be seen."""
WIDEST = 1.45
"""The greatest ratio of a cell's inner side to its depth."""
LONGEST_CHORD = tau / 96
"""The largest angle, in radians, that one straight segment of an arc may span."""


def rings(size: int) -> layout.Layout:
    """Return a layout about `size` cells across. Cell 0 is the goal, which has room for a picture."""
    goal_radius = max(1, round(size / 12))  # Radii are counted in rings.
    outer_radius = max(goal_radius + 2, round(size / 2))
    depth = RADIUS / outer_radius
    counts = cells_per_ring(goal_radius, outer_radius)

    sides_by_centre = {point(0, 0): arcs(goal_radius * depth, counts[goal_radius])}
    for radius, count in counts.items():
        inner_arcs = arcs(radius * depth, count)
        outer_arcs = arcs((radius + 1) * depth, counts.get(radius + 1, count))
        per_cell = len(outer_arcs) // count
        for cell, inner in enumerate(inner_arcs):
            centre = point((radius + 0.5) * depth, (cell + 0.5) / count)
            outer = outer_arcs[per_cell * cell : per_cell * (cell + 1)]
            spokes = (inner[0], outer[0][0]), (outer[-1][-1], inner[-1])
            sides_by_centre[centre] = [*outer, *spokes, inner[::-1]]
    tiles = layout.tiles_of(sides_by_centre)

    # The maze may start in the outermost ring, within a sixteenth of a turn of the top.
    rim = [cell for cell, tile in enumerate(tiles) if tile.border]
    near_top = max(1, len(rim) // 16)
    starts = {cell: tiles[cell].border[0] for cell in rim[:near_top] + rim[-near_top:]}
    return layout.Layout(tiles, depth, starts, ends={0: None})  # The goal needs no door.


def cells_per_ring(goal_radius: int, outer_radius: int) -> dict[int, int]:
    """Return the number of cells in each ring, by its inner radius, as in {1: 6, 2: 12, 3: 24}."""
    counts = {goal_radius: 6 * goal_radius}
    for radius in range(goal_radius + 1, outer_radius):
        inside = counts[radius - 1]
        counts[radius] = 2 * inside if tau * radius / inside > WIDEST else inside
    return counts


def arcs(radius: float, count: int) -> list[geometry.Side]:
    """Return a circle as this many equal arcs, clockwise from the top."""
    chords = ceil(tau / count / LONGEST_CHORD)
    shares = [chord / chords for chord in range(chords + 1)]
    return [tuple(point(radius, (arc + part) / count) for part in shares) for arc in range(count)]


def point(radius: float, turns: float) -> Point:
    """Return the point this many turns clockwise from the top.

    It is rounded twice, since sines differ between machines in their last digit.
    """
    angle = tau * (turns % 1)
    return round(round(radius * sin(angle), 6)), round(round(-radius * cos(angle), 6))
