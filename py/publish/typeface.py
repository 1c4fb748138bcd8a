"""Make the font that Clew's PDFs embed, a subset of Source Sans Pro, when Clew is built.

It writes these files into `FOLDER`, with the font's licence:

- sans.ttf: the regular weight, with only the characters that we keep.
- measures.json: each character's glyph id and width, for laying out text in a PDF.
- thick.json: outlines of the heaviest weight, for mazes in the shape of a word.
- lettering.json: outlines of the semibold weight, for an inscription on a knot.
"""

import json
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.subset import Options, Subsetter, parse_unicodes
from fontTools.ttLib import TTFont

from publish.lettering_font import lettering_font
from publish.tools import HERE, ROOT

SOURCE = Path(str(distribution("font-source-sans-pro").locate_file("font_source_sans_pro/files")))
FOLDER = ROOT / "py" / "clew" / "drawing" / "sans"
CHARACTERS = "20-7e a0-ac ae-17f 18f 1a0-1b0 218-21b 259 2bc 384-3ce 400-45f 490-491 1e9e 1ea0-1ef9"
"""The code points to keep, in hexadecimal: Latin, Greek, Cyrillic and Vietnamese letters."""
PUNCTUATION = "2013-2014 2018-201e 2022 2026 202f 2039-203a 20ac 2116"
NAME = "ClewSans"
"""The subset's name. The font's licence does not let a modified version use the original name."""


def write_font_files() -> None:
    """Write the font, its metrics and its licence into the package, unless they are up to date."""
    measures = FOLDER / "measures.json"
    inputs = HERE / "typeface.py", HERE / "lettering_font.py", *SOURCE.iterdir()
    if measures.exists() and all(measures.stat().st_mtime > it.stat().st_mtime for it in inputs):
        return
    font = TTFont(SOURCE / "SourceSansPro-Regular.ttf", recalcTimestamp=False)
    # Kerning is dropped, so that a browser spaces text exactly as our PDFs do.
    cutter = Subsetter(Options(layout_features=[], hinting=False, drop_tables=["BASE", "DSIG"]))
    cutter.populate(unicodes=parse_unicodes(f"{CHARACTERS} {PUNCTUATION}"))
    cutter.subset(font)
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6):  # The family, unique, full and PostScript names.
            record.string = NAME
    head = font["head"]
    glyphs = {
        chr(code): (font.getGlyphID(name), font["hmtx"][name][0])
        for code, name in font.getBestCmap().items()
    }
    FOLDER.mkdir(exist_ok=True)
    font.save(FOLDER / "sans.ttf")
    (FOLDER / "LICENSE").write_bytes((SOURCE / "LICENSE.txt").read_bytes())
    (FOLDER / "thick.json").write_text(json.dumps(thick_glyphs(glyphs), separators=(",", ":")))
    lettering = lettering_font(TTFont(SOURCE / "SourceSansPro-Semibold.ttf"), glyphs)
    (FOLDER / "lettering.json").write_text(json.dumps(lettering, separators=(",", ":")))
    box = head.xMin, head.yMin, head.xMax, head.yMax
    measures.write_text(json.dumps({"name": NAME, "box": box, "glyphs": glyphs}))


def thick_glyphs(characters: Iterable[str]) -> dict[str, str]:
    """Return SVG paths of very heavy letters and digits, with y pointing down, for word-shaped mazes."""
    font = TTFont(SOURCE / "SourceSansPro-Black.ttf")
    names, glyphs, outlines = font.getBestCmap(), font.getGlyphSet(), {}
    for character in characters:
        if (character.isalpha() or character in "0123456789-'’") and ord(character) in names:
            pen = SVGPathPen(glyphs, ntos=lambda number: str(round(number)))
            glyphs[names[ord(character)]].draw(TransformPen(pen, (1, 0, 0, -1, 0, 0)))
            outlines[character] = pen.getCommands()
    return outlines
