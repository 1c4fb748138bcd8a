"""Loads the bundled typeface, a subset of Source Sans Pro, in which `Text` shapes are set.

`publish/typeface.py` makes its files when the package is built.
"""

import json
from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from clew.texts import packaged

EM = 1000
"""Font units per em. All the font's measurements are in these units."""
CAP_HEIGHT = 660


class Typeface(NamedTuple):
    """The font's name and measurements."""

    name: str
    box: tuple[int, int, int, int]
    """The bounding box of all the glyphs: left, bottom, right and top."""
    glyphs: dict[str, tuple[int, int]]
    """The glyph number and width of each character that the font has."""

    def width(self, text: str) -> float:
        """Return the text's width at a font size of 1."""
        return sum(self.glyphs[character][1] for character in text) / EM

    @property
    def truetype(self) -> bytes:
        """The contents of the font file."""
        return get_data("clew.drawing", "sans/sans.ttf") or b""


@cache
def typeface() -> Typeface:
    return Typeface(**json.loads(packaged("clew.drawing", "sans/measures.json")))
