"""Turns the knot's options, as the user typed them, into a `Design`.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. The *challenge* is the Code Golf challenge that the knot comes from, which fixes the
sizes in its default picture. A *strand* is a third of the ribbon's length, and each may have its
own colour. For a 3D printer, a *rope* is a round tube, and a *relief* is a raised ribbon, which may
stand on a disc called its *base*.

`options.py` parses each option alone. This module checks them against each other and against the
style, and fills in the defaults that depend on the style.

A *style* is a way to make the knot, such as a picture or a file for a cutter. Each `DesignError`
carries changes that might fix it, made by the `try_…` functions.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields
from math import ceil
from typing import Any

from clew.drawing.length import Length
from clew.drawing.page import Page, parse_page
from clew.errors import quoted
from clew.knot import options
from clew.knot.design import (
    ANY_PAGE,
    Design,
    DesignError,
    Look,
    least_contrast,
    outer_bounds,
    try_lower_degree,
    try_size,
    try_values,
)
from clew.knot.machines.solid import Solid
from clew.knot.ribbon.geometry import Widths
from clew.knot.styles import STYLE, STYLES, Style, sheet_of
from clew.parameters import tidy

OPTIONS = STYLE, *options.FIELDS
DEFAULTS = {it.name: it.default for it in OPTIONS}
"""The default text of every option, by name."""
ALWAYS_ACCEPTED = options.INK, options.PAPER
"""Options that a style ignores, instead of refusing them, if it has no use for them."""
DEFAULT_MARGIN, WIDEST_MARGIN = 0.08, 0.45
"""As fractions of the page's shorter side."""
DEFAULT_SOLID_SIZE = Length(100, "mm")
NO_UNIT = "no unit"
"""The code of the problem that a length has no unit."""
BARE_NUMBERS = re.compile(r"(?=.*[1-9])([\d\s.,+x×*]|by|landscape|portrait)+", re.IGNORECASE)
"""Matches a length or a page that has no unit. Zero needs no unit, and does not match."""


def read_design(degree: int | str, format: str = "svg", **choices: str) -> Design:
    """Return the design that these options describe, or raise an InputError.

    `choices` holds the text typed for any of `OPTIONS`, by name.
    """
    typed = DEFAULTS | choices
    refuse_page_as_size(typed["size"])
    refuse_bare_numbers(typed, format)
    values: dict[str, Any] = {it.name: it.read(typed[it.name]) for it in OPTIONS}
    degree, name = options.DEGREE.read(degree), values[STYLE.name]
    style = STYLES[name]
    if degree > style.highest_degree:
        cause = f"The {name} style goes up to degree {style.highest_degree}."
        raise DesignError("degree", "degree for style", cause, try_lower_degree(degree))
    refuse_unsupported_options(name, values)
    size, page = values["size"], oriented(values["page"], values["orientation"])
    if style.draw is None:
        size = solid_size(size)
    elif not style.is_picture:  # Cutters and plotters disagree about the size of a pixel.
        if page:
            page = Page(*map(in_physical_unit, page))
        else:
            bounds = outer_bounds(degree, Widths.times(values["ribbon"]).ribbon)
            size = in_physical_unit(size or Length(bounds.width, "px"))
    look = read_look(style, values, is_ink_chosen=not isinstance(typed["ink"], options.DefaultText))
    margin = read_margin(page, values["margin"])
    design = Design(degree, look, name, size, page, margin, values["base"], values["text"])
    refuse_unsuited_text(design)
    return design


def refuse_unsuited_text(design: Design) -> None:
    """Raise an error if the inscription has nothing to stand on, or is too small to make out."""
    if not (inscription := design.inscription):
        return
    style, sheet = STYLES[design.style], sheet_of(design)
    if style.draw is None and not design.base:
        cause = "Raised letters need a base to stand on."
        raise DesignError("text", "text's base", cause, try_values("base", ["2 mm"]))
    # `sheet` is an empty drawing with the file's real size, and its box in the knot's coordinates.
    # `scale` converts those to the file's unit. A knot on a base is shrunk to fit the disc.
    unit = sheet.size[0].unit
    scale = sheet.size[0].amount / sheet.box.width * (Solid(design).shrink if design.base else 1)
    height, least = Length(scale * inscription.cap_height, unit), style.smallest_capitals
    # `growth` is how many times larger the capitals need to be.
    if (growth := least.to(unit) / height.amount) <= 1:
        return
    # Suggest a size that much larger. On a page, also suggest larger pages, or only those if the
    # user gave no size, since the knot then fills the page already.
    width = design.size.to(unit) if design.size else scale * sheet.box.width
    fixes = [try_size(Length(ceil(growth * width), unit))]
    if page := design.page:
        larger = (Page(*(Length(it.amount * times, unit) for it in page)) for times in range(2, 9))
        pages = ANY_PAGE if page.width.physical else try_values("page", larger)
        fixes = [*fixes, pages] if design.size else [pages]
    shown = "mm" if height.physical else "px"
    cause = (
        f"The letters would be {Length(height.to(shown), shown).rounded_down} high, and need "
        f"{Length(least.to(shown), shown)} to be legible. Shorter lines make them larger."
    )
    raise DesignError("text", "small text", cause, *fixes)


def refuse_page_as_size(text: str) -> None:
    """Raise a helpful error if a page, such as A3, was typed as the size."""
    page = None
    with suppress(ValueError):
        page = parse_page(tidy(str(text)))
    if page:
        cause = f"{quoted(text)} is a page, and the size is only a width."
        moved = [{"page": tidy(text), "size": ""}]
        raise DesignError("size", "page as size", cause, moved, try_size(page.width))


def refuse_bare_numbers(typed: Mapping[str, str], format: str) -> None:
    """Refuse a length with no unit if the result is physical, since it would be read as pixels."""
    style = STYLES[STYLE.read(typed[STYLE.name])]
    measured = options.PAGE, options.SIZE, options.MARGIN
    lengths = {it.name: tidy(str(typed[it.name])) for it in measured if it in style.fields}
    bare = [name for name, text in lengths.items() if BARE_NUMBERS.fullmatch(text)]
    if not bare:
        return
    if style.is_picture and format != "pdf":
        page = options.PAGE.read(typed["page"])
        if not page or not page.width.physical:
            return
    units = ("cm", "mm") if "page" in bare else ("mm",)
    fixes = ([{name: f"{lengths[name]} {unit}" for name in bare}] for unit in units)
    cause = f"The {bare[0]} needs a unit, such as mm, cm or in."
    raise DesignError(bare[0], NO_UNIT, cause, *fixes)


def refuse_unsupported_options(name: str, values: Mapping[str, object]) -> None:
    """Raise an error if the user has set an option that the named style does not take."""
    for field in options.FIELDS:
        is_chosen = values[field.name] != field.read(field.default)
        if is_chosen and field not in (*STYLES[name].fields, *ALWAYS_ACCEPTED):
            suited = [other for other, it in STYLES.items() if field in it.fields]
            coaster = [{"style": "relief", "base": "2 mm"}] if field is options.TEXT else []
            raise DesignError(
                field.name,
                f"no {field.name}",
                f"The {name} style takes no {field.name}.",
                try_values(field.name, [field.default]),
                [*try_values(STYLE.name, suited), *coaster],
            )


def read_look(style: Style, values: Mapping[str, Any], *, is_ink_chosen: bool) -> Look:
    """Return the look for these parsed options, with the style's own colours as defaults."""
    chosen = {field.name: values[field.name] for field in fields(Look) if field.name in values}
    if not is_ink_chosen:
        chosen["ink"] = str(style.default_ink)
    if not style.is_picture:
        chosen["paper"] = None
    if style.default_strands and not chosen["strands"]:
        paper = chosen["paper"] or options.PAPER.default
        chosen["strands"] = max(style.default_strands, key=lambda inks: least_contrast(inks, paper))
    return Look(**chosen, mirror=values["weave"] == "mirror")


def in_physical_unit(length: Length) -> Length:
    """Convert pixels to millimetres, and leave any other length as it is."""
    return length if length.physical else Length(length.to("mm"), "mm")


def solid_size(size: Length | None) -> Length:
    """Return the width of a 3D print, which cannot be in pixels."""
    if size and not size.physical:
        cause = "A 3D print needs a size in mm, cm or in."
        raise DesignError("size", "size's unit", cause, try_size(Length(size.amount, "mm")))
    return size or DEFAULT_SOLID_SIZE


def oriented(page: Page | None, orientation: str) -> Page | None:
    """Return the page, turned on its side if the orientation is landscape."""
    if orientation == options.ORIENTATION.default:
        return page
    if page is None:
        raise DesignError("page", "nothing to turn", "Landscape needs a page.", ANY_PAGE)
    return page.landscape


def read_margin(page: Page | None, margin: Length | None) -> float:
    """Return the margin in the page's unit, or 0 if there is no page."""
    if page is None:
        if margin:
            raise DesignError("margin", "margin's page", "A margin needs a page.", ANY_PAGE)
        return 0
    shorter = page.landscape.height
    if margin is None:
        return DEFAULT_MARGIN * shorter.amount
    widest = Length(WIDEST_MARGIN * shorter.amount, shorter.unit)
    if margin.to(shorter.unit) > widest.amount:
        cause = f"That margin leaves no room on a page of {page}."
        narrower = try_values("margin", [widest.rounded_down, ""])
        raise DesignError("margin", "wide margin", cause, narrower)
    return margin.to(shorter.unit)
