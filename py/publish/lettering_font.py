"""Extracts a font's outlines and kerning, with which `clew.drawing.lettering` writes text on a knot.

This runs at build time, and the result is saved as JSON, so that a page needs no font library. A
*glyph* is stored as its width and its *contours*, which are closed outlines. *Kerning* is a change
to the space between two particular letters, such as "AV".

The TrueType tables used are "glyf" for outlines, "hmtx" for widths, and "GPOS" for kerning.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise, product
from typing import Any
from unicodedata import normalize

from fontTools.subset import parse_unicodes
from fontTools.ttLib import TTFont

KERNED = "26-27 2c-3a 41-5a 61-7a 2019", "391-3a1 3a3-3a9 3b1-3c9", "410-44f"
"""The alphabets within which an inscription is kerned: Latin, Greek and Cyrillic."""
LEAST_KERNING = 15
"""In thousandths of an em. Smaller adjustments are left out, to keep the download small."""
HEART = "370 0 1, 60 -270 0, 60 -580 0, 300 -640 0, 370 -480 1, 440 -640 0, 680 -580 0, 680 -270 0"
"""The points of a glyph that the font lacks, as x, y, and 1 for a point on the curve."""


def lettering_font(font: TTFont, characters: Iterable[str]) -> dict[str, object]:
    """Return these characters of a font, in the form of `clew.drawing.lettering.Font`."""
    names, table = font.getBestCmap(), font["glyf"]
    glyphs = {"♥": (740, [as_steps([tuple(map(int, it.split())) for it in HEART.split(",")])])}
    # Accented forms follow their letter, so that the repeated contours compress well.
    for character in sorted(characters, key=partial(normalize, "NFD")):
        name = names[ord(character)]
        # `ends` has the index of each contour's last point. Bit 0 of a flag is set for a point on
        # the curve, and clear for a control point. A font's y points up, and ours down.
        places, ends, flags = table[name].getCoordinates(table)
        points = [(round(x), -round(y), on & 1) for (x, y), on in zip(places, flags, strict=True)]
        contours = [as_steps(points[start + 1 : end + 1]) for start, end in pairwise([-1, *ends])]
        glyphs[character] = font["hmtx"][name][0], contours
    # A lookup of type 2 adjusts pairs of glyphs.
    lookup = next(it for it in font["GPOS"].table.LookupList.Lookup if it.LookupType == 2)
    kerning = {
        chr(left) + chr(right): change
        for alphabet in KERNED
        for left, right in product(parse_unicodes(alphabet), repeat=2)
        if abs(change := kerning_of(lookup, names[left], names[right])) >= LEAST_KERNING
    }
    return {"glyphs": glyphs, "kerning": kerning}


def as_steps(points: Sequence[tuple[int, ...]]) -> list[tuple[int, ...]]:
    """Return a contour as three columns: the steps in x, the steps in y, and the on-curve flags.

    For example, (5, 5, 1) and (8, 4, 0) become (5, 3), (5, -1) and (1, 0).
    """
    steps = [(x - a, y - b, on) for (a, b, _), (x, y, on) in pairwise([(0, 0, 0), *points])]
    return list(zip(*steps, strict=True))


def kerning_of(lookup: Any, left: str, right: str) -> int:
    """Return the kerning of two glyphs, from an OpenType lookup that lists pairs and then classes."""
    for part in (it for it in lookup.SubTable if left in it.Coverage.glyphs):
        # Format 1 lists the partners of each left glyph. Format 2 sorts the glyphs into classes,
        # and has a table with a row for each left class and a column for each right one.
        if part.Format == 1:
            pairs = part.PairSet[part.Coverage.glyphs.index(left)].PairValueRecord
            found = [pair for pair in pairs if pair.SecondGlyph == right]
        else:
            row = part.Class1Record[part.ClassDef1.classDefs.get(left, 0)]
            found = [row.Class2Record[part.ClassDef2.classDefs.get(right, 0)]]
        if found:
            return int(found[0].Value1.XAdvance)
    return 0
