"""What a knot may be for, and so which of the page's choices matter."""

from typing import NamedTuple, TypedDict

from clew.bridge import offered
from clew.drawing.palette import THREAD
from clew.knot.choices.options import INK
from clew.knot.styles.table import CUTTING_RED, STRAND_COLOURS, STYLES
from clew.parameters import Choice


class KnotStyle(TypedDict):
    name: str
    title: str
    fields: list[str]
    """Those that matter in this style."""


class Purpose(TypedDict):
    styles: list[KnotStyle]
    formats: list[str]
    """The first is the usual one."""
    usual_ink: str
    begins_with: dict[str, str]


class Scheme(NamedTuple):
    ink: str
    paper: str
    fill: str = "none"
    strands: str = ""
    weight: str = "1"


PURPOSE = Choice(
    "for",
    "Made for",
    {
        "picture": "Picture",
        "poster": "Poster",
        "wallpaper": "Wallpaper",
        "cut": "Cut",
        "plot": "Plot",
        "print": "3D print",
    },
    "picture",
    "What you will do with it",
)
INKS = {
    "Plain": Scheme(INK.default, "#ffffff"),
    "Thread": Scheme(THREAD, "#f7f1e4"),
    "Blueprint": Scheme("#eaf2ff", "#173a6b"),
    "Gilt": Scheme("#e2b659", "#17130f"),
    "Clear": Scheme(INK.default, "none"),
}
SCHEMES = {
    "Brass": Scheme("#10231f", "#16352e", "#d9ae55", weight="0.8"),
    "Porcelain": Scheme("#1d3f8f", "#e3ebf5", "#ffffff", weight="0.8"),
    "Lacquer": Scheme("#2a0d0a", "#8f1d16", "#f6e3c0", weight="0.7"),
    "Ember": Scheme("#ff9d45", "#14101c", "#2b1d33", "#ff5d5d, #ffb454, #b98cff", "0.9"),
    "Seaside": Scheme("#1f6f78", "#f3ead8", "#fffdf8", "#1f6f78, #e0714a, #27406b", "1.2"),
}
"""For a poster or a wallpaper."""
THREE_PENS = ", ".join(STRAND_COLOURS[0])


def style(name: str, *fields: str) -> KnotStyle:
    return KnotStyle(name=name, title=STYLES[name].title, fields=["weave", *fields])


def painted(*fields: str) -> list[KnotStyle]:
    shared = "paper", "fill", "weight", *fields
    return [style("ribbon", "ink", *shared), style("strands", "strands", *shared)]


def purpose(
    styles: list[KnotStyle], formats: str, usual_ink: str = INK.default, **begins_with: str
) -> Purpose:
    return Purpose(
        styles=styles, formats=formats.split(), usual_ink=usual_ink, begins_with=begins_with
    )


@offered
def purposes() -> dict[str, Purpose]:
    on_paper = "page", "orientation", "margin"
    return {
        "picture": purpose(painted("size"), "svg pdf png"),
        "poster": purpose(painted(*on_paper), "pdf svg png", page="A3"),
        "wallpaper": purpose(painted("page", "margin"), "png svg", page="3840x2160"),
        "cut": purpose([style("cut", "size", "ink")], "svg dxf pdf", CUTTING_RED, size="200mm"),
        "plot": purpose([style("plot", *on_paper, "size", "ink", "strands")], "svg pdf", page="A4"),
        "print": purpose(
            [style("rope", "size"), style("relief", "size", "base")], "stl", size="100mm"
        ),
    }
