"""Draws the PNG that shows why a code golf program's picture of the knot passed or failed.

It has two square *panels*: what was expected on the left, and what the program drew on the right.
"""

from itertools import product
from math import dist

from clew.drawing import palette, png, shapes
from clew.golf.bitmaps import Bitmap, columns
from clew.jobs import finish

PANEL, DIVIDER = 296, 4
"""In pixels: the side of each half, which fits a knot of degree 2, and the line between them."""
RING_RADIUS, RING_WIDTH = 24, 3
BOX_MARGIN, BOX_OUTLINE = 8, 2
PALETTE = palette.PAPER, palette.INK, palette.THREAD, palette.FAINT
BLANK, INKED, RED, GREY = "0123"
"""The palette's indices. The first two are also a bitmap's binary digits."""

Panel = list[list[str]]
"""Rows of pixels, each of which is one of those four digits."""


def close_up(expected: Bitmap, drawn: Bitmap, spot: shapes.Point | None) -> bytes:
    """Show both bitmaps around a spot, which is ringed. With no spot, show the top of the knot."""
    size = len(expected)
    centre = spot or (size / 2, 0)
    # Centre the window there, as far as the picture's edges allow.
    left, top = (int(min(max(at - PANEL / 2, 0), size - PANEL)) for at in centre)
    expected_panel, drawn_panel = window(expected, left, top), window(drawn, left, top)
    if spot:
        rows = [y for y in range(PANEL) if abs(top + y - spot[1]) < RING_RADIUS + RING_WIDTH]
        for x, y in product(range(PANEL), rows):
            if abs(dist((left + x, top + y), spot) - RING_RADIUS) < RING_WIDTH / 2:
                expected_panel[y][x] = drawn_panel[y][x] = RED
    return side_by_side(expected_panel, drawn_panel)


def window(ink: Bitmap, left: int, top: int) -> Panel:
    """Cut a panel out of a bitmap, whose rows are integers with bit x set if column x is inked."""
    rows = ((row >> left) & columns(0, PANEL) for row in ink[top : top + PANEL])
    return [list(reversed(f"{row:0{PANEL}b}")) for row in rows]  # Bit 0 is written last.


def size_comparison(wanted: int, width: float, height: float) -> bytes:
    """Show two boxes to one scale: the size wanted, and the size drawn."""
    scale = (PANEL - 2 * BOX_MARGIN) / max(wanted, width, height)
    wanted_box = box(wanted * scale, wanted * scale, outline=INKED)
    return side_by_side(wanted_box, box(width * scale, height * scale, outline=RED))


def box(width: float, height: float, outline: str) -> Panel:
    """Draw a grey box near a panel's top left. However small it is, its outline shows."""
    right, bottom = (BOX_MARGIN + max(2 * BOX_OUTLINE, round(side)) for side in (width, height))
    panel = [[BLANK] * PANEL for _ in range(PANEL)]
    for inset, colour in ((0, outline), (BOX_OUTLINE, GREY)):
        start = BOX_MARGIN + inset
        for row in panel[start : bottom - inset]:
            row[start : right - inset] = colour * (right - inset - start)
    return panel


def side_by_side(left: Panel, right: Panel) -> bytes:
    """Return a PNG with these two panels."""
    rows = ("".join([*a, GREY * DIVIDER, *b]) for a, b in zip(left, right, strict=True))
    # The PNG packs two pixels into a byte, which is just what reading the digits as hex does.
    packed = map(bytes.fromhex, rows)
    return finish(png.to_png(2 * PANEL + DIVIDER, PANEL, list(map(opaque, PALETTE)), packed))


def opaque(colour: str) -> png.Colour:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue, 255
