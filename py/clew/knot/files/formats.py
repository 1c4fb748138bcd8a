"""A format is one entry in `FORMATS`, and is named by the styles that come in it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from clew.drawing.files import VECTOR, WRITERS
from clew.drawing.length import Length, by
from clew.drawing.pdf import page_size
from clew.knot.choices.complaints import A_PAGE, Complaint, lower_degree
from clew.knot.choices.design import Design
from clew.knot.files import png
from clew.knot.files.places import IN_PAGE, ON_HOST, Place
from clew.knot.files.png import Writing
from clew.knot.styles.table import drawing_of, is_exact_picture, sheet_of, solid_of

WIDEST_ON_SCREEN = 4000
"""Pixels. The top left of a wider picture, which is all that a window opens on, is bare paper."""
HIGHEST_QUICK = 10


class Format(NamedTuple):
    write: Callable[[Design, Place], Writing]
    dimensions: Callable[[Design, Place], str]
    """What the file will measure. It refuses one that would be too large."""
    cautions: Sequence[Callable[[Design], Iterator[Complaint]]] = ()
    highest_degree: Mapping[Place, int] = {}
    """With no page. A page shows only as much as can be seen, and so takes any degree."""


def write_vector(format: str, design: Design, _: Place) -> Writing:
    yield from ()
    return WRITERS[format].write(drawing_of(design))


def pdf_page(design: Design) -> str:
    return in_millimetres(*(Length(it, "pt") for it in page_size(sheet_of(design))))


def in_millimetres(*sides: Length) -> str:
    return by(*(Length(it.to("mm"), "mm") for it in sides))


def opens_on_a_corner(design: Design) -> Iterator[Complaint]:
    width = sheet_of(design).size[0]
    if is_exact_picture(design) and not width.physical and width.amount > WIDEST_ON_SCREEN:
        yield Complaint(
            "corner",
            f"The SVG is {width} wide, so a browser opens it on an empty corner: scroll to the knot.",
            [lower_degree(design.degree), A_PAGE],
        )


def slow_to_open(design: Design) -> Iterator[Complaint]:
    if is_exact_picture(design) and design.degree > HIGHEST_QUICK:
        cause = "It will take many seconds to open."
        yield Complaint("slow", cause, [lower_degree(design.degree), A_PAGE])


def scaled_down(design: Design) -> Iterator[Complaint]:
    sheet = sheet_of(design)
    if page_size(sheet)[0] < sheet.size[0].to("pt"):
        cause = f"The PDF is scaled down to {pdf_page(design)}, the largest page that readers open."
        yield Complaint("scaled", cause)


FORMATS = {
    "svg": Format(
        write=partial(write_vector, "svg"),
        dimensions=lambda design, _: by(*sheet_of(design).size),
        cautions=[opens_on_a_corner, slow_to_open],
    ),
    "pdf": Format(
        write=partial(write_vector, "pdf"),
        dimensions=lambda design, _: pdf_page(design),
        cautions=[scaled_down, slow_to_open],
    ),
    "png": Format(
        write=png.write,
        dimensions=png.dimensions,
        cautions=[png.too_large_to_show],
        highest_degree={IN_PAGE: 9, ON_HOST: 10},
    ),
    "dxf": Format(
        write=partial(write_vector, "dxf"),
        dimensions=lambda design, _: in_millimetres(*sheet_of(design).size),
    ),
    "stl": Format(
        write=lambda design, _: solid_of(design).stl(),
        dimensions=lambda design, _: by(*(Length(it, "mm") for it in solid_of(design).extent)),
        highest_degree={IN_PAGE: 5, ON_HOST: 6},
    ),
}
FORMAT = replace(VECTOR, titles={name: name.upper() for name in FORMATS})
