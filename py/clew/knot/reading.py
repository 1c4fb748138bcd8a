"""Turns the knot's options, as the user typed them, into a `Design`. Start at `read_design`.

`options.py` parses each option alone. This module checks them against the *style*, which is the way that
the knot is made (a picture, lines for a cutter or a plotter, or a solid for a 3D printer), and fills in
the defaults that depend on it. Each `DesignError` carries changes that might fix it.
"""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from clew.knot import legibility, options, sizes
from clew.knot.design import Design, Look, least_contrast, outer_bounds
from clew.knot.problems import DesignError, try_lower_degree, try_values
from clew.knot.styles import STYLE, STYLES, Style

OPTIONS = STYLE, *options.FIELDS
DEFAULTS = {option.name: option.default for option in OPTIONS}
"""The default text of every option, by name."""
ALWAYS_ACCEPTED = options.INK, options.PAPER
"""Options that a style ignores, instead of refusing them, if it has no use for them."""


def read_design(degree: int | str, format: str = "svg", **choices: str) -> Design:
    """Return the design that these options describe, or raise an InputError.

    `choices` holds the text typed for any of `OPTIONS`, by name.
    """
    typed = DEFAULTS | choices
    sizes.refuse_page_as_size(typed["size"])
    style_name = STYLE.read(typed["style"])
    style = STYLES[style_name]
    sizes.refuse_bare_numbers(typed, style, format)
    values: dict[str, Any] = {option.name: option.read(typed[option.name]) for option in OPTIONS}
    degree = options.DEGREE.read(degree)
    if degree > style.highest_degree:
        cause = f"The {style_name} style goes up to degree {style.highest_degree}."
        raise DesignError("degree", "degree for style", cause, try_lower_degree(degree))
    refuse_unsupported_options(style_name, values)
    # The default ink is a special kind of string, so that it differs from the same text typed in.
    is_ink_typed = not isinstance(typed["ink"], options.DefaultText)
    look = read_look(style, values, is_ink_typed=is_ink_typed)
    natural_width = outer_bounds(degree, look.widths.ribbon).width
    page = sizes.oriented(values["page"], values["orientation"])
    size, page = sizes.in_units_for(style, values["size"], page, natural_width)
    margin = sizes.read_margin(page, values["margin"])
    design = Design(degree, look, style_name, size, page, margin, values["base"], values["text"])
    legibility.refuse_unsuited_text(design)
    return design


def refuse_unsupported_options(style_name: str, values: Mapping[str, object]) -> None:
    """Raise an error if the user has changed an option that the style does not take."""
    for field in options.FIELDS:
        is_changed = values[field.name] != field.read(field.default)
        if is_changed and field not in (*STYLES[style_name].fields, *ALWAYS_ACCEPTED):
            leave_out = try_values(field.name, [field.default])
            other_styles = [{"style": name} for name in STYLES if field in STYLES[name].fields]
            if field is options.TEXT:  # Raised letters need a base too.
                other_styles.append({"style": "relief", "base": "2 mm"})
            cause = f"The {style_name} style takes no {field.name}."
            raise DesignError(field.name, f"no {field.name}", cause, leave_out, other_styles)


def read_look(style: Style, values: Mapping[str, Any], *, is_ink_typed: bool) -> Look:
    """Return the ribbon's colours and widths (a `Look`), with the style's own colours as defaults."""
    # Most of a look's fields are simply the options of the same name.
    chosen = {field.name: values[field.name] for field in fields(Look) if field.name in values}
    # A style may have its own ink: a cut is red, unless the user types a colour, even black.
    if not is_ink_typed:
        chosen["ink"] = str(style.default_ink)
    if not style.is_picture:
        chosen["paper"] = None
    # The strands are the three thirds of the ribbon, which some styles colour differently.
    if style.default_strands and not chosen["strands"]:
        paper = chosen["paper"] or options.PAPER.default
        chosen["strands"] = most_legible(style.default_strands, paper)
    return Look(**chosen, mirror=values["weave"] == "mirror")


def most_legible(palettes: Iterable[tuple[str, ...]], paper: str) -> tuple[str, ...]:
    """Return the palette whose faintest colour shows best on this paper."""
    return max(palettes, key=lambda inks: least_contrast(inks, paper))
