"""The widths of the knot's ribbon, which has an inked border along each edge.

Across the ribbon, with its middle line marked by a colon:

    |####|       :       |####|
    <--------- ribbon -------->
    <---->       <--------->
    border        mid_border

The defaults, in pixels, are set by the Code Golf challenge that the knot comes from.
"""

from math import sqrt
from typing import NamedTuple

RIBBON_WIDTH = 8 * sqrt(3)
BORDER_WIDTH = 2 * sqrt(3)


class Widths(NamedTuple):
    """The width of the whole ribbon, and of each border within it."""

    ribbon: float = RIBBON_WIDTH
    border: float = BORDER_WIDTH

    @staticmethod
    def times(multiple: float) -> "Widths":
        """Return the widths of a ribbon that is a multiple of the default.

        A narrow ribbon keeps its proportions, so that its middle stays open. A wide one's borders
        grow more slowly, but enough that at 2 times they still meet inside the knot's corners.
        """
        return Widths(multiple * RIBBON_WIDTH, min(multiple, sqrt(multiple)) * BORDER_WIDTH)

    @property
    def mid_border(self) -> float:
        """The distance from the ribbon's middle line to the middle of a border."""
        return (self.ribbon - self.border) / 2

    @property
    def is_wide(self) -> bool:
        """Whether the ribbon is wider than the default."""
        return self.ribbon > RIBBON_WIDTH
