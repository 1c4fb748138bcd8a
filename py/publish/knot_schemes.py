"""The knot page's ready-made colour schemes. The page's template shows each one as a swatch.

The knot is a woven ribbon, outlined in ink on paper. It can be filled with a colour, or drawn as
three *strands* in different colours.
"""

from typing import NamedTuple

from clew.drawing.palette import THREAD
from clew.knot.options import INK
from clew.knot.styles import STRAND_COLOURS


class Scheme(NamedTuple):
    """The values that one colour swatch puts into the form."""

    ink: str
    paper: str
    fill: str = "none"
    strands: str = ""
    weight: str = "1"
    """The thickness of the outline, relative to the usual one."""


INKS = {
    "Thread": Scheme(THREAD, "#f7f1e4"),
    "Blueprint": Scheme("#eaf2ff", "#173a6b"),
    "Gilt": Scheme("#e2b659", "#17130f"),
    "Clear": Scheme(INK.default, "none"),
}
"""Schemes of one ink, with no fill."""
SCHEMES = {
    "Plain": Scheme(INK.default, "#ffffff"),
    "Brass": Scheme("#10231f", "#16352e", "#d9ae55", weight="0.8"),
    "Porcelain": Scheme("#1d3f8f", "#e3ebf5", "#ffffff", weight="0.8"),
    "Lacquer": Scheme("#2a0d0a", "#8f1d16", "#f6e3c0", weight="0.7"),
    "Ember": Scheme("#ff9d45", "#14101c", "#2b1d33", "#ff5d5d, #ffb454, #b98cff", "0.9"),
    "Seaside": Scheme("#1f6f78", "#f3ead8", "#fffdf8", "#1f6f78, #e0714a, #27406b", "1.2"),
}
"""Black on white, and schemes with a filled ribbon. The page shows these first."""
THREE_PENS = ", ".join(STRAND_COLOURS[0])
