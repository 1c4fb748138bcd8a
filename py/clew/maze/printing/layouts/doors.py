r"""Chooses the doors of a maze that fills a shape or a name: gaps where it may start, or may end.

A start faces up and an end faces down, with a clear view for its arrow. Each is many steps
from the other end of the maze, so that the way has to cross the whole shape:

    start
    |#\/#|      In an M, the end is at the foot of the far leg.
    |#  #|
        end

Every cell is paired with every kind of door (level, steep or sideways), and the pairs are tried
from the lowest cost upwards. Costs are counted in steps:

    cost = the kind's penalty - the cell's steps from the other end - its lean towards a corner

`cut_doors` does that, and `best_door` tries one pair.
A cell is known by its `Site`, which is a point, and its `Region` is its shape. y runs down.
"""

from itertools import pairwise
from typing import NamedTuple

from clew.drawing.paths import points_of
from clew.drawing.shapes import Box, Outline, Point
from clew.maze.printing.layouts.geometry import Side, distance, middle, outward, span
from clew.maze.printing.layouts.openings import DOOR_WIDTH, openings_in
from clew.maze.printing.layouts.regions import NARROWEST, Region, Site, neck_between, steps_from

UP, DOWN = -1, 1
MOST_DOORS, SLACK = 3, 2.5
"""How many doors are offered, and how many steps worse than the best they may be."""
LEAN_X, LEAN_Y = 1 / 15, 1 / 10
"""A start gains this many steps for each unit to the left and up, and an end to the right and down.
A cell is 20 wide. This chooses an N's right foot, and a rocket's nose instead of its fin."""
ARROW_REACH = DOOR_WIDTH / 2
"""The distance from a door to the middle of its arrow, and the room that the arrow needs."""


class Kind(NamedTuple):
    """A standard that a door may meet."""

    penalty: int
    """How much worse it is than the best kind, counted in steps through the maze."""
    least_cosine: float
    """Of the angle between the way out and the wanted direction. 0.7 allows 45 degrees."""
    margin: int
    """How much straight wall it needs on each side. A door at a corner spoils a star's point."""


LEVEL = Kind(penalty=0, least_cosine=0.7, margin=3)
STEEP = Kind(penalty=4, least_cosine=0.4, margin=0)  # This kind may also be at a corner.
SIDEWAYS = Kind(penalty=1000, least_cosine=-0.4, margin=0)  # A last resort.
KINDS = LEVEL, STEEP, SIDEWAYS


def cut_doors(
    regions: dict[Site, Region], far_from: list[Site], box: Box, facing: int, details: list[Outline]
) -> dict[Site, Side]:
    """Cut the best few doors in the box, facing UP or DOWN, and return them by cell.

    This changes `regions`, so that each door is a side of its cell. `details` are lines outside the
    maze, such as whiskers.
    """
    steps = steps_from(far_from, regions)
    sites = [site for site in regions if steps[site] > 0 and holds(box, site)]
    merit = {(x, y): steps[x, y] + facing * (LEAN_X * x + LEAN_Y * y) for x, y in sites}
    tries = [(kind.penalty - merit[site], site, kind) for site in sites for kind in KINDS]
    doors: dict[Site, Side] = {}
    highest_cost = float("inf")  # The first door that is found sets this.
    for cost, site, kind in sorted(tries):
        if len(doors) == MOST_DOORS or cost > highest_cost:
            break
        if site not in doors and (found := best_door(regions, site, kind, facing, details)):
            doors[site], regions[site] = found
            highest_cost = min(highest_cost, cost + SLACK)
    return doors


def best_door(
    regions: dict[Site, Region], site: Site, kind: Kind, facing: int, details: list[Outline]
) -> tuple[Side, Region] | None:
    """Return the usable door that is nearest to a cell's site, and the cell's shape with that door."""
    region = regions[site]
    openings = openings_in(region.boundary, kind.margin)
    for door in sorted(openings, key=lambda door: span((site, middle(door)))):
        faces_right_way = facing * outward(door).imag > kind.least_cosine
        if faces_right_way and has_view(door, facing, regions, details):
            necks = [neck_between(openings[door], door, gate) for gate in region.gates.values()]
            if min(necks) >= NARROWEST:
                return door, region._replace(boundary=openings[door], neck=min(region.neck, *necks))
    return None


def has_view(door: Side, facing: int, regions: dict[Site, Region], details: list[Outline]) -> bool:
    """Whether a door's arrow is off every detail, with no wall above it (UP) or below it (DOWN)."""
    arrow = complex(*middle(door)) + ARROW_REACH * outward(door)
    x, y = arrow.real, arrow.imag
    walls = (side for region in regions.values() for side in region.border)
    # Find the y of each wall that crosses the vertical line through the arrow.
    in_line = (a[1] for side in walls for a, b in pairwise(side) if (a[0] < x) != (b[0] < x))
    is_hidden = any(facing * (wall_y - y) > ARROW_REACH for wall_y in in_line)
    return not is_hidden and all(distance((x, y), points_of(it)) > ARROW_REACH for it in details)


def holds(box: Box, point: Point) -> bool:
    return 0 <= point[0] - box.left <= box.width and 0 <= point[1] - box.top <= box.height
