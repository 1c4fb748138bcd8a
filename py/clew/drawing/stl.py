"""Solids as binary STL. Lengths are millimetres, and z runs up when x runs right and y away."""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from struct import Struct

from clew.jobs import Job

Vertex = tuple[float, float, float]
Facet = tuple[Vertex, Vertex, Vertex]
"""Anticlockwise when seen from outside."""
Ring = Sequence[Vertex]
"""A section of a tube, listed clockwise for someone who looks towards the next."""

HEADER = Struct("<80sI")
"""A title, and the number of facets."""
FACET = Struct("<12f2x")
"""The outward normal, and the three corners."""
FACETS_PER_REPORT = 6000


def to_stl(title: str, facets: Iterable[Facet], expected: int) -> Job[bytes]:
    """Progress is reported as a share of the expected number of facets."""
    body = bytearray()
    for done, facet in enumerate(facets):
        if done % FACETS_PER_REPORT == 0:
            yield min(1, done / expected)
        body += packed(*facet)
    # A title that began with "solid" would pass for the start of a text STL.
    return HEADER.pack(f"Clew: {title}".encode("ascii"), len(body) // FACET.size) + body


def closed_tube(rings: Sequence[Ring]) -> Iterator[Facet]:
    """The surface that joins each ring to the next, and the last to the first."""
    for index, ring in enumerate(rings):
        yield from band(rings[index - 1], ring)


def band(near: Ring, far: Ring) -> Iterator[Facet]:
    """Two facets for each side of the tube, from the side between the last corner and the first."""
    last_near, last_far = near[-1], far[-1]
    for next_near, next_far in zip(near, far, strict=True):
        yield last_near, next_near, next_far
        yield last_near, next_far, last_far
        last_near, last_far = next_near, next_far


def packed(a: Vertex, b: Vertex, c: Vertex) -> bytes:
    ax, ay, az = a
    bx, by, bz = b
    cx, cy, cz = c
    ux, uy, uz = bx - ax, by - ay, bz - az
    vx, vy, vz = cx - ax, cy - ay, cz - az
    x, y, z = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
    length = sqrt(x * x + y * y + z * z)  # Unlike `hypot`, this is the same in every Python.
    return FACET.pack(x / length, y / length, z / length, ax, ay, az, bx, by, bz, cx, cy, cz)
