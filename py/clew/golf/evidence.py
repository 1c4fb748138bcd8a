"""Draws the picture that explains why a code golf program's knot passed or failed.

The program had to draw a knot, and `knot.py` has compared its picture with the true one. This
picture has two *panels*: what was expected on the left, and what the program drew on the right.

A `Bitmap` has one integer for each row, whose bit x is set if column x is inked. The panels' rows
are built as strings with one digit for each pixel, which is that pixel's index in the palette.
"""

from collections.abc import Iterable
from math import dist

from clew.drawing.palette import FAINT, INK, PAPER, THREAD
from clew.drawing.png import Colour, to_png
from clew.drawing.shapes import Point
from clew.golf.bitmaps import Bitmap
from clew.jobs import finish

PANEL, DIVIDER = 296, 4
"""In pixels: the side of each half, which fits a knot of degree 2, and the line between them."""
RING_RADIUS = 24
BLANK, INKED, MARKED, GREY = "0123"
"""The palette's indices: the background, the ink, the red that marks a fault, and the grey fill."""


def opaque(colour: str) -> Colour:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue, 255


def side_by_side(left: Iterable[str], right: Iterable[str]) -> bytes:
    """Return a PNG with these two panels."""
    # The PNG packs two pixels into a byte, which is just what reading the digits as hex does.
    rows = (bytes.fromhex(a + GREY * DIVIDER + b) for a, b in zip(left, right, strict=True))
    palette = list(map(opaque, (PAPER, INK, THREAD, FAINT)))
    return finish(to_png(2 * PANEL + DIVIDER, PANEL, palette, rows))


def close_up(expected: Bitmap, drawn: Bitmap, spot: Point | None) -> bytes:
    """Return a PNG of both bitmaps around a spot, which is ringed. With no spot, show the top of
    the knot.
    """
    size = len(expected)
    # The corner of a window that is centred on the spot, as far as the picture's edges allow.
    left, top = (int(min(max(at - PANEL / 2, 0), size - PANEL)) for at in spot or (size / 2, 0))

    def window(ink: Bitmap) -> Iterable[str]:
        for y in range(top, top + PANEL):
            # The lowest PANEL bits, reversed so that the leftmost pixel comes first.
            row = list(f"{ink[y] >> left:0{size}b}"[: -PANEL - 1 : -1])
            # Draw the ring, in the rows that it reaches.
            for x in range(PANEL) if spot and abs(y - spot[1]) < RING_RADIUS + 2 else ():
                if spot and abs(dist((left + x, y), spot) - RING_RADIUS) < 1.5:
                    row[x] = MARKED
            yield "".join(row)

    return side_by_side(window(expected), window(drawn))


def size_comparison(wanted: int, width: float, height: float) -> bytes:
    """Return a PNG of two frames to one scale: the size wanted, and the size drawn."""
    scale = (PANEL - 16) / max(wanted, width, height)

    def frame(width: float, height: float, line: str) -> Iterable[str]:
        box_width, box_height = (max(4, round(length * scale)) for length in (width, height))
        # A grey box with an outline 2 pixels thick, set 8 pixels in from the panel's top left.
        for y in range(-8, PANEL - 8):
            is_edge = y < 2 or y >= box_height - 2
            inside = (
                line * box_width if is_edge else (line * 2).ljust(box_width - 2, GREY) + line * 2
            )
            yield (BLANK * 8 + inside if 0 <= y < box_height else "").ljust(PANEL, BLANK)

    return side_by_side(frame(wanted, wanted, INKED), frame(width, height, MARKED))
