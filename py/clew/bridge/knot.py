"""For the knot page. `choices` are the fields of its form."""

import json
from base64 import b64decode
from collections.abc import Generator

from clew.bridge import Json, download, offered
from clew.drawing.length import Length
from clew.drawing.shapes import Box
from clew.drawing.svg import to_svg
from clew.errors import InputError
from clew.knot import codes, cut, figures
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
        "facts": facts_of(design),
        "formats": formats,
        "warnings": list(dict.fromkeys(warnings)),
    }


def facts_of(design: Design) -> dict[str, str]:
    facts = codes.facts(design.degree, mirror=design.look.mirror)
    length = facts.length * Export(design, "svg").millimetres
    unit = design.size.unit if design.size else "px"
    return {
        "Crossings": f"{facts.crossings:,}",
        "Arcs": f"{facts.arcs:,}",
        "Writhe": f"{facts.writhe:+}".replace("-", "−") if facts.writhe else "0",
        "Ribbon": str(Length(Length(length, "mm").to(unit), unit)),
    }


@offered
def picture(choices: Json, sight: list[float], scale: float, moving: bool = False) -> str:
    design = design_of(choices)
    if design.style == "cut":
        return to_svg(cut.view(design, Box(*sight), scale))
    return to_svg(view(design.degree, design.look, Box(*sight), scale, moving))


@offered
def file(choices: Json, format: str) -> Generator[float | Json, str | None, Json]:
    """Yields progress, or asks the page to render an SVG and answer with a PNG."""
    export = Export(design_of(choices), FORMAT.read(format), IN_PAGE)
    if export.resized:
        png = yield {"svg": export.svg_to_render, "side": export.pixels}
        content = export.stamp(b64decode(png or ""))
    else:
        content = yield from export.write()
    return download(
        f"knot-{export.design.degree}{'-cut' * (export.design.style == 'cut')}.{export.format}",
        content,
    )


@offered
def code(choices: Json, kind: str) -> Json:
    design = design_of(choices)
    text = json.dumps(codes.code(design.degree, kind, mirror=design.look.mirror))
    return download(f"knot-{design.degree}-{kind}.json", f"{text}\n".encode())


@offered
def construction(arc: int, triangles: bool, centres: bool) -> Json:
    drawn = figures.construction(arc, triangles=triangles, centres=centres)
    chosen = figures.RIBBON[arc]
    said = f"Arc {arc + 1} turns through {abs(chosen.sweep):.0f}°, at radius {chosen.radius:.1f}."
    return {"svg": to_svg(drawn, prefix="construction-"), "said": said}


@offered
def assembly(degree: int, apart: float) -> Json:
    small, large = (codes.facts(it).crossings for it in (degree - 1, degree))
    if apart:
        said = f"Three knots of degree {degree - 1}, with {small} crossings each."
    else:
        said = f"One knot of degree {degree}, with 3 × {small} + 3 = {large} crossings."
    return {"svg": to_svg(figures.assembly(degree, apart), prefix="assembly-"), "said": said}


@offered
def bead(place: float) -> Json:
    behind = figures.passed(place)
    last = ", ".join("over" if passage.over else "under" for passage in behind[-4:])
    said = f"{len(behind)} of {len(figures.LAP)} passes." + f" The latest: {last}." * bool(last)
    return {"svg": to_svg(figures.journey(place), prefix="bead-"), "said": said}
