"""The outlines of the thick letters that a name's mazes fill, in thousandths of an em.

A printed maze can take the shape of a name, with its cells inside the letters. Each character of
the font is therefore split into the parts that get cells, their holes, and small marks such as
accents.
"""

import json
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from clew.drawing.paths import area, bounding_box, encloses, parse_path, points_of
from clew.drawing.shapes import Outline
from clew.maze.printing.layouts.geometry import Ring, distance, wound
from clew.texts import packaged

PUNCTUATION = " -'’\u02bcªº"
"""These get no cells. Unicode counts the last three as letters, but they are small and raised."""
REDRAWN = {
    "Ξ": "M0 -650H520V-506H345V-404H450V-264H345V-144H520V0H0V-144H175V-264H70V-404H175V-506H0Z"
}
"""The font's xi is three separate bars. This is its older form, with a stem that joins them."""


class Glyph(NamedTuple):
    """A character's outlines."""

    bodies: list[Outline]
    """The parts that are filled with cells, from left to right. Most letters have one, but ы has two."""
    holes: list[Outline]
    marks: list[Outline]
    """Accents, dots and punctuation, which are drawn as they are."""


@cache
def thick_glyphs() -> dict[str, str]:
    """Return the path text of each character in the heavy font."""
    glyphs: dict[str, str] = json.loads(packaged("clew.drawing", "sans/thick.json"))
    return glyphs | REDRAWN


@cache
def glyph_of(character: str) -> Glyph:
    outlines = parse_path(thick_glyphs()[character])
    if character in PUNCTUATION:
        return Glyph([], [], outlines)
    main = max(outlines, key=lambda it: abs(area(points_of(it))))
    glyph = Glyph([], [], [])
    for outline in sorted(outlines, key=lambda it: bounding_box([it]).left):
        ring, box = simplified(points_of(outline)), bounding_box([outline])
        # A hole lies inside the largest outline and winds the other way, so their signed areas differ
        # in sign. Of the rest, the tall ones are bodies. `wound` sets an outline's direction.
        if area(ring) * area(points_of(main)) < 0 and encloses(points_of(main), ring[0]):
            glyph.holes.append(wound(ring, clockwise=False))
        elif box.height > 0.6 * bounding_box([main]).height:
            glyph.bodies.append(wound(ring, clockwise=True))
        else:
            glyph.marks.append(outline)
    return glyph


def simplified(ring: Ring) -> Ring:
    """Return the ring without the corners that are too slight to see, since each one costs time."""
    kept = [ring[0]]
    for corner, onward in pairwise([*ring[1:], ring[0]]):
        if distance(corner, (kept[-1], onward)) > 0.5:
            kept.append(corner)
    return kept


def area_of(text: str) -> float:
    """Return the area that the cells of these letters fill."""
    glyphs = [glyph_of(it) for it in text if it != " "]
    return sum(area(points_of(it)) for glyph in glyphs for it in (*glyph.bodies, *glyph.holes))
