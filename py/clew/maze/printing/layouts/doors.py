"""Chooses the places in a silhouette's outer wall where a maze may start and end.

A *silhouette* is a shape, such as a heart or a name's letters, that a printed maze is to fill. A
*door* is a gap in its outer wall, with an arrow beside it. It must be on a nearly straight stretch,
and clear of *details* such as a cat's whiskers. A *gate* is a side between two cells that a passage
may open, and a *neck* is a narrow place inside a cell. Directions are complex numbers, used as 2D
vectors, and y grows downwards. Lengths are in layout units, in which a square cell is 20 wide.

`add_doors` is the entry point. It changes `cells.sides`, by splitting a side of the outer wall in
three so that the door is a side of its own. `openings` lists the ways to do that:

    before   o-----------------------o
    after    o-------o  door  o------o
"""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from clew.drawing.paths import bounding_box
from clew.drawing.shapes import Box, Outline, Point
from clew.maze.printing.layouts.cells import NARROWEST, Cells, Sides, neck
from clew.maze.printing.layouts.geometry import Side, distance, middle, outward, span, subdivided

UP, DOWN = -1, 1
MOST_DOORS, CELLS_TRIED = 3, 10
DOOR, STEP = 15, 2
"""The least width of a door, and the distance between the places where one is tried."""
PREFERENCES = (0.4, 3), (0.4, 0), (-0.4, 0)
"""The kinds of door, best first, as (least_facing, margin).

`least_facing` is a limit on the cosine of the angle between the way out through the door and the
wanted direction, up or down: 0.4 allows 66 degrees, and -0.4 allows 114. `margin` is the steps of
straight wall needed on each side. A door next to a corner would spoil a star's point or a cat's ear.
"""


def add_doors(
    cells: Cells, box: Box, facing: int, details: Sequence[Outline], taken: Container[int]
) -> dict[int, Side]:
    """Return a few doors by cell, as far up or down in the box as they can be.

    `facing` is UP for a start or DOWN for an end, and the cells in `taken` are not used. Each door
    is made a side of its cell in `cells.sides`. Its arrow has a clear view up or down.
    """
    # Every straight segment of the outer wall, as a pair of points.
    border = [seg for at in cells.members for side in cells.border(at) for seg in pairwise(side)]
    obstacles = [bounding_box([detail]).grown(DOOR / 3) for detail in details]
    free = (cell for cell in cells.members if cells.border(cell) and cell not in taken)
    centres = {cell: cells.pieces[cell].centre for cell in free}
    # A lower rank is better: nearer the top left for a start, or the bottom right for an end.
    rank = {cell: -facing * (y + x / 4) for cell, (x, y) in centres.items() if holds(box, (x, y))}
    usable = sorted(rank, key=rank.__getitem__)

    def is_clear(door: Side) -> bool:
        """Whether the door's arrow is off every detail, with no wall further out in line with it."""
        arrow = complex(*middle(door)) + DOOR / 2 * outward(door)
        x, y = arrow.real, arrow.imag
        # The y of each wall segment that crosses the vertical line through the arrow.
        in_line = (middle((a, b))[1] for a, b in border if (a[0] < x) != (b[0] < x))
        is_hidden = any(facing * (wall_y - y) > DOOR / 2 for wall_y in in_line)
        return not is_hidden and not any(holds(obstacle, (x, y)) for obstacle in obstacles)

    found: dict[int, Side] = {}
    # Try each kind of door on the best cells, and settle for the first kind that gives any.
    for least_facing, margin in PREFERENCES:
        for cell in usable[:CELLS_TRIED]:
            # Stop with enough doors, or at a cell that ranks far behind one that has a door.
            if len(found) == MOST_DOORS or any(rank[cell] - rank[at] > 2 * DOOR for at in found):
                break
            every = openings(cells.sides[cell], margin)
            # Each way is (door, the cell's sides with that door). Keep those that face correctly.
            ways = [way for way in every if facing * outward(way[0]).imag > least_facing]
            # Take the door nearest the cell's centre from which a pencil can reach every gate:
            # `neck` is the width of the narrowest place between the door and that gate.
            for door, sides in sorted(ways, key=lambda way: span((centres[cell], middle(way[0])))):
                order, gates = [side for _, side in sides], cells.gates[cell].values()
                if all(neck(order, door, gate) >= NARROWEST for gate in gates) and is_clear(door):
                    found[cell], cells.sides[cell] = door, sides
                    break
        if found:
            break
    return found


def openings(sides: Sides, margin: int) -> Iterator[tuple[Side, Sides]]:
    """Yield each nearly straight door in a cell's outer wall, and the cell's sides with that door."""
    for at, (other, side) in enumerate(sides):
        # On the outer wall, no `other` cell lies beyond. Slide a door along it in small steps.
        points = subdivided(side, STEP) if other is None else ()
        for first, start in enumerate(points):
            # The door ends at the first point that is DOOR or more from its start.
            wide = (to for to in range(first, len(points)) if span((start, points[to])) >= DOOR)
            if last := next(wide, None):
                # The door and `margin` steps on each side of it must be nearly straight: no point
                # may stray 0.7 of a step from the line between the two ends of that stretch.
                wall = points[max(0, first - margin) : last + margin + 1]
                if all(distance(point, (wall[0], wall[-1])) < 0.7 * STEP for point in wall[1:-1]):
                    door = start, points[last]
                    # The wall before the door, the door, and the wall after. Drop an empty part.
                    parts = points[: first + 1], door, points[last:]
                    opened = [(None, part) for part in parts if len(part) > 1]
                    yield door, [*sides[:at], *opened, *sides[at + 1 :]]


def holds(box: Box, point: Point) -> bool:
    return 0 <= point[0] - box.left <= box.width and 0 <= point[1] - box.top <= box.height
