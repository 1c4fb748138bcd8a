"""The picture that goes with a verdict: what was expected on the left, and what came on the right."""

from collections.abc import Iterable
from math import dist

from clew.drawing.palette import FAINT, INK, PAPER, THREAD
from clew.drawing.png import Colour, to_png
from clew.drawing.shapes import Point
from clew.golf.bitmaps import Bitmap
from clew.jobs import finish

WINDOW, RULE = 296, 4
"""Each half shows this much, pixel for pixel: all of degree 2."""
RING = 24
BARE, INKED, MARKED, RULED = "0123"


def opaque(colour: str) -> Colour:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue, 255


def side_by_side(left: Iterable[str], right: Iterable[str]) -> bytes:
    """A PNG of two halves, whose rows have a digit for each pixel."""
    rows = (bytes.fromhex(a + RULED * RULE + b) for a, b in zip(left, right, strict=True))
    return finish(
        to_png(2 * WINDOW + RULE, WINDOW, list(map(opaque, (PAPER, INK, THREAD, FAINT))), rows)
    )


def beside(right: Bitmap, drawn: Bitmap, spot: Point | None) -> bytes:
    """The surroundings of a spot, with a ring round it, or else the top of the knot."""
    size = len(right)
    left, top = (int(min(max(at - WINDOW / 2, 0), size - WINDOW)) for at in spot or (size / 2, 0))

    def window(ink: Bitmap) -> Iterable[str]:
        for y in range(top, top + WINDOW):
            row = list(f"{ink[y] >> left:0{size}b}"[: -WINDOW - 1 : -1])
            for x in range(WINDOW) if spot and abs(y - spot[1]) < RING + 2 else ():
                if spot and abs(dist((left + x, y), spot) - RING) < 1.5:
                    row[x] = MARKED
            yield "".join(row)

    return side_by_side(window(right), window(drawn))


def sizes(wanted: int, width: float, height: float) -> bytes:
    """The two frames, to one scale."""
    scale = (WINDOW - 16) / max(wanted, width, height)

    def frame(width: float, height: float, line: str) -> Iterable[str]:
        across, down = (max(4, round(length * scale)) for length in (width, height))
        for y in range(-8, WINDOW - 8):
            inside = (
                line * across
                if y < 2 or y >= down - 2
                else (line * 2).ljust(across - 2, RULED) + line * 2
            )
            yield (BARE * 8 + inside if 0 <= y < down else "").ljust(WINDOW, BARE)

    return side_by_side(frame(wanted, wanted, INKED), frame(width, height, MARKED))
