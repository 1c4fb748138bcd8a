"""Writes triangle meshes as binary STL for 3D printing, and builds the mesh of a tube.

Lengths are millimetres. x runs right, y away from the viewer, and z up.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from struct import Struct

from clew.drawing.shapes import Point
from clew.jobs import Job

Vertex = tuple[float, float, float]
Facet = tuple[Vertex, Vertex, Vertex]
"""A triangle, with its corners anticlockwise when seen from outside."""
Ring = Sequence[Vertex]
"""A cross-section of a tube, with its corners clockwise when looking towards the next one."""

HEADER = Struct("<80sI")
"""A title, and the number of facets."""
FACET = Struct("<12f2x")
"""The outward normal, and the three corners."""
FACETS_PER_REPORT = 6000
FACETS_PER_SIDE = 2
"""Each four-sided patch between two rings is two triangles."""


def to_stl(title: str, facets: Iterable[Facet], expected: int) -> Job[bytes]:
    """Write an STL file, yielding progress as a fraction of the `expected` number of facets."""
    body = bytearray()
    for done, facet in enumerate(facets):
        if done % FACETS_PER_REPORT == 0:
            yield min(1, done / expected)
        body += packed(*facet)
    # A title that began with "solid" would pass for the start of a text STL.
    return HEADER.pack(f"Clew: {title}".encode("ascii"), len(body) // FACET.size) + body


def closed_tube(rings: Sequence[Ring]) -> Iterator[Facet]:
    """Yield the facets that join the last ring to the first, and then each ring to the next."""
    for index, ring in enumerate(rings):
        yield from band(rings[index - 1], ring)


def band(near: Ring, far: Ring) -> Iterator[Facet]:
    """Yield the facets between two rings, starting with the side from the last corner to the first."""
    last_near, last_far = near[-1], far[-1]
    for next_near, next_far in zip(near, far, strict=True):
        yield last_near, next_near, next_far
        yield last_near, next_far, last_far
        last_near, last_far = next_near, next_far


def horizontal_facet(triangle: Iterable[Point], z: float) -> Facet:
    """Return a triangle as a horizontal facet at this height."""
    a, b, c = ((x, y, z) for x, y in triangle)
    return a, b, c


def packed(a: Vertex, b: Vertex, c: Vertex) -> bytes:
    """Return a facet's bytes, with its normal worked out as a cross product."""
    ax, ay, az = a
    bx, by, bz = b
    cx, cy, cz = c
    ux, uy, uz = bx - ax, by - ay, bz - az
    vx, vy, vz = cx - ax, cy - ay, cz - az
    x, y, z = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
    length = sqrt(x * x + y * y + z * z)  # Unlike `hypot`, this is the same in every Python.
    return FACET.pack(x / length, y / length, z / length, ax, ay, az, bx, by, bz, cx, cy, cz)
