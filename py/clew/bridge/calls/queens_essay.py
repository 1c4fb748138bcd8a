"""For the figures that explain the queens."""

from datetime import date

from clew import queens
from clew.bridge import offered
from clew.bridge.messages.protocol import Captioned
from clew.drawing.svg import to_svg
from clew.queens import corners, figures, guessing, rules
from clew.queens.answer import count, percentage
from clew.queens.rules import BANDS, gains
from clew.queens.tiling import ABOVE, BELOW, LEFT, RIGHT, place

SIDES = {RIGHT: "to the right", ABOVE: "above", LEFT: "to the left", BELOW: "below"}
LARGEST_SUMMED = 20
"""A larger board's numbers would not fit a line."""


class Guessed(Captioned):
    share: str
    """Once all have been guessed."""


class Terms(Captioned):
    terms: dict[str, int]


@offered
def guess(day: str, guesses: list[int], is_asking: bool) -> Guessed:
    """The next board to be guessed, or the truth of the last one."""
    boards = guessing.boards_of(date.fromisoformat(day))
    misses = list(map(guessing.miss, boards, guesses))
    is_asking = not misses or (is_asking and len(misses) < len(boards))
    at = len(misses) if is_asking else len(misses) - 1
    (n, x), share = boards[at], ""
    caption = f"Board {at + 1} of {len(boards)}. "
    if is_asking:
        caption += "The red square is full of queens. How much do they cover?"
    else:
        truth = queens.coverage(n, x).percent
        caption += f"They cover {truth}\u00a0%. You said {guesses[at]}, which is {misses[at]} off."
    if len(misses) == len(boards):
        total = f"{sum(misses):.0f} points off in all"
        caption += f" You were {total}. New boards come tomorrow."
        share = f"Clew queens, {day}: {''.join(map(guessing.mark_for, misses))} {total}"
    svg = to_svg(figures.banded(n, x, () if is_asking else BANDS))
    return {"svg": svg, "caption": caption, "share": share}


@offered
def chess(row: int, column: int) -> Captioned:
    block = figures.lone_queen((row, column))
    covered, cells = count(block)
    name = f"{'abcdefgh'[column]}{figures.CHESSBOARD - row}"
    caption = (
        f"From {name} she covers {covered} of {cells} cells: {percentage(covered, cells)}\u00a0%."
    )
    return {"svg": to_svg(figures.chessboard(block)), "caption": caption}


@offered
def growth(n: int) -> Captioned:
    block = place(n, n, 1)
    laid = f"is laid {SIDES[n % 4]}" if n > 1 else "comes first"
    caption = (
        f"Square {n}, of side {block.side}, {laid}. The board is {block.width} × {block.height}."
    )
    return {"svg": to_svg(figures.growth(n)), "caption": caption}


@offered
def cross(x: int) -> Captioned:
    n = 8
    block = place(n, x, 1)
    rows, columns, *_ = gains(block).values()
    caption = (
        f"Its rows cover {block.side} × {block.width} = {rows} cells. "
        f"Its columns add {block.side} × ({block.height} − {block.side}) = {columns}."
    )
    return {"svg": to_svg(figures.banded(n, x, BANDS[:2])), "caption": caption}


@offered
def corner(w: int, h: int, s: int) -> Terms:
    terms = {"all": w * h, "band": rules.corner(w, h, s)}
    terms |= {"right": rules.beyond(w, h, s), "below": rules.beyond(h, w, s)}

    def staircase(length: int, depth: int) -> str:
        steps, tip = length - s, length - s - depth
        if steps <= 0:
            return f"has no step, since {length} − {s} is below 1"
        less = f", less T({steps} − {depth}) = {rules.triangle(tip)}" if tip > 0 else ""
        return f"is T({length} − {s}) = {rules.triangle(steps)}{less}"

    caption = f"The staircase on the right {staircase(w, h)}. The one below {staircase(h, w)}."
    return {"svg": to_svg(corners.one_corner(w, h, s)), "caption": caption, "terms": terms}


@offered
def total(n: int, x: int, shown: int) -> Captioned:
    note = ""
    if n > LARGEST_SUMMED:
        n, x = LARGEST_SUMMED, max(1, x - n + LARGEST_SUMMED)
        note = f"Your board’s numbers are too long, so this is square {x} of {n}. "
    block = place(n, x, 1)
    rows, columns, *_ = gains(block).values()
    terms = [rows + columns, *(it.covered for it in corners.corners_of(block)[:shown])]
    cells = block.width * block.height
    cross, *added = (f"{it:,}" for it in terms)
    caption = f"The cross has {cross}" + (
        f", and the corners add {' + '.join(added)}" if added else ""
    )
    caption += f": {sum(terms):,} of {cells:,} cells, or {percentage(sum(terms), cells)}\u00a0%."
    return {"svg": to_svg(corners.with_corners(n, x, shown)), "caption": note + caption}


@offered
def gap(gap: int, x: int) -> Captioned:
    n, limit = x + gap, queens.limit(gap)
    percent = queens.coverage(n, x).percent
    caption = f"Square {x} of {n} covers {percent}\u00a0%. The limit is {limit.percent}\u00a0%."
    return {"svg": to_svg(figures.upright(n, x)), "caption": caption}
