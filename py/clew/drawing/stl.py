"""Solids as binary STL. Lengths are millimetres, and z runs up when x runs right and y away."""

from collections.abc import Iterator, Sequence
from math import sqrt
from struct import Struct

from clew.jobs import Job

Vertex = tuple[float, float, float]
Ring = Sequence[Vertex]
"""A section of a tube, listed clockwise for someone who looks towards the next."""

HEADER = Struct("<80sI")
"""A title, and the number of facets."""
FACET = Struct("<12f2x")
"""The outward normal, and three corners that run anticlockwise when seen from outside."""
RINGS_PER_REPORT = 250


def closed_tube(title: str, rings: Sequence[Ring]) -> Job[bytes]:
    """The surface that joins each ring to the next, and the last to the first."""
    # A title that began with "solid" would pass for the start of a text STL.
    parts = [HEADER.pack(f"Clew: {title}".encode("ascii"), 2 * sum(map(len, rings)))]
    for index, ring in enumerate(rings):
        if index % RINGS_PER_REPORT == 0:
            yield index / len(rings)
        parts.append(b"".join(band(rings[index - 1], ring)))
    return b"".join(parts)


def band(near: Ring, far: Ring) -> Iterator[bytes]:
    """Two facets for each side of the tube."""
    last_near, last_far = near[-1], far[-1]
    for next_near, next_far in zip(near, far, strict=True):
        yield facet(last_near, next_near, next_far)
        yield facet(last_near, next_far, last_far)
        last_near, last_far = next_near, next_far


def facet(a: Vertex, b: Vertex, c: Vertex) -> bytes:
    ax, ay, az = a
    bx, by, bz = b
    cx, cy, cz = c
    ux, uy, uz = bx - ax, by - ay, bz - az
    vx, vy, vz = cx - ax, cy - ay, cz - az
    x, y, z = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
    length = sqrt(x * x + y * y + z * z)  # Unlike `hypot`, this is the same in every Python.
    return FACET.pack(x / length, y / length, z / length, ax, ay, az, bx, by, bz, cx, cy, cz)
