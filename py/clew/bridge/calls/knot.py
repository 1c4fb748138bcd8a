"""The calls that the knot page makes: describe a design, draw the part in view, and make files.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. The *challenge* is the Code Golf challenge that the knot comes from, which fixes the
sizes in its default picture. A *design* is the options that the user chose, and an *export* is a
design in one file format.

`choices` is always the text of the form's fields. Coordinates are in the knot's own units, which
are the pixels of the challenge's picture, and a scale is screen pixels per unit.

A page's JavaScript can call each function that is marked `@offered`, and the TypedDicts describe
the JSON that is exchanged.
"""

import json
from base64 import b64decode
from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING, Any, Never, TypedDict

from clew.bridge import offered
from clew.bridge.messages.protocol import Event, File, Raster, Rasterise, Work, file_of, progress
from clew.drawing.batches import batches
from clew.drawing.length import Length
from clew.drawing.palette import INK
from clew.drawing.shapes import Box, Point
from clew.drawing.svg import to_svg
from clew.errors import InputError
from clew.jobs import adapt
from clew.knot import codes
from clew.knot.design import DesignError
from clew.knot.export import Export, checked_export, warnings
from clew.knot.formats import WEBSITE, Render
from clew.knot.machines.solid import Solid
from clew.knot.options import DEGREE
from clew.knot.pictures import preview
from clew.knot.pictures.viewport import ribbon_near
from clew.knot.reading import NO_UNIT, OPTIONS, read_design
from clew.knot.styles import STYLES, drawing_of, is_exact_picture

Rectangle = tuple[float, float, float, float]
"""Left, top, width and height."""
FIRST_WIDTH = 512
"""The width in pixels of the picture prepared at build time. It suits both phone and desktop."""


if TYPE_CHECKING:
    KnotChoices = dict[str, str]
else:  # At run time it has a key for each option, from which the page's types are generated.
    # The page sends only the fields that its form shows, and advice mentions only those.
    KnotChoices = TypedDict("KnotChoices", {it.name: str for it in (DEGREE, *OPTIONS)}, total=False)


class KnotFacts(TypedDict):
    """The knot's counts and the ribbon's length, formatted for display."""

    crossings: str
    arcs: str
    writhe: str
    length: str


class Knot(TypedDict):
    """What the page shows about a design before anything is downloaded."""

    degree: int
    colours: dict[str, list[str]]
    """The parsed colours of each colour field, for its pickers."""
    paper: str | None
    """What the preview shows behind the knot. None is a chequerboard, for transparent paper."""
    is_dark: bool
    """Whether that chequerboard must be dark, for a light ink."""
    sheet: Rectangle
    """The box that the file covers."""
    fitted: Rectangle
    """A square around the sheet, which the viewer shows at first."""
    first_scale: float
    """The scale of the first picture, shown until one is drawn for this screen."""
    actual_scale: float
    """The scale that shows the file at its real size."""
    focus: Point
    """A point on the ribbon to zoom in on."""
    is_solid: bool
    facts: KnotFacts
    formats: dict[str, str]
    """For each format, the file's dimensions or the reason why it cannot be made."""
    warnings: list[str]


class KnotPicture(TypedDict):
    """The part of the knot that is in view."""

    svg: str
    is_thickened: bool
    """Whether the lines are thicker than in the file, so that they can be seen."""
    focus: Point
    """A point on the ribbon near the middle of the view, to zoom in on."""


@offered
def describe(choices: KnotChoices, formats: list[str]) -> Knot:
    """Check a design, and describe it in each of these formats. The first is the default format."""
    exports, reasons = exports_among(choices, formats)
    # The first format that can be made supplies the geometry. `sheet` is the box that its file
    # covers, and `look` has the colours. A format that cannot be made gets advice in place of a
    # size.
    design, sheet = exports[0].design, exports[0].sheet.box
    look = design.look
    others = " or ".join(it.format.upper() for it in exports)
    sizes = {format: f"{reason}: use {others}" for format, reason in reasons.items()}
    # `reach` is half the side of the square that the viewer opens on. The challenge's exact
    # picture has a margin of its own, and any other gets 3% on each side.
    reach = max(sheet.width, sheet.height) * (0.5 if is_exact_picture(design) else 0.53)
    colours: dict[str, Sequence[str | None]] = {
        "ink": [look.ink],
        "paper": [look.paper],
        "fill": [look.fill],
        "strands": look.strands or [look.ink] * 3,
    }
    return {
        "degree": design.degree,
        "colours": {name: list(filter(None, its)) for name, its in colours.items()},
        # A file to cut or plot has no paper colour, so the preview supplies a background.
        "paper": {"cut": preview.BED, "plot": look.backdrop}.get(design.style, look.paper),
        "is_dark": look.backdrop == INK,
        "sheet": rounded(sheet),
        "fitted": rounded(Box(*sheet.centre, 0, 0).grown(reach)),
        "first_scale": round(FIRST_WIDTH / (2 * reach), 9),
        "actual_scale": round(exports[0].sheet.size[0].to("px") / sheet.width, 9),
        "focus": ribbon_near(design.degree, sheet.centre),
        "is_solid": STYLES[design.style].draw is None,
        "facts": facts_of(exports[0]),
        "formats": sizes | {it.format: it.dimensions for it in exports},
        "warnings": list(dict.fromkeys(text for export in exports for text in warnings(export))),
    }


def exports_among(choices: KnotChoices, formats: list[str]) -> tuple[list[Export], dict[str, str]]:
    """Return the exports that can be made, and a short reason for each other format.

    Raises an InputError if none can be made, or if the usual format lacks a unit. So a poster,
    which is usually a PDF, is never measured in pixels by accident.
    """
    exports, errors, reasons = [], [], {}
    for format in formats:
        try:
            exports.append(checked_export(choices | {"format": format}, WEBSITE))
        except DesignError as error:
            lacks_unit = error.problem.code == NO_UNIT
            if lacks_unit and format == formats[0]:
                raise
            errors.append(error)
            reasons[format] = "Not without a unit" if lacks_unit else "Too large here"
    if not exports:
        raise errors[0]
    return exports, reasons


def rounded(box: Box) -> Rectangle:
    """Round a box, so that the browser's Python and the host's give the same answer."""
    return Box(*(round(it, 3) for it in box))


def facts_of(export: Export) -> KnotFacts:
    design = export.design
    facts = codes.facts(design.degree, mirror=design.look.mirror)
    # The ribbon's length is in the knot's units. Scale it by the file's real width, and by how much
    # a 3D knot is shrunk to fit on its base.
    width, box = export.sheet.size[0], export.sheet.box
    shrink = Solid(design).shrink if design.base else 1
    return {
        "crossings": f"{facts.crossings:,}",
        "arcs": f"{facts.arcs:,}",
        "writhe": f"{facts.writhe:+}".replace("-", "−") if facts.writhe else "0",
        "length": str(Length(shrink * facts.length * width.amount / box.width, width.unit)),
    }


@offered
def picture(
    choices: KnotChoices, sight: Rectangle, scale: float, moving: bool = False
) -> KnotPicture:
    """Draw the part of the knot inside `sight`. While the view is `moving`, draw less detail."""
    design, box = read_design(**choices), Box(*sight)
    if STYLES[design.style].is_picture:
        drawing, is_thickened = preview.of_picture(design, box, scale, moving)
    else:
        of_file = preview.of_cut if design.style == "cut" else preview.of_plot
        drawing, is_thickened = of_file(drawing_of(design), box, scale)
    focus = ribbon_near(design.degree, box.centre)
    return {"svg": to_svg(drawing), "is_thickened": is_thickened, "focus": focus}


@offered
def file(choices: KnotChoices, format: str) -> Work[Never, File]:
    """Make the file to download, reporting progress on the way."""
    export = checked_export(choices | {"format": format}, WEBSITE)
    content = yield from adapt(export.write(), ask_page)
    style = export.design.style
    suffix = "" if STYLES[style].is_picture else f"-{style}"
    return file_of(f"knot-{export.design.degree}{suffix}.{export.format}", content)


def ask_page(request: float | Render) -> Generator[Event[Never], Any, bytes | None]:
    """Pass a writer's request on to the page: show progress, or draw an SVG on a canvas."""
    if not isinstance(request, Render):
        yield progress(request)
        return None
    drawing, width, height = request
    pictures = [file_of("knot.svg", to_svg(batch).encode()) for batch in batches(drawing)]
    raster: Raster | None = yield Rasterise(
        kind="rasterise", pictures=pictures, width=width, height=height, into="png"
    )
    if raster is None:
        raise InputError("This browser cannot make a PNG so large. SVG has no such limit.")
    return b64decode(raster["base64"])


@offered
def code(choices: KnotChoices, kind: str) -> File:
    """Return the knot's PD, DT or Gauss code as a JSON file."""
    design = read_design(**choices)
    text = json.dumps(codes.code(design.degree, kind, mirror=design.look.mirror))
    return file_of(f"knot-{design.degree}-{kind}.json", f"{text}\n".encode())
