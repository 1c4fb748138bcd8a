"""The knot page's "Made for" menu.

A *purpose*, such as a poster or a 3D print, decides which styles, file formats and fields the form
shows. A *style* is a way to make the knot: as a picture in one ink ("ribbon") or in three colours
("strands"), as lines to cut or plot, or as a solid. Purposes exist only on the page.
"""

from collections.abc import Collection
from typing import NamedTuple, TypedDict

from clew.bridge import offered
from clew.knot.options import DEGREE, INK, ORIENTATION, PAGE, PAGE_FIELDS, RIBBON, SIZE, STRANDS
from clew.knot.reading import OPTIONS
from clew.knot.styles import CUTTING_RED, STYLES
from clew.parameters import Choice, Parameter


class Recipe(NamedTuple):
    """What makes up one purpose, with its own values for four of the form's fields."""

    noun: str
    styles: str
    """Names, separated by spaces. The first is the default, as it is in `formats`."""
    formats: str
    hide: Collection[Parameter] = ()
    """Fields of its styles that the form leaves out."""
    page: str = PAGE.default
    ink: str = INK.default
    size: str = SIZE.default
    width: str = RIBBON.default
    """The ribbon's width, relative to the usual one."""


PICTURES = "ribbon strands"
RECIPES = {
    "picture": Recipe("picture", PICTURES, "svg pdf png", hide=PAGE_FIELDS),
    "poster": Recipe("poster", PICTURES, "pdf svg png", hide=[SIZE], page="A3", width="1.5"),
    "wallpaper": Recipe(
        "wallpaper", PICTURES, "png svg", hide=[SIZE, ORIENTATION], page="3840x2160", width="1.5"
    ),
    "cut": Recipe(
        "cut", "cut", "svg dxf pdf", hide=PAGE_FIELDS, ink=CUTTING_RED, size="200mm", width="1.5"
    ),
    "plot": Recipe("plot", "plot", "svg pdf", page="A4"),
    "print": Recipe("3D print", "rope relief", "stl", size="100mm"),
}
TITLES = {name: recipe.noun[0].upper() + recipe.noun[1:] for name, recipe in RECIPES.items()}
PURPOSE = Choice("for", "Made for", TITLES, default="picture", help="What you will do with it")
FIELDS: list[Parameter] = [DEGREE, PURPOSE, *OPTIONS]
UNUSED_FIELD_OF_STYLE = {"ribbon": STRANDS, "strands": INK}
"""A picture in one ink needs no strand colours, and one in three colours needs no ink."""


class KnotStyle(TypedDict):
    name: str
    title: str
    fields: list[str]
    """The names of the fields that the form shows for it."""


class Purpose(TypedDict):
    """One entry of the menu, as the page receives it."""

    noun: str
    styles: list[KnotStyle]
    formats: list[str]
    defaults: dict[str, str]
    """The value that each field has when the page's address does not mention it."""
    begins_with: dict[str, str]
    """Values that are filled in only when the visitor picks this purpose from the menu."""


@offered
def purposes() -> dict[str, Purpose]:
    """Return every purpose, by its value in the menu."""
    return {name: purpose_from(recipe) for name, recipe in RECIPES.items()}


def purpose_from(recipe: Recipe) -> Purpose:
    usual_defaults = {field.name: str(field.default) for field in FIELDS}
    return Purpose(
        noun=recipe.noun,
        styles=[offered_style(name, recipe.hide) for name in recipe.styles.split()],
        formats=recipe.formats.split(),
        begins_with={SIZE.name: recipe.size, RIBBON.name: recipe.width},
        defaults=usual_defaults | {PAGE.name: recipe.page, INK.name: recipe.ink},
    )


def offered_style(name: str, hide: Collection[Parameter]) -> KnotStyle:
    hidden = [*hide, UNUSED_FIELD_OF_STYLE.get(name)]
    fields = [field.name for field in STYLES[name].fields if field not in hidden]
    return KnotStyle(name=name, title=STYLES[name].title, fields=fields)
