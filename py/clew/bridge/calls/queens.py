"""For the queens page."""

from dataclasses import replace
from typing import TypedDict

from clew import queens
from clew.bridge import offered
from clew.bridge.messages.protocol import Captioned, File, file_of
from clew.drawing.svg import to_svg
from clew.queens.answer import read
from clew.queens.panel import attack
from clew.queens.picture import drawing, layout
from clew.queens.rules import attacker
from clew.queens.trend import Bar, trend

LONGEST_IN_FULL = 24
LINES = {
    "rows": "its row",
    "columns": "its column",
    "falling": "a falling diagonal",
    "rising": "a rising diagonal",
}


class TrendBar(TypedDict):
    x: int
    percent: str
    gap: int
    limit: str
    exact_limit: str


class Board(TypedDict):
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
    square: int | None


@offered
def board(n: str, x: str) -> Board:
    answer = queens.coverage(n, x)
    covered, cells = answer.digits
    picture = drawing(answer.n, answer.x)
    return {
        "n": answer.n,
        "x": answer.x,
        "percent": answer.percent,
        "smallness_note": f"The coverage is {answer.scientific} %."
        if answer.percent == "0.00"
        else "",
        "fraction": f"{covered}/{cells}",
        "short_fraction": f"{shortened(covered)} / {shortened(cells)} cells",
        "digits_note": f"They have {len(covered):,} and {len(cells):,} digits."
        if len(cells) > 15
        else "",
        "svg": to_svg(picture),
        "tall": picture.box.height > picture.box.width,
        "trend": [trend_bar(bar) for bar in trend(answer.n)],
    }


def trend_bar(bar: Bar) -> TrendBar:
    x, percent, limit = bar
    return TrendBar(
        x=x, percent=percent, gap=limit.gap, limit=limit.percent, exact_limit=limit.in_phi
    )


def shortened(digits: str) -> str:
    return digits if len(digits) <= LONGEST_IN_FULL else f"{digits[:8]}…{digits[-6:]}"


@offered
def point(n: str, x: str, at: tuple[float, float]) -> Pointed:
    """What lies at a point of the board's picture: its square, and the queen that attacks it."""
    for tiling in reversed(layout(*read(n, x))):
        if cell := tiling.panel.cell_at(at):
            square = tiling.square_at(cell)
            if square == tiling.x:
                caption = "A queen stands here."
            elif found := attacker(tiling.panel.block, cell):
                caption = f"Attacked along {LINES[found[1]]}."
            else:
                caption = "No queen attacks this cell."
            marks = replace(drawing(n, x), title=caption, shapes=attack(tiling.panel, cell))
            where = f"Square {square:,}. " if square else ""
            return {"square": square, "caption": where + caption, "svg": to_svg(marks)}
    return {"square": None, "caption": "", "svg": ""}


@offered
def file(n: str, x: str, format: str) -> File:
    answer = queens.coverage(n, x)
    return file_of(f"queens-{answer.n}-{answer.x}.{format}", queens.render(n, x, format=format))
