"""The two places where a knot's file can be made, and their limits.

They are the website, and the *host*: the user's own computer, running the command or the library.

Each has its own way to turn a drawing into pixels: a browser's canvas, or resvg. So the code that writes
a file is a generator (`FileJob`), which yields a `Render` request and is sent the PNG's bytes.
"""

from collections.abc import Generator, Mapping
from math import sqrt
from typing import Any, NamedTuple

from clew.drawing.shapes import Drawing


class Platform(NamedTuple):
    """Where a file is made, and the limits that apply there."""

    name: str
    """As it appears in an error message."""
    least_dpi: int
    """How far a PNG for printing may drop below 300 dpi, in order to fit these limits."""
    longest_side: int
    """The longest side of a rendered PNG, in pixels."""
    largest_square: int
    """A rendered PNG may have as many pixels as a square with this side."""
    highest_degree: Mapping[str, int]
    """The most intricate knot that can be made, for each file format that has such a limit."""

    def largest_scale(self, width: int, height: int) -> float:
        """Return the most by which a PNG of this size can be scaled. Below 1, it is too large."""
        by_side = self.longest_side / max(width, height)
        return min(by_side, self.largest_square / sqrt(width * height))


WEBSITE = Platform(
    "on the website",
    least_dpi=72,  # The user sees the resolution before downloading, so a low one is no surprise.
    longest_side=8192,
    largest_square=4096,  # A larger canvas silently stays blank on iOS.
    highest_degree={"png": 9, "stl": 5},
)
HOST = Platform(
    "from the command",
    least_dpi=300,
    longest_side=16_384,
    largest_square=16_384,
    highest_degree={"png": 10, "stl": 6},
)
"""The command and the library."""


class Render(NamedTuple):
    """A request to turn a drawing into a PNG of this size."""

    drawing: Drawing
    width: int
    height: int


FileJob = Generator[float | Render, Any, bytes]
"""A generator that yields its progress (0 to 1) or a request, and returns a file's bytes."""
