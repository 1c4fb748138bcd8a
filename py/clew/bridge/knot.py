"""For the knot page."""

import json
from base64 import b64decode
from typing import Never, TypedDict

from clew.bridge import offered
from clew.bridge.protocol import Captioned, File, Raster, Rasterise, Work, file_of, with_progress
from clew.drawing.length import Length
from clew.drawing.shapes import Box
from clew.drawing.svg import to_svg
from clew.errors import InputError
from clew.knot import codes, cut, figures
from clew.knot.design import SIZE, Design, read_design
from clew.knot.export import FORMAT, IN_PAGE, Export
from clew.knot.geometry import guide
from clew.knot.view import fitted, view

Rectangle = tuple[float, float, float, float]
"""Left, top, width and height."""


class KnotDegree(TypedDict):
    degree: str


class KnotChoices(KnotDegree, total=False):
    """The fields of the form."""

    size: str
    ink: str
    paper: str
    style: str
    weave: str


class KnotFacts(TypedDict):
    crossings: str
    arcs: str
    writhe: str
    ribbon: str


class Knot(TypedDict):
    degree: int
    ink: str
    paper: str | None
    fitted: Rectangle
    apex: tuple[float, float]
    facts: KnotFacts
    formats: dict[str, str]
    """For each format, what its file will measure or why there can be none."""
    warnings: list[str]


@offered
def describe(choices: KnotChoices) -> Knot:
    """What is known before any download."""
    design = read_design(**choices)
    formats = {}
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


def facts_of(design: Design) -> KnotFacts:
    facts = codes.facts(design.degree, mirror=design.look.mirror)
    length = facts.length * Export(design, "svg").millimetres
    unit = design.size.unit if design.size else "px"
    return {
        "crossings": f"{facts.crossings:,}",
        "arcs": f"{facts.arcs:,}",
        "writhe": f"{facts.writhe:+}".replace("-", "−") if facts.writhe else "0",
        "ribbon": str(Length(Length(length, "mm").to(unit), unit)),
    }


@offered
def picture(choices: KnotChoices, sight: Rectangle, scale: float, moving: bool = False) -> str:
    """The SVG of what is in sight."""
    design = read_design(**choices)
    if design.style == "cut":
        return to_svg(cut.view(design, Box(*sight), scale))
    return to_svg(view(design.degree, design.look, Box(*sight), scale, moving))


@offered
def file(choices: KnotChoices, format: str) -> Work[Never, File]:
    export = Export(read_design(**choices), FORMAT.read(format), IN_PAGE)
    if export.resized:
        svg, side = file_of("knot.svg", export.svg_to_render.encode()), export.pixels
        raster: Raster | None = yield Rasterise(
            kind="rasterise", picture=svg, width=side, height=side, into="png"
        )
        if raster is None:
            raise InputError(
                "This browser cannot make a PNG so large. Try a smaller size.", SIZE.name
            )
        content = export.stamp(b64decode(raster["base64"]))
    else:
        content = yield from with_progress(export.write())
    suffix = "-cut" if export.design.style == "cut" else ""
    return file_of(f"knot-{export.design.degree}{suffix}.{export.format}", content)


@offered
def code(choices: KnotChoices, kind: str) -> File:
    design = read_design(**choices)
    text = json.dumps(codes.code(design.degree, kind, mirror=design.look.mirror))
    return file_of(f"knot-{design.degree}-{kind}.json", f"{text}\n".encode())


@offered
def construction(arc: int, triangles: bool, centres: bool) -> Captioned:
    drawn = figures.construction(arc, triangles=triangles, centres=centres)
    chosen = figures.RIBBON[arc]
    caption = (
        f"Arc {arc + 1} turns through {abs(chosen.sweep):.0f}°, at radius {chosen.radius:.1f}."
    )
    return {"svg": to_svg(drawn, prefix="construction-"), "caption": caption}


@offered
def assembly(degree: int, apart: float) -> Captioned:
    small, large = (codes.facts(it).crossings for it in (degree - 1, degree))
    if apart:
        caption = f"Three knots of degree {degree - 1}, with {small} crossings each."
    else:
        caption = f"One knot of degree {degree}, with 3 × {small} + 3 = {large} crossings."
    return {"svg": to_svg(figures.assembly(degree, apart), prefix="assembly-"), "caption": caption}


@offered
def bead(place: float) -> Captioned:
    behind = figures.passed(place)
    last = ", ".join("over" if passage.over else "under" for passage in behind[-4:])
    caption = f"{len(behind)} of {len(figures.LAP)} passes."
    if last:
        caption += f" The latest: {last}."
    return {"svg": to_svg(figures.journey(place), prefix="bead-"), "caption": caption}
