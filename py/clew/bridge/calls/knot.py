"""The calls that the knot page makes: describe a design, draw the part in view, and make files.

The knot is one woven ribbon, and its *degree* is how intricate it is. `choices` is the text of the
form's fields. A *design* is those choices once they are read, and an *export* is a design in one
file format.
"""

import json
from typing import TYPE_CHECKING, Never, TypedDict

from clew.bridge import offered
from clew.bridge.messages import knot_description as description
from clew.bridge.messages.protocol import File, Work, draw_png, file_of, progress
from clew.drawing.batches import batches
from clew.drawing.shapes import Box, Point
from clew.drawing.svg import to_svg
from clew.jobs import adapt
from clew.knot import codes, options, platforms, problems, reading, styles
from clew.knot.export import Export, checked_export, warnings
from clew.knot.pictures import preview, viewport

if TYPE_CHECKING:
    KnotChoices = dict[str, str]
else:  # At run time it has a key for each option, from which the page's types are generated.
    # The page sends only the fields that its form shows, and advice mentions only those.
    KnotChoices = TypedDict(
        "KnotChoices", {it.name: str for it in (options.DEGREE, *reading.OPTIONS)}, total=False
    )


class Knot(description.KnotColours, description.KnotFraming):
    """What the page shows about a design before anything is downloaded."""

    is_solid: bool
    """Whether it is a 3D model, which has no flat drawing."""
    facts: description.KnotFacts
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
    """Check a design in each of these formats, and describe it in the first that can be made."""
    exports, obstacles = exports_among(choices, formats)
    first = exports[0]
    all_warnings = (warning for export in exports for warning in warnings(export))
    return {
        **description.colours_of(first.design),
        **description.framing_of(first),
        "is_solid": styles.STYLES[first.design.style].is_solid,
        "facts": description.facts_of(first),
        "formats": format_notes(exports, obstacles),
        "warnings": list(dict.fromkeys(all_warnings)),  # Without repeats.
    }


def exports_among(choices: KnotChoices, formats: list[str]) -> tuple[list[Export], dict[str, str]]:
    """Return the exports that can be made, and the obstacle to each other format.

    Raise an InputError if none can be made, or if the first format needs a size with a unit. So a
    poster, whose first format is PDF, is never measured in pixels by accident.
    """
    exports, errors, obstacles = [], [], {}
    for format in formats:
        try:
            exports.append(checked_export(choices | {"format": format}, platforms.WEBSITE))
        except problems.DesignError as error:
            lacks_unit = error.problem.code == problems.NO_UNIT
            if lacks_unit and format == formats[0]:
                raise
            errors.append(error)
            # An error about anything but a unit or a size stops every format, and is raised below.
            obstacles[format] = "Not without a unit" if lacks_unit else "Too large here"
    if not exports:
        raise errors[0]
    return exports, obstacles


def format_notes(exports: list[Export], obstacles: dict[str, str]) -> dict[str, str]:
    """Return each format's dimensions, or advice such as "Too large here: use SVG or PDF"."""
    possible = " or ".join(export.format.upper() for export in exports)
    advice = {format: f"{obstacle}: use {possible}" for format, obstacle in obstacles.items()}
    return advice | {export.format: export.dimensions for export in exports}


@offered
def picture(
    choices: KnotChoices, sight: description.Rectangle, scale: float, moving: bool = False
) -> KnotPicture:
    """Draw the part of the knot inside `sight`. While the view is `moving`, draw less detail."""
    design, box = reading.read_design(**choices), Box(*sight)
    if styles.STYLES[design.style].is_picture:
        drawing, is_thickened = preview.of_picture(design, box, scale, moving)
    else:  # It is a file for a laser cutter or a pen plotter.
        preview_of = preview.of_cut if design.style == "cut" else preview.of_plot
        drawing, is_thickened = preview_of(styles.drawing_of(design), box, scale)
    focus = viewport.ribbon_near(design.degree, box.centre)
    return {"svg": to_svg(drawing), "is_thickened": is_thickened, "focus": focus}


@offered
def file(choices: KnotChoices, format: str) -> Work[Never, File]:
    """Make the file to download. This is a generator, which sends the page events on the way."""
    export = checked_export(choices | {"format": format}, platforms.WEBSITE)
    # The writer yields requests, and `adapt` gets the reply to each one from `pass_to_page`.
    content = yield from adapt(export.write(), pass_to_page)
    style = export.design.style
    suffix = "" if styles.STYLES[style].is_picture else f"-{style}"
    return file_of(f"knot-{export.design.degree}{suffix}.{export.format}", content)


def pass_to_page(request: float | platforms.Render) -> Work[Never, bytes | None]:
    """Ask the page to show the fraction that is done, or to turn a drawing into a PNG."""
    if not isinstance(request, platforms.Render):
        yield progress(request)
        return None
    drawing, width, height = request
    refusal = "This browser cannot make a PNG so large. SVG has no such limit."
    layers = [file_of("knot.svg", to_svg(batch).encode()) for batch in batches(drawing)]
    return (yield from draw_png(layers, width, height, refusal))


@offered
def code(choices: KnotChoices, kind: str) -> File:
    """Return the knot in one of knot theory's notations (PD, DT or Gauss), as a JSON file."""
    design = reading.read_design(**choices)
    text = json.dumps(codes.code(design.degree, kind, mirror=design.look.mirror))
    return file_of(f"knot-{design.degree}-{kind}.json", f"{text}\n".encode())
