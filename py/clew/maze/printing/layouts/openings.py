"""Lists the places where a door could be cut in the outer wall of one irregular cell.

The wall is split in three, so that the door is a side of its own:

    before   o-----------------------o
    after    o-------o  door  o------o

Lengths are in the grid's units, in which a square cell is 20 wide.
"""

from collections.abc import Iterator

from clew.maze.printing.layouts import geometry, regions

DOOR_WIDTH = 15
STEP = 2
"""The greatest distance between the places that are tried."""
MOST_BULGE = 1.4
"""How far a wall may stray from a straight line, and still count as straight."""


def door_spans(points: geometry.Side, margin: int) -> Iterator[tuple[int, int]]:
    """Yield each door's first and last index where a wall is straight, with `margin` steps to spare."""
    for first, start in enumerate(points):
        later = range(first + DOOR_WIDTH // STEP, len(points))
        last = next((at for at in later if geometry.span((start, points[at])) >= DOOR_WIDTH), None)
        if last and is_straight(points[max(0, first - margin) : last + margin + 1]):
            yield first, last


def is_straight(wall: geometry.Side) -> bool:
    return all(geometry.distance(point, (wall[0], wall[-1])) < MOST_BULGE for point in wall[1:-1])


def openings_in(boundary: regions.Boundary, margin: int) -> dict[geometry.Side, regions.Boundary]:
    """Return each possible door in a cell's outer wall, with the sides that the cell would then have."""
    sides = list(boundary)
    openings: dict[geometry.Side, regions.Boundary] = {}
    for at, side in enumerate(sides):
        points = geometry.subdivided(side, STEP) if boundary[side] is None else ()
        for first, last in door_spans(points, margin):
            before, door, after = points[: first + 1], (points[first], points[last]), points[last:]
            split = [*sides[:at], before, door, after, *sides[at + 1 :]]
            openings[door] = {part: boundary.get(part) for part in split if len(part) > 1}
    return openings
