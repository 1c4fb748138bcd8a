"""The colours, text and straight lines of a printed page. Lengths are in millimetres."""

from clew.drawing.shapes import Box, Outline, Path, Text
from clew.drawing.typeface import typeface

BLACK, GREY, WHITE = "#000000", "#999999", "#ffffff"
CENTRE, RIGHT = 0.5, 1


def text(words: str, x: float, y: float, size: float, align: float = 0, fill: str = BLACK) -> Text:
    """Return text whose baseline is at y. Its left end is at x, unless `align` is CENTRE or RIGHT."""
    return Text(words, (x - align * size * typeface().width(words), y), size, fill)


def centred(words: str, box: Box, y: float, size: float) -> Text:
    return text(words, box.centre[0], y, size, CENTRE)


def size_to_fit(words: str, width: float, largest: float) -> float:
    """Return the font size at which the words fill this width, or `largest` if that is smaller."""
    return min(largest, width / typeface().width(words)) if words else largest


def rule(left: float, right: float, y: float, thickness: float, colour: str = BLACK) -> Path:
    """Return a horizontal line."""
    return Path([Outline([(left, y), (right, y)])], stroke=colour, width=thickness)


def pen(lines: list[Outline], thickness: float, colour: str = BLACK) -> Path:
    """Return the lines with round ends and corners."""
    return Path(lines, stroke=colour, width=thickness, rounded=True)
