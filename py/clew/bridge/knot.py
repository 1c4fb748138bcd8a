"""For the knot page. `choices` are the fields of its form."""

from base64 import b64decode
from collections.abc import Generator

from clew.bridge import Json, download, offered
from clew.drawing.shapes import Box
from clew.drawing.svg import to_svg
from clew.errors import InputError
from clew.knot.design import Design, read_design
from clew.knot.export import FORMAT, IN_PAGE, Export
from clew.knot.geometry import guide
from clew.knot.view import fitted, view
from clew.parameters import Choice

WEAVE = Choice(
    "weave", "Weave", {"usual": "Usual", "mirror": "Mirror"}, "usual", "Which ribbon goes over"
)


def design_of(choices: Json) -> Design:
    options = dict(choices)
    mirror = WEAVE.read(options.pop(WEAVE.name, WEAVE.default)) == "mirror"
    return read_design(**options, mirror=mirror)


@offered
def describe(**choices: str) -> Json:
    """What is known before any download: each format's size or refusal, and the warnings."""
    design = design_of(choices)
    formats: Json = {}
    warnings: list[str] = []
    for format in FORMAT.titles:
        try:
            export = Export(design, format, IN_PAGE)
        except InputError as refusal:
            formats[format] = str(refusal)
        else:
            formats[format] = export.dimensions
            warnings += export.warnings()
    return {
        "degree": design.degree,
        "ink": design.look.ink,
        "paper": design.look.paper,
        "fitted": fitted(design.degree),
        "apex": guide(design.degree).corner(0),
        "formats": formats,
        "warnings": list(dict.fromkeys(warnings)),
    }


@offered
def look(choices: Json, sight: list[float], scale: float) -> str:
    design = design_of(choices)
    return to_svg(view(design.degree, design.look, Box(*sight), scale))


@offered
def file(choices: Json, format: str) -> Generator[float | Json, str | None, Json]:
    """Yields progress, or asks the page to render an SVG and answer with a PNG."""
    export = Export(design_of(choices), FORMAT.read(format), IN_PAGE)
    if export.resized:
        png = yield {"svg": export.svg_to_render, "side": export.pixels}
        content = export.stamp(b64decode(png or ""))
    else:
        content = yield from export.write()
    return download(f"knot-{export.design.degree}.{export.format}", content)
