"""Places a design's inscription: in the knot's central opening, or below the knot on a page.

An *inscription* is a few lines of the user's text. The knot is a ribbon that follows a Sierpiński
triangle (the *guide*), which leaves a triangular opening in its middle.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from clew.drawing import paths, typeface
from clew.drawing.lettering import Letter, glyph_box, glyph_outlines, typeset
from clew.drawing.shapes import Box, Copy, Outline, Path, Point, Symbol
from clew.knot.ribbon.guide import guide

PADDING = 0.15
"""The least space between the letters and the ribbon, as a fraction of the opening's inradius."""
LARGEST_BELOW, WIDEST_BELOW, GAP_BELOW = 0.07, 0.9, 0.07
"""Below the knot: the largest em, the longest line, and the gap, as fractions of the knot's width."""


class Inscription(NamedTuple):
    """Letters in font units, with the scale and the origin that put them in the knot's picture."""

    letters: Sequence[Letter]
    scale: float
    origin: Point

    @property
    def cap_height(self) -> float:
        return self.scale * typeface.CAP_HEIGHT

    @property
    def box(self) -> Box:
        return Box.around(map(self.placed, box_of(self.letters).corners))

    @property
    def outlines(self) -> list[Outline]:
        outlines = [outline for letter in self.letters for outline in letter.outlines]
        return paths.transformed(outlines, self.scale, self.origin)

    def placed(self, point: Point) -> Point:
        """Convert a point from font units."""
        return self.origin[0] + self.scale * point[0], self.origin[1] + self.scale * point[1]

    def filled(self, colour: str, corner: Point = (0, 0)) -> Copy:
        """Return the letters in a colour, for a drawing whose origin is at `corner`."""
        symbols = {character: glyph_symbol(character, colour) for character, _ in self.letters}
        copies = [Copy(symbols[character], at) for character, at in self.letters]
        at = self.origin[0] - corner[0], self.origin[1] - corner[1]
        return Copy(Symbol("inscription", copies, box_of(self.letters)), at, scale=self.scale)


def glyph_symbol(character: str, colour: str) -> Symbol:
    """Return a character as a reusable shape, so that a repeated letter is stored once."""
    path = Path(glyph_outlines(character), fill=colour)
    return Symbol(f"letter-{ord(character)}", [path], glyph_box(character))


def box_of(letters: Sequence[Letter]) -> Box:
    return Box.around(corner for letter in letters for corner in letter.box.corners)


@lru_cache(maxsize=8)
def in_opening(lines: tuple[str, ...], degree: int, ribbon_width: float) -> Inscription:
    """Return the lines as large as they fit in the central opening.

    The opening is a triangle that points down. It is widest at the top, so the text starts there,
    and grows until a letter reaches one of the sloping sides.
    """
    letters, whole = typeset(lines), guide(degree)
    top, (x, y) = box_of(letters).top, whole.centre
    inradius = (1 - PADDING) * whole.inradius / 2 - ribbon_width / 2
    corners = (corner for letter in letters for corner in letter.box.corners)
    # The opening's tip is three inradii below its top, and its sides rise √3 for each unit across.
    # So a letter's corner is inside if its depth below the top, plus √3 times its distance from the
    # centre line, is at most three inradii. The corner with the largest sum sets the scale.
    scale = 3 * inradius / max(sqrt(3) * abs(across) + down - top for across, down in corners)
    return Inscription(letters, scale, (x, y - inradius - scale * top))


@lru_cache(maxsize=8)
def below(lines: tuple[str, ...], knot: Box) -> Inscription:
    """Return the lines centred under a knot that has these bounds."""
    letters = typeset(lines)
    box = box_of(letters)
    scale = knot.width * min(LARGEST_BELOW / typeface.EM, WIDEST_BELOW / box.width)
    top = knot.top + knot.height + GAP_BELOW * knot.width
    return Inscription(letters, scale, (knot.centre[0], top - scale * box.top))
