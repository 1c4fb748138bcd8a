"""What a knot may be for, and so which of the page's choices matter."""

from typing import NamedTuple, TypedDict

from clew.bridge import offered
from clew.drawing.palette import THREAD
from clew.knot.options import DEGREE, INK
from clew.knot.reading import OPTIONS
from clew.knot.styles import CUTTING_RED, STRAND_COLOURS, STYLES
from clew.parameters import Choice, Parameter


class KnotStyle(TypedDict):
    name: str
    title: str
    fields: list[str]
    """Those that matter in this style."""


class Purpose(TypedDict):
    noun: str
    styles: list[KnotStyle]
    formats: list[str]
    """The first is the usual one."""
    defaults: dict[str, str]
    """For each field, what an address means by leaving it out."""
    begins_with: dict[str, str]
    """What is filled in besides, when it is chosen from the menu."""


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
FIELDS: list[Parameter] = [DEGREE, PURPOSE, *OPTIONS]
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
    noun: str, styles: list[KnotStyle], formats: str, size: str = "", **defaults: str
) -> Purpose:
    return Purpose(
        noun=noun,
        styles=styles,
        formats=formats.split(),
        defaults={it.name: str(it.default) for it in FIELDS} | defaults,
        begins_with={"size": size},
    )


@offered
def purposes() -> dict[str, Purpose]:
    on_paper = "page", "orientation", "margin"
    return {
        "picture": purpose("picture", painted("size"), "svg pdf png"),
        "poster": purpose("poster", painted(*on_paper), "pdf svg png", page="A3"),
        "wallpaper": purpose("wallpaper", painted("page", "margin"), "png svg", page="3840x2160"),
        "cut": purpose(
            "cut", [style("cut", "size", "ink")], "svg dxf pdf", size="200mm", ink=CUTTING_RED
        ),
        "plot": purpose(
            "plot", [style("plot", *on_paper, "size", "ink", "strands")], "svg pdf", page="A4"
        ),
        "print": purpose(
            "3D print",
            [style("rope", "size"), style("relief", "size", "base")],
            "stl",
            size="100mm",
        ),
    }
