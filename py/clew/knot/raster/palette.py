"""Builds the palette for a PNG of the knot.

With one ink, the palette is 16 shades from paper to ink. With three (`look.strands`), an edge pixel may
hold two of them, so the palette has 16 shades of each of 12 mixtures in turn.
"""

from collections.abc import Sequence
from itertools import product

from clew.drawing.palette import mixed
from clew.drawing.png import Colour
from clew.knot.design import Look

SHADES = 16
"""The number of steps from bare paper to solid ink, which is as many as four bits hold."""
ALL_QUARTERS = list(product(range(5), repeat=3))
"""Every way to take from 0 to 4 quarters of each of three inks, in counting order."""
MIXTURES = [quarters for quarters in ALL_QUARTERS if sum(quarters) == 4 and 0 in quarters]
"""Those that make a whole, such as (1, 0, 3). All three inks never meet in a pixel."""


def palette(look: Look) -> list[Colour]:
    """Return the shades of the ink, or the shades of each mixture in turn."""
    inks = [mixture(look.strands, amounts) for amounts in MIXTURES] if look.strands else [look.ink]
    return [shade(ink, look.paper, level) for ink in inks for level in range(SHADES)]


def shade(ink: str, paper: str | None, level: int) -> Colour:
    """Return the ink at a level from 0 to 15, blended with the paper or else translucent."""
    solid = SHADES - 1
    colour = mixed(paper, ink, share=level / solid) if paper else ink
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue, 255 if paper else 255 * level // solid


def mixture(inks: Sequence[str], quarters: Sequence[int]) -> str:
    """Return the colour of one of `MIXTURES`, which has only one or two of the inks."""
    used = [index for index, amount in enumerate(quarters) if amount]
    return mixed(inks[used[0]], inks[used[-1]], share=quarters[used[-1]] / 4)
