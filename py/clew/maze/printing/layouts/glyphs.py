"""The outlines of the thick letters that a name's mazes fill, in thousandths of an em.

Each character is split into the parts that get cells, their holes, and small marks such as accents.
"""

import json
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from clew.drawing.paths import area, bounding_box, encloses, parse_path, points_of, transformed
from clew.drawing.shapes import Box, Outline, Point
from clew.maze.printing.layouts.geometry import Ring, distance, oriented
from clew.texts import packaged

PUNCTUATION = " -'’\u02bcªº"
"""These get no cells. Unicode counts the last three as letters, but they are small and raised."""
REDRAWN = {
    "Ξ": "M0 -650H520V-506H345V-404H450V-264H345V-144H520V0H0V-144H175V-264H70V-404H175V-506H0Z"
}
"""The font's xi is three separate bars. This is its older form, with a stem that joins them."""


class Lettering(NamedTuple):
    """The outlines of one or more characters."""

    bodies: list[Outline]
    """The parts that are filled with cells, from left to right. Most letters have one, but ы has two."""
    holes: list[Outline]
    marks: list[Outline]
    """Accents, dots and punctuation, which are drawn as they are."""

    @property
    def box(self) -> Box:
        return bounding_box(self.bodies + self.marks)

    def transformed(self, scale: float, offset: Point) -> "Lettering":
        return Lettering(*(transformed(outlines, scale, offset) for outlines in self))

    def plus(self, other: "Lettering") -> "Lettering":
        return Lettering(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))


@cache
def thick_glyphs() -> dict[str, str]:
    """Return the path text of each character in the heavy font."""
    return {**json.loads(packaged("clew.drawing", "sans/thick.json")), **REDRAWN}


@cache
def glyph_of(character: str) -> Lettering:
    outlines = parse_path(thick_glyphs()[character])
    if character in PUNCTUATION:
        return Lettering([], [], outlines)
    main = max(outlines, key=lambda it: abs(area(points_of(it))))
    glyph = Lettering([], [], [])
    for outline in sorted(outlines, key=lambda it: bounding_box([it]).left):
        ring, box = simplified(points_of(outline)), bounding_box([outline])
        # A hole lies inside the largest outline and winds the other way, so their signed areas differ
        # in sign. Of the rest, the tall ones are bodies.
        if area(ring) * area(points_of(main)) < 0 and encloses(points_of(main), ring[0]):
            glyph.holes.append(oriented(ring, clockwise=False))
        elif box.height > 0.6 * bounding_box([main]).height:
            glyph.bodies.append(oriented(ring, clockwise=True))
        else:
            glyph.marks.append(outline)
    return glyph


def simplified(ring: Ring) -> Ring:
    """Return a polygon without the corners that are too slight to see, since each one costs time."""
    kept = [ring[0]]
    for corner, following in pairwise([*ring[1:], ring[0]]):
        if distance(corner, (kept[-1], following)) > 0.5:
            kept.append(corner)
    return kept


@lru_cache(maxsize=400)
def area_of(text: str) -> float:
    """Return the area that the cells of these letters fill."""
    glyphs = [glyph_of(it) for it in text if it != " "]
    return sum(area(points_of(it)) for glyph in glyphs for it in (*glyph.bodies, *glyph.holes))
