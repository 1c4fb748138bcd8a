r"""A `Region`: the shape of one cell in a maze that fills a shape or a name.

Such a cell may be irregular. It is known by its *site*, the point of the grid that it grew from.

    +-----._    _.-----+     A *gate* is a side that is shared with another cell, and is wide
    :       \__/       :     enough for a pencil. A *neck* is the narrowest place on the way
   gate  o   neck    gate    from one gate to another. o is the site.
    +------------------+
"""

from itertools import combinations, groupby
from typing import NamedTuple

from clew.drawing.shapes import Point
from clew.maze.printing.layouts.geometry import Side, chains, concatenated, distance, span

Site = Point
Boundary = dict[Side, Site | None]
"""A cell's sides, each with the cell beyond it, or None at the outer wall."""

NARROWEST = 14
"""The narrowest gate, in the grid's units: 0.7 of a square's width, or half of a hexagon's."""


class Region(NamedTuple):
    """The shape of one cell."""

    boundary: Boundary
    """Its sides are in clockwise order."""
    gates: dict[Site, Side]
    """The gate to each neighbour that has one."""
    neck: float
    """The width of its narrowest neck."""
    is_faulty: bool
    """Whether a neck is too narrow, or it surrounds a hole and so would put a loop in the maze."""

    @property
    def border(self) -> list[Side]:
        """Its sides on the outer wall."""
        return [side for side, beyond in self.boundary.items() if beyond is None]


def region_of(segments: Boundary, *, is_one_piece: bool) -> Region:
    """Return the cell whose boundary is made of these short sides, which may be in any order."""
    loops = list(chains(segments))
    boundary: Boundary = {}
    for loop in loops:
        boundary |= merged_by_neighbour(loop, segments)
    # Where two cells share several sides, the widest is their gate, since it is entered last. Ties
    # are broken by the points, so that both cells choose the same one.
    wide = [side for side in boundary if span(side) >= NARROWEST]
    wide.sort(key=lambda side: (span(side), sorted(side)))
    gates = {beyond: side for side in wide if (beyond := boundary[side]) is not None}
    surrounds_hole = len(loops) > 1
    is_regular = is_one_piece and None not in boundary.values()  # A whole square or hexagon.
    pairs = [] if is_regular or surrounds_hole else combinations(gates.values(), 2)
    neck = min((neck_between(boundary, *pair) for pair in pairs), default=float("inf"))
    return Region(boundary, gates, neck, is_faulty=surrounds_hole or neck < NARROWEST)


def merged_by_neighbour(loop: list[Side], beyond: Boundary) -> dict[Side, Site | None]:
    """Return a loop's sides, with each run that faces the same neighbour merged into one."""
    # Start where the neighbour changes, so that no run is split by the end of the list.
    first = next((at for at, side in enumerate(loop) if beyond[side] != beyond[loop[at - 1]]), 0)
    runs = groupby(loop[first:] + loop[:first], key=beyond.get)
    return {concatenated(list(run)): neighbour for neighbour, run in runs}


def neck_between(boundary: Boundary, way_in: Side, way_out: Side) -> float:
    """Return the width of the narrowest place on the way between two of a cell's sides."""
    # Without those two sides, the boundary falls into two walls. Find how close they come. Each
    # wall begins with the end point of an opening, and is only that point if the openings touch.
    sides = list(boundary)
    first, last = sorted((sides.index(way_in), sides.index(way_out)))
    left = concatenated([sides[first][-1:], *sides[first + 1 : last]])
    right = concatenated([sides[last][-1:], *sides[last + 1 :], *sides[:first]])
    return min(*(distance(it, right) for it in left), *(distance(it, left) for it in right))


def steps_from(origins: list[Site], regions: dict[Site, Region]) -> dict[Site, int]:
    """Return the fewest steps through gates from any of these cells to each that can be reached."""
    steps, queue = dict.fromkeys(origins, 0), list(origins)
    for site in queue:  # A breadth-first search: the list grows as it is read.
        for neighbour in regions[site].gates:
            if neighbour not in steps:
                steps[neighbour] = steps[site] + 1
                queue.append(neighbour)
    return steps
