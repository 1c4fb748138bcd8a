"""Sets text as the outlines of its letters, for files that must look the same without a font.

The letters are Source Sans Pro Semibold, which `publish/lettering_font.py` extracts when the package is
built. Lengths are font units (see `typeface.EM`), and y runs down.
"""

import json
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import ceil, dist, sqrt
from typing import NamedTuple

from clew.drawing.paths import along, bezier_point, bounding_box, transformed
from clew.drawing.shapes import Box, Outline, Point, polygon
from clew.texts import packaged

LINE_HEIGHT = 1250
TRACKING = 15
"""Extra space between letters, which keeps them apart when they are engraved or printed."""

Contour = tuple[list[int], list[int], list[int]]
"""A TrueType contour: each point's step across, its step down, and 1 if it is on the curve."""


class Font(NamedTuple):
    """The contents of `sans/lettering.json`."""

    glyphs: dict[str, tuple[int, list[Contour]]]
    """Each character's advance width and contours."""
    kerning: dict[str, int]
    """The change to the space within a pair of characters, such as "AV"."""


@cache
def font() -> Font:
    return Font(**json.loads(packaged("clew.drawing", "sans/lettering.json")))


class Letter(NamedTuple):
    """A character, and the left end of its baseline."""

    character: str
    at: Point

    @property
    def outlines(self) -> list[Outline]:
        return transformed(glyph_outlines(self.character), 1, self.at)

    @property
    def box(self) -> Box:
        left, top, width, height = glyph_box(self.character)
        return Box(left + self.at[0], top + self.at[1], width, height)


def typeset(lines: Sequence[str]) -> list[Letter]:
    """Return the visible letters of these lines, which must not be empty. Each is centred on x = 0."""
    glyphs, kerning = font()
    letters = []
    for row, line in enumerate(lines):
        # A glyph's first item is its advance width: how far along the next letter starts.
        steps = (glyphs[a][0] + kerning.get(a + b, 0) + TRACKING for a, b in pairwise(line))
        starts = list(accumulate(steps, initial=0))
        middle = (starts[-1] + glyphs[line[-1]][0]) // 2
        for character, start in zip(line, starts, strict=True):
            letters.append(Letter(character, (start - middle, row * LINE_HEIGHT)))
    return [letter for letter in letters if glyph_outlines(letter.character)]


@cache
def glyph_outlines(character: str) -> list[Outline]:
    """Return a character's outlines. Solid parts run clockwise, and holes anticlockwise."""
    return [flattened(contour) for contour in font().glyphs[character][1]]


@cache
def glyph_box(character: str) -> Box:
    return bounding_box(glyph_outlines(character))


def flattened(contour: Contour) -> Outline:
    """Return a contour as a polygon with whole coordinates, within about a unit of its curves.

    A point that is off the curve is the control point of a quadratic Bézier curve. That curve runs
    between the point's two neighbours, but stops halfway to one that is also a control point.
    """
    across, down, is_on_curve = contour
    points: list[Point] = list(zip(accumulate(across), accumulate(down), strict=True))

    def curve_end(control: Point, neighbour: int) -> Point:
        return along(control, points[neighbour], 1 if is_on_curve[neighbour] else 0.5)

    corners = []
    for index, point in enumerate(points):
        if is_on_curve[index]:
            corners.append(point)
        else:
            start, end = curve_end(point, index - 1), curve_end(point, (index + 1) % len(points))
            corners += curve_corners(start, point, end)
    # A curve may start at the corner before it, and rounding makes more repeats. Keep one of each.
    return polygon(list(dict.fromkeys((round(x), round(y)) for x, y in corners)))


def curve_corners(start: Point, control: Point, end: Point) -> list[Point]:
    """Return points along a quadratic Bézier curve, including its start but not its end."""
    # The error falls with the square of the number of segments. So take the square root of how
    # far the control point is from the middle of the chord.
    steps = max(1, ceil(sqrt(dist(control, along(start, end, 0.5)))))
    return [bezier_point([start, control, end], step / steps) for step in range(steps)]
