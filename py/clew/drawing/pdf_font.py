"""Embeds the bundled typeface in a PDF, so that its text prints anywhere and can be searched.

It is a composite (Type 0) font whose character codes are the glyph numbers, as in section 9.7 of
the PDF standard. It takes five objects, each of which refers to those indented under it:

    Type 0 font         what a page names; says that each code is two bytes (Identity-H)
        ToUnicode map   which character each glyph stands for, for searching and copying
        CID font        each glyph's width (W)
            descriptor  the font's overall measurements
                file    the TrueType file itself
"""

from collections.abc import Collection

import pydyf

from clew.drawing.typeface import CAP_HEIGHT, typeface


def encoded(text: str) -> str:
    """Return the text as a PDF string of glyph numbers."""
    glyphs = typeface().glyphs  # Each character has a glyph number and a width.
    return f"<{''.join(f'{glyphs[character][0]:04x}' for character in text)}>"


def embed(document: pydyf.PDF, characters: Collection[str]) -> pydyf.Dictionary:
    """Add the font's objects to the document, and return its font dictionary."""
    face, used = typeface(), sorted(characters)
    file = pydyf.Stream([face.truetype], {"Length1": len(face.truetype)}, compress=True)
    meanings = pydyf.Stream(to_unicode(used), compress=True)
    document.add_object(file)
    document.add_object(meanings)
    _, bottom, _, top = face.box
    # Flags 4 means a font with its own character set. StemV is the thickness of upright strokes.
    descriptor = pydyf.Dictionary(
        {"Type": "/FontDescriptor", "FontName": f"/{face.name}", "FontFile2": file.reference}
        | {"FontBBox": pydyf.Array(face.box), "Ascent": top, "Descent": bottom}
        | {"Flags": 4, "ItalicAngle": 0, "CapHeight": CAP_HEIGHT, "StemV": 80}
    )
    document.add_object(descriptor)
    widths = " ".join("{} [{}]".format(*face.glyphs[character]) for character in used)
    named = {"Type": "/Font", "BaseFont": f"/{face.name}"}
    cid_font = pydyf.Dictionary(
        named
        | {"Subtype": "/CIDFontType2", "FontDescriptor": descriptor.reference}
        | {"CIDSystemInfo": "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>"}
        | {"CIDToGIDMap": "/Identity", "W": f"[{widths}]"}
    )
    document.add_object(cid_font)
    return pydyf.Dictionary(
        named
        | {"Subtype": "/Type0", "Encoding": "/Identity-H", "ToUnicode": meanings.reference}
        | {"DescendantFonts": pydyf.Array([cid_font.reference])}
    )


def to_unicode(characters: list[str]) -> list[str]:
    """Return the lines of the map from glyphs to characters. A shared glyph maps to the first."""
    # The map is written in PostScript. All but the `bfchar` lines, one for each glyph, is fixed text.
    meant = {encoded(character): character for character in reversed(characters)}
    return [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
        *(f"1 beginbfchar {glyph} <{ord(char):04x}> endbfchar" for glyph, char in meant.items()),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
