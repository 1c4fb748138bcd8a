"""Divides a polygon with holes into triangles, with no new corners, by sweeping a line across it.

The corners are visited from left to right. The edges that cross the sweep line are kept in order,
and the polygon's inside lies between the first and second, the third and fourth, and so on. Behind
each such pair is a *front*: the chain of corners at which the triangles made so far end. Edges and
fronts are listed from the bottom up, taking y to run up.

What happens at a corner depends on how many of its two edges lie ahead of it (to the right), and on
whether the space just below it is inside the polygon:

    ahead   outside below                   inside below
      2     a new part begins               a part splits, as at the left tip of a hole
      1     it is on a part's lower edge    it is on a part's upper edge
      0     a part ends                     two parts merge, as at the right tip of a hole
"""

from collections.abc import Iterator, Sequence

from clew.drawing.shapes import Point

Triangle = tuple[Point, Point, Point]


def turn(a: Point, b: Point, c: Point) -> float:
    """Return twice a triangle's area, which is positive if it runs anticlockwise when y is up."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def triangulated(rings: Sequence[Sequence[Point]]) -> Iterator[Triangle]:
    """Yield triangles of positive `turn` that fill the rings, by the even-odd rule.

    The rings must not touch or cross each other or themselves.
    """
    neighbours = {
        corner: (ring[at - 1], ring[(at + 1) % len(ring)])
        for ring in rings
        for at, corner in enumerate(ring)
    }
    edges: list[tuple[Point, Point]] = []
    fronts: list[list[Point]] = []
    for corner in sorted(neighbours):
        at = sum(turn(*edge, corner) > 0 for edge in edges)  # The number of edges below it.
        # The edges that start here, lower one first, replace those that end here.
        ahead = [(corner, it) for it in neighbours[corner] if it > corner]
        if len(ahead) == 2 and turn(*ahead[0], ahead[1][1]) < 0:
            ahead.reverse()
        edges[at : at + 2 - len(ahead)] = ahead
        # With an odd number of edges below it, the space under the corner is inside part `pair`.
        pair, is_inside = divmod(at, 2)
        if len(ahead) == 2 and not is_inside:  # A new part begins.
            fronts.insert(pair, [corner])
            continue
        if len(ahead) == 2:  # A part splits in two, at the last corner that it reached.
            last = fronts[pair].index(max(fronts[pair]))
            fronts[pair : pair + 1] = fronts[pair][: last + 1], fronts[pair][last:]
        # Add the corner to the top of the front below it, and to the bottom of the front above it,
        # where there is one. A split or a merge has both.
        if is_inside:
            yield from advance(fronts[pair], corner, upper=True)
        if len(ahead) != 1 or not is_inside:
            yield from advance(fronts[pair + is_inside], corner, upper=False)
        if not ahead:  # Two parts merge, or one ends.
            ended = fronts.pop(pair + is_inside)
            if is_inside:
                fronts[pair] += ended[1:]


def advance(front: list[Point], corner: Point, *, upper: bool) -> Iterator[Triangle]:
    """Add a corner to one end of a front, and yield the triangles that this completes.

    While the corner can see the front's last segment at that end, the two make a triangle, and the
    segment's outer corner is dropped. What the corner cannot see stays for a later one.
    """
    while len(front) > 1:
        below, above = front[-2:] if upper else front[:2]
        if turn(below, corner, above) <= 0:
            break
        yield below, corner, above
        front.pop(-1 if upper else 0)
    front.insert(len(front) if upper else 0, corner)
