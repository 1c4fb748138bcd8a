"""The calls behind the board on the queens page: its answer, what is under the pointer, and files.

In the queens puzzle, a board is tiled by n squares with Fibonacci sides, and square x is filled
with chess queens. The *coverage* is the share of the board that they stand on or attack.
"""

from dataclasses import replace
from functools import cache
from typing import TypedDict

from clew import queens
from clew.bridge import Captioned, File, file_of, offered
from clew.drawing.svg import to_svg
from clew.queens import pieces, rules
from clew.queens.answer import quick_percent, read
from clew.queens.picture import drawing, layout

LONGEST_IN_FULL = 24
"""A number with more digits than this is shown with its middle left out."""
MANY_DIGITS = 15
"""Above this many digits, a note says how many there are."""
WIDEST_GAP = 24
"""The largest n − x in the bar chart. From here on, the coverage rounds to 0.00."""
cached_limit = cache(queens.limit)
BAND_NAMES = {
    "rows": "its row",
    "columns": "its column",
    "falling": "a falling diagonal",
    "rising": "a rising diagonal",
}


class TrendBar(TypedDict):
    """One bar of the chart: the coverage from square x, and its limit as the board grows."""

    x: int
    percent: str
    gap: int
    limit: str
    exact_limit: str


class Board(TypedDict):
    """Everything that the page shows about one board."""

    n: int
    x: int
    percent: str
    fraction: str
    """Covered cells over all cells, in full."""
    short_fraction: str
    digits_note: str
    smallness_note: str
    svg: str
    tall: bool
    trend: list[TrendBar]


class Pointed(Captioned):
    """A caption and an overlay for the cell under the pointer, and the square that it is in."""

    square: int | None


@offered
def board(n: str, x: str) -> Board:
    """Return the answer, the picture and the bar chart for a board."""
    answer = queens.coverage(n, x)
    covered, cells = answer.digits
    picture = drawing(answer.n, answer.x)
    smallness = f"The coverage is {answer.scientific} %."
    lengths = f"They have {len(covered):,} and {len(cells):,} digits."
    return {
        "n": answer.n,
        "x": answer.x,
        "percent": answer.percent,
        "smallness_note": smallness if answer.percent == "0.00" else "",
        "fraction": f"{covered}/{cells}",
        "short_fraction": f"{shortened(covered)} / {shortened(cells)} cells",
        "digits_note": lengths if len(cells) > MANY_DIGITS else "",
        "svg": to_svg(picture),
        "tall": picture.box.height > 1.2 * picture.box.width,
        # A bar for each of the last squares, since the earlier ones cover almost nothing.
        "trend": [trend_bar(answer.n, x) for x in range(1, answer.n + 1)[-WIDEST_GAP - 1 :]],
    }


def trend_bar(n: int, x: int) -> TrendBar:
    percent, limit = quick_percent(n, x), cached_limit(n - x)
    return TrendBar(x=x, percent=percent, gap=n - x, limit=limit.percent, exact_limit=limit.in_phi)


def shortened(digits: str) -> str:
    return digits if len(digits) <= LONGEST_IN_FULL else f"{digits[:8]}…{digits[-6:]}"


@offered
def point(n: str, x: str, at: tuple[float, float]) -> Pointed:
    """Describe the cell at a point of the picture: its square, and a queen that attacks it."""
    # `layout` returns the whole board, and then any magnified inset, which lies on top and so is
    # tried first. `block` is the square of queens, and `attacker` returns a queen and her line.
    for tiling in reversed(layout(*read(n, x))):
        if cell := tiling.panel.cell_at(at):
            square = tiling.square_at(cell)
            if square == tiling.x:
                caption = "A queen stands here."
            elif found := rules.attacker(tiling.panel.block, cell):
                caption = f"Attacked along {BAND_NAMES[found[1]]}."
            else:
                caption = "No queen attacks this cell."
            marks = replace(drawing(n, x), title=caption, shapes=pieces.attack(tiling.panel, cell))
            where = f"Square {square:,}. " if square else ""
            return {"square": square, "caption": where + caption, "svg": to_svg(marks)}
    return {"square": None, "caption": "", "svg": ""}


@offered
def file(n: str, x: str, format: str) -> File:
    """Return the board's picture as a file to download."""
    answer = queens.coverage(n, x)
    return file_of(f"queens-{answer.n}-{answer.x}.{format}", queens.render(n, x, format=format))
