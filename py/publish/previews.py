"""Draw the preview images that chat apps show beside a link to the site.

A page chooses its image with `preview` in its front matter.
"""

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
WORDS = {
    "home": ("Find your way\nthrough the fog", "Mazes, queens\nand knots."),
    "daily": ("The daily\nmaze", "Walk to E through the fog.\nNo fork needs a guess."),
    "queens": ("Fibonacci\nqueens", "How much of the board\ndo the queens cover?"),
    "knot": ("The Sierpiński\nknot", "One ribbon, woven over\nand under into a fractal."),
}
"""The title and the description on each preview."""


def previews() -> Assets:
    """Return each preview as a PNG, by its path in the site."""
    pictures = covers.drawings()
    cards = {name: card(*words, pictures.get(name)) for name, words in WORDS.items()}
    return {f"{FOLDER_IN_SITE}{name}.png": as_png(svg) for name, svg in cards.items()}


def card(title: str, description: str, picture: Drawing | None) -> str:
    """Return a preview as SVG: the text, and on its right the picture, or by default a maze."""
    rule = Outline([(TEXT_LEFT + 4, 360), (TEXT_LEFT + 110, 360)])
    shapes: list[Shape] = [
        Path([CARD.outline], fill=LIGHT.paper),
        *([placed(picture, PICTURE)] if picture else []),
        Path([rule], stroke=LIGHT.thread, width=6),
        *paragraph(title, top=125, size=72, fill=LIGHT.ink),
        *paragraph(description, top=375, size=42, fill=LIGHT.soft),
    ]
    svg = to_svg(Drawing(title, CARD, shapes))
    board = f'<image x="605" y="35" width="560" height="560" href="{BOARD.name}"/>'
    return svg if picture else svg.replace("</svg>", f"{board}</svg>")


def paragraph(text: str, top: float, size: float, fill: str) -> list[Text]:
    return [
        Text(line, (TEXT_LEFT, top + 1.15 * size * number), size, fill)
        for number, line in enumerate(text.splitlines(), start=1)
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
