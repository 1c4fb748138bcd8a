"""The knot page's "Made for" menu, and its ready-made colour schemes.

A purpose, such as a poster or a 3D print, decides which styles, formats and fields the form shows.
Purposes exist only on the page: the command and the library take the options directly.

The knot is a woven ribbon. A *style* is a way to make it: as a picture in one ink or with three
coloured *strands*, as lines to cut or plot, or as a solid. A page's JavaScript can call each
function that is marked `@offered`, and the TypedDicts describe the JSON that is exchanged.
"""

from collections.abc import Collection
from typing import NamedTuple, TypedDict

from clew.bridge import offered
from clew.drawing.palette import THREAD
from clew.knot.options import DEGREE, INK, ORIENTATION, RIBBON, SIZE, STRANDS
from clew.knot.reading import OPTIONS
from clew.knot.styles import CUTTING_RED, PAGE_FIELDS, STRAND_COLOURS, STYLES
from clew.parameters import Choice, Parameter


class KnotStyle(TypedDict):
    """A style, as one purpose offers it."""

    name: str
    title: str
    fields: list[str]
    """The names of the fields that the form shows for it."""


class Purpose(TypedDict):
    """One entry of the menu."""

    noun: str
    """Its name in a sentence."""
    styles: list[KnotStyle]
    formats: list[str]
    """The first is the default."""
    defaults: dict[str, str]
    """The value of each field that the page's address leaves out."""
    begins_with: dict[str, str]
    """Further values that are filled in when the purpose is chosen from the menu."""


class Scheme(NamedTuple):
    """The values that one colour swatch puts into the form."""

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


UNUSED_COLOUR = {"ribbon": STRANDS, "strands": INK}
"""The form shows a picture's ink or its strand colours, but never both."""


def purpose(
    noun: str, styles: str, formats: str, hide: Collection[Parameter] = (), **values: str
) -> Purpose:
    """Return a purpose that shows all the options of its styles, except those in `hide`.

    `styles` and `formats` are names separated by spaces. `values` are the fields' first values.
    """

    def style(name: str) -> KnotStyle:
        hidden = *hide, UNUSED_COLOUR.get(name)
        fields = [field.name for field in STYLES[name].fields if field not in hidden]
        return KnotStyle(name=name, title=STYLES[name].title, fields=fields)

    return Purpose(
        noun=noun,
        styles=[style(name) for name in styles.split()],
        formats=formats.split(),
        # A size or ribbon width is filled in only on choosing the purpose. `pop` keeps those two
        # out of the defaults below, which take all the other values.
        begins_with={it.name: values.pop(it.name, it.default) for it in (SIZE, RIBBON)},
        defaults={field.name: str(field.default) for field in FIELDS} | values,
    )


@offered
def purposes() -> dict[str, Purpose]:
    """Return every purpose, by its value in the menu."""
    painted = "ribbon strands"
    return {
        "picture": purpose("picture", painted, "svg pdf png", hide=PAGE_FIELDS),
        "poster": purpose("poster", painted, "pdf svg png", hide=[SIZE], page="A3", ribbon="1.5"),
        "wallpaper": purpose(
            "wallpaper", painted, "png svg", [SIZE, ORIENTATION], page="3840x2160", ribbon="1.5"
        ),
        "cut": purpose(
            "cut", "cut", "svg dxf pdf", PAGE_FIELDS, size="200mm", ink=CUTTING_RED, ribbon="1.5"
        ),
        "plot": purpose("plot", "plot", "svg pdf", page="A4"),
        "print": purpose("3D print", "rope relief", "stl", size="100mm"),
    }
