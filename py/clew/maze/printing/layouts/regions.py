r"""A `Region`: the shape of one cell in a maze that fills a shape or a name.

Such a cell may be irregular. It is known by its *site*, the point of the grid that it grew from.

    +-----._    _.-----+     A *gate* is a side that is shared with another cell, and is wide
    :       \__/       :     enough for a pencil. A *neck* is the narrowest place on the way
   gate  o   neck    gate    from one gate to another. o is the site.
    +------------------+

`region_of` makes one from its sides. `steps_from` measures distances in a maze of them.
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


def region_of(segments: Boundary, *, is_regular: bool) -> Region:
    """Return the cell whose boundary is made of these short sides, which may be in any order.

    A regular cell is a whole square or hexagon. It has no necks, so no time is spent on them.
    """
    loops = list(chains(segments))
    boundary = dict(pair for loop in loops for pair in merged_by_neighbour(loop, segments))
    gates = gates_of(boundary)
    surrounds_hole = len(loops) > 1
    ways_through = [] if is_regular or surrounds_hole else combinations(gates.values(), 2)
    neck = min((neck_between(boundary, *way) for way in ways_through), default=float("inf"))
    return Region(boundary, gates, neck, is_faulty=surrounds_hole or neck < NARROWEST)


def gates_of(boundary: Boundary) -> dict[Site, Side]:
    """Return the widest side that is shared with each neighbour, if it is wide enough."""
    wide = [side for side in boundary if span(side) >= NARROWEST]
    # The widest comes last, and so replaces the others. Both cells break a tie in the same way.
    wide.sort(key=lambda side: (span(side), sorted(side)))
    return {beyond: side for side in wide if (beyond := boundary[side]) is not None}


def merged_by_neighbour(loop: list[Side], beyond: Boundary) -> list[tuple[Side, Site | None]]:
    """Return a loop's sides, with each run that faces the same neighbour merged into one."""
    # Start where the neighbour changes, so that no run is split by the end of the list.
    first = next((at for at, side in enumerate(loop) if beyond[side] != beyond[loop[at - 1]]), 0)
    runs = groupby(loop[first:] + loop[:first], key=beyond.get)
    return [(concatenated(list(run)), neighbour) for neighbour, run in runs]


def neck_between(boundary: Boundary, way_in: Side, way_out: Side) -> float:
    """Return the width of the narrowest place on the way between two of a cell's sides."""
    # Without those two sides, the boundary falls into two walls. Find how close they come. Each
    # begins with an opening's last point (`[-1:]`), so it is that one point if the openings touch.
    sides = list(boundary)
    first, last = sorted((sides.index(way_in), sides.index(way_out)))
    wall = concatenated([sides[first][-1:], *sides[first + 1 : last]])
    other = concatenated([sides[last][-1:], *sides[last + 1 :], *sides[:first]])
    return min(*(distance(it, other) for it in wall), *(distance(it, wall) for it in other))


def steps_from(origins: list[Site], regions: dict[Site, Region]) -> dict[Site, int]:
    """Return the fewest steps through gates from any of these cells to each that can be reached."""
    steps, queue = dict.fromkeys(origins, 0), list(origins)
    for site in queue:  # A breadth-first search: the list grows as it is read.
        for neighbour in regions[site].gates:
            if neighbour not in steps:
                steps[neighbour] = steps[site] + 1
                queue.append(neighbour)
    return steps
