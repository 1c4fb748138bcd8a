"""Draw the preview images that chat apps show beside a link to the site.

A page chooses its image with `preview` in its front matter.
"""

from collections.abc import Sequence

import resvg_py

from clew.drawing.palette import LIGHT
from clew.drawing.shapes import Box, Copy, Drawing, Outline, Path, Shape, Symbol, Text
from clew.drawing.svg import to_svg
from publish import covers
from publish.tools import ROOT, Assets
from publish.typeface import FOLDER, NAME

FOLDER_IN_SITE = "previews/"
CARD = Box(0, 0, 1200, 630)
"""The size that Open Graph recommends, in pixels."""
PICTURE = Box(580, 35, 585, 560)
TEXT_LEFT = 60
BOARD = ROOT / "py" / "publish" / "board.png"
"""A screenshot of the front page's maze, since only a browser can run its painter."""


def previews() -> Assets:
    """Return each preview as a PNG, by its path in the site."""
    cards = {
        "home": card(["Find your way", "through the fog"], ["Mazes, queens", "and knots."]),
        "daily": card(
            ["The daily", "maze"], ["Walk to E through the fog.", "No fork needs a guess."]
        ),
        "queens": card(
            ["Fibonacci", "queens"],
            ["How much of the board", "do the queens cover?"],
            covers.queens(),
        ),
        "knot": card(
            ["The Sierpiński", "knot"],
            ["One ribbon, woven over", "and under into a fractal."],
            covers.knot(),
        ),
    }
    return {f"{FOLDER_IN_SITE}{name}.png": as_png(it) for name, it in cards.items()}


def card(title: Sequence[str], lines: Sequence[str], picture: Drawing | None = None) -> str:
    """Return a preview as SVG: the text, and on its right the picture, or by default a maze."""
    shapes: list[Shape] = [
        Path([CARD.outline], fill=LIGHT.paper),
        *([placed(picture, PICTURE)] if picture else []),
        Path(
            [Outline([(TEXT_LEFT + 4, 360), (TEXT_LEFT + 110, 360)])], stroke=LIGHT.thread, width=6
        ),
        *paragraph(title, top=125, size=72, fill=LIGHT.ink),
        *paragraph(lines, top=375, size=42, fill=LIGHT.soft),
    ]
    svg = to_svg(Drawing(" ".join(title), CARD, shapes))
    board = f'<image x="605" y="35" width="560" height="560" href="{BOARD.name}"/>'
    return svg if picture else svg.replace("</svg>", f"{board}</svg>")


def paragraph(lines: Sequence[str], top: float, size: float, fill: str) -> list[Text]:
    return [
        Text(line, (TEXT_LEFT, top + 1.15 * size * number), size, fill)
        for number, line in enumerate(lines, start=1)
    ]


def placed(picture: Drawing, room: Box) -> Copy:
    """Return the picture centred in `room`, as large as will fit."""
    box = picture.box
    scale = min(room.width / box.width, room.height / box.height)
    x, y = (to - scale * at for to, at in zip(room.centre, box.centre, strict=True))
    return Copy(Symbol("picture", picture.shapes, box), (x, y), scale=scale)


def as_png(svg: str) -> bytes:
    """Render an SVG with only our own font, so that every machine produces the same bytes."""
    return resvg_py.svg_to_bytes(
        svg,
        resources_dir=str(BOARD.parent),
        skip_system_fonts=True,
        font_files=[str(FOLDER / "sans.ttf")],
        sans_serif_family=NAME,
    )
