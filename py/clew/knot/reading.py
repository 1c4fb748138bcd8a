"""A knot's options read together, as its style allows."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from clew.drawing.length import Length
from clew.drawing.page import Page, parse_page
from clew.errors import quoted
from clew.knot.design import (
    A_PAGE,
    Design,
    DesignError,
    Look,
    any_of,
    least_contrast,
    lower_degree,
    outer_bounds,
    size_of,
)
from clew.knot.options import (
    DEGREE,
    FIELDS,
    INK,
    MARGIN,
    ORIENTATION,
    PAGE,
    PAPER,
    SIZE,
    Unchosen,
)
from clew.knot.styles import STYLE, STYLES, Style
from clew.parameters import tidy

OPTIONS = STYLE, *FIELDS
UNCHOSEN = {it.name: it.default for it in OPTIONS}
IGNORED = INK, PAPER
"""A style that has no use for these still accepts them."""
USUAL_MARGIN, WIDEST_MARGIN = 0.08, 0.45
"""As shares of the page's shorter side."""
USUAL_SOLID = Length(100, "mm")
NO_UNIT = "no unit"
"""The code of the refusal of a bare number."""
BARE_NUMBERS = re.compile(r"(?=.*[1-9])([\d\s.,+x×*]|by|landscape|portrait)+", re.IGNORECASE)
"""A length or a page with no unit. Zero needs none."""


def read_design(degree: int | str, format: str = "svg", **choices: str) -> Design:
    """Read and check the options for one file.

    The choices are named as in `OPTIONS`, and are as they were typed.
    """
    typed = UNCHOSEN | choices
    refuse_page_as_size(typed[SIZE.name])
    refuse_bare_numbers(typed, format)
    read: dict[str, Any] = {it.name: it.read(typed[it.name]) for it in OPTIONS}
    degree, name = DEGREE.read(degree), read[STYLE.name]
    style = STYLES[name]
    if degree > style.highest_degree:
        cause = f"The {name} style goes up to degree {style.highest_degree}."
        raise DesignError(DEGREE.name, "degree for style", cause, lower_degree(degree))
    refuse_other_fields(name, read)
    size, page = read["size"], turned(read["page"], read["orientation"])
    if style.is_solid:
        size = printed_size(size)
    elif not style.is_painted:  # Cutters and plotters disagree about the size of a pixel.
        if page:
            page = Page(*map(physical, page))
        else:
            size = physical(size or Length(outer_bounds(degree).width, "px"))
    return Design(
        degree,
        look_of(style, read, is_ink_chosen=not isinstance(typed[INK.name], Unchosen)),
        name,
        size=size,
        page=page,
        margin=margin_on(page, read["margin"]),
        base=read["base"],
    )


def refuse_page_as_size(text: str) -> None:
    page = None
    with suppress(ValueError):
        page = parse_page(tidy(str(text)))
    if page:
        cause = f"{quoted(text)} is a page, and the size is only a width."
        moved = [{PAGE.name: tidy(text), SIZE.name: ""}]
        raise DesignError(SIZE.name, "page as size", cause, moved, size_of(page.width))


def refuse_bare_numbers(typed: Mapping[str, str], format: str) -> None:
    """Refuse a length with no unit if the result is physical, since it would be read as pixels."""
    style = STYLES[STYLE.read(typed[STYLE.name])]
    lengths = {
        it.name: tidy(str(typed[it.name])) for it in (PAGE, SIZE, MARGIN) if it in style.fields
    }
    bare = [name for name, text in lengths.items() if BARE_NUMBERS.fullmatch(text)]
    if not bare:
        return
    if style.is_painted and format != "pdf":
        page = PAGE.read(typed[PAGE.name])
        if not page or not page.width.physical:
            return
    units = ("cm", "mm") if PAGE.name in bare else ("mm",)
    remedies = ([{name: f"{lengths[name]} {unit}" for name in bare}] for unit in units)
    cause = f"The {bare[0]} needs a unit, such as mm, cm or in."
    raise DesignError(bare[0], NO_UNIT, cause, *remedies)


def refuse_other_fields(name: str, read: Mapping[str, object]) -> None:
    for field in FIELDS:
        is_chosen = read[field.name] != field.read(field.default)
        if is_chosen and field not in (*STYLES[name].fields, *IGNORED):
            suited = [other for other, it in STYLES.items() if field in it.fields]
            raise DesignError(
                field.name,
                f"no {field.name}",
                f"The {name} style takes no {field.name}.",
                any_of(field.name, [field.default]),
                any_of(STYLE.name, suited),
            )


def look_of(style: Style, read: Mapping[str, Any], *, is_ink_chosen: bool) -> Look:
    look = Look(
        ink=read["ink"] if is_ink_chosen else str(style.usual_ink),
        paper=read["paper"] if style.is_painted else None,
        strands=read["strands"],
        mirror=read["weave"] == "mirror",
        fill=read["fill"],
        weight=read["weight"],
    )
    if look.strands or not style.usual_strands:
        return look
    paper = look.paper or PAPER.default
    return replace(look, strands=max(style.usual_strands, key=lambda it: least_contrast(it, paper)))


def physical(length: Length) -> Length:
    return length if length.physical else Length(length.to("mm"), "mm")


def printed_size(size: Length | None) -> Length:
    if size and not size.physical:
        cause = "A 3D print needs a size in mm, cm or in."
        raise DesignError(SIZE.name, "size's unit", cause, size_of(Length(size.amount, "mm")))
    return size or USUAL_SOLID


def turned(page: Page | None, orientation: str) -> Page | None:
    if orientation == ORIENTATION.default:
        return page
    if page is None:
        raise DesignError(PAGE.name, "nothing to turn", "Landscape needs a page.", A_PAGE)
    return page.landscape


def margin_on(page: Page | None, margin: Length | None) -> float:
    if page is None:
        if margin:
            raise DesignError(MARGIN.name, "margin's page", "A margin needs a page.", A_PAGE)
        return 0
    side = page.shorter_side
    if margin is None:
        return USUAL_MARGIN * side.amount
    widest = Length(WIDEST_MARGIN * side.amount, side.unit)
    if margin.to(side.unit) > widest.amount:
        cause = f"That margin leaves no room on a page of {page}."
        narrower = any_of(MARGIN.name, [widest.rounded_down, ""])
        raise DesignError(MARGIN.name, "wide margin", cause, narrower)
    return margin.to(side.unit)
