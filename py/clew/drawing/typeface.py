"""The typeface in which `Text` is set. Its files are made when the package is built."""

import json
from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from clew.texts import packaged

EM = 1000
CAP_HEIGHT = 660


class Typeface(NamedTuple):
    name: str
    box: tuple[int, int, int, int]
    """What holds any glyph: left, bottom, right and top."""
    glyphs: dict[str, tuple[int, int]]
    """For each character that it can set, the glyph's number and its width."""

    def width(self, text: str) -> float:
        """In ems."""
        return sum(self.glyphs[character][1] for character in text) / EM

    @property
    def truetype(self) -> bytes:
        return get_data("clew.drawing", "sans/sans.ttf") or b""


@cache
def typeface() -> Typeface:
    return Typeface(**json.loads(packaged("clew.drawing", "sans/measures.json")))
