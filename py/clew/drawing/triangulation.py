r"""Divides a polygon with holes into triangles, with no new corners, by sweeping a line across it.

The corners are visited from left to right, and y runs up. The edges that cross the sweep line are kept
in order from the bottom. The polygon's inside lies between the first and second, the third and fourth,
and so on. Behind each such pair is a *front*: the chain of corners at which the triangles so far end.

        ____c______:__ upper edge
       /   /       :
      /___b        :      The front is [a, b, c]. Everything to its left is in triangles.
      \    \       :
       \____a______:__ lower edge
               sweep line
"""

from collections.abc import Iterator, Sequence

from clew.drawing.shapes import Point

Triangle = tuple[Point, Point, Point]
Front = list[Point]


def triangulated(rings: Sequence[Sequence[Point]]) -> Iterator[Triangle]:
    """Yield anticlockwise triangles that fill these closed outlines, by the even-odd rule.

    The outlines must not touch or cross each other or themselves.
    """
    neighbours = {}
    for ring in rings:
        for index, corner in enumerate(ring):
            neighbours[corner] = ring[index - 1], ring[(index + 1) % len(ring)]
    edges: list[tuple[Point, Point]] = []
    fronts: list[Front] = []
    for corner in sorted(neighbours):
        edges_below = sum(double_area(*edge, corner) > 0 for edge in edges)
        # The edges that start at this corner, lower one first, replace those that end here.
        ahead = [point for point in neighbours[corner] if point > corner]
        if len(ahead) == 2 and double_area(corner, *ahead) < 0:
            ahead.reverse()
        edges_ending = 2 - len(ahead)
        edges[edges_below : edges_below + edges_ending] = [(corner, point) for point in ahead]
        yield from visit(corner, fronts, edges_below, starting=len(ahead))


def visit(
    corner: Point, fronts: list[Front], edges_below: int, starting: int
) -> Iterator[Triangle]:
    r"""Update the fronts at one corner, and yield the triangles that it completes.

    `starting` is how many of the corner's two edges lie to its right. A *part* is the inside between
    one pair of edges. At the left tip of a hole (x), a part splits, and so does its front:

          c______             c______
           \                   \   ___
            b   x     -->       b-x___     [a, b, c] becomes [a, b, x] and [x, b, c], and then
           /                   /           each gives up the triangles that x completes.
          a______             a______

    The cut is at b, the front's rightmost corner, because nothing can lie between that and x.
    """
    index = edges_below // 2
    just_below = "inside" if edges_below % 2 else "outside"
    match starting, just_below:
        case 2, "outside":  # A new part of the polygon begins.
            fronts.insert(index, [corner])
        case 1, "outside":  # The corner is on a part's lower edge.
            yield from extend_bottom(fronts[index], corner)
        case 1, "inside":  # The corner is on a part's upper edge.
            yield from extend_top(fronts[index], corner)
        case 0, "outside":  # A part ends.
            yield from extend_bottom(fronts.pop(index), corner)
        case 2, "inside":  # A part splits, as in the diagram.
            front = fronts[index]
            rightmost = front.index(max(front))
            lower, upper = front[: rightmost + 1], front[rightmost:]
            yield from extend_top(lower, corner)
            yield from extend_bottom(upper, corner)
            fronts[index : index + 1] = [lower, upper]
        case 0, "inside":  # Two parts merge, as at the right tip of a hole.
            lower, upper = fronts[index : index + 2]
            yield from extend_top(lower, corner)
            yield from extend_bottom(upper, corner)
            # The corner now ends one front and starts the other, so leave out one copy.
            fronts[index : index + 2] = [lower + upper[1:]]


def extend_top(front: Front, corner: Point) -> Iterator[Triangle]:
    """Add a corner to the top of a front. Each top segment that it can see becomes a triangle."""
    while len(front) > 1 and double_area(front[-2], corner, front[-1]) > 0:
        yield front[-2], corner, front[-1]
        front.pop()
    front.append(corner)


def extend_bottom(front: Front, corner: Point) -> Iterator[Triangle]:
    """Add a corner to the bottom of a front, in the same way."""
    while len(front) > 1 and double_area(front[0], corner, front[1]) > 0:
        yield front[0], corner, front[1]
        front.pop(0)
    front.insert(0, corner)


def double_area(a: Point, b: Point, c: Point) -> float:
    """Return twice a triangle's area, which is positive if it runs anticlockwise."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
