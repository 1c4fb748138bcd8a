"""The calls behind the interactive figures that explain the puzzle on the queens page.

In the queens puzzle, a board is tiled by n squares with Fibonacci sides, and square x is filled
with chess queens. The *coverage* is the share of the board that they stand on or attack.

Each call takes the values of one figure's controls, and returns its picture and caption.

The coverage is counted in two parts. The queens' rows and columns cover a *cross*, which leaves
four rectangular *corners*. A diagonal *band* runs through each corner, and misses a *staircase* of
cells on either side. A staircase of k steps has T(k) = 1 + 2 + … + k cells.

`place(n, x, 1)` returns a `block`: the side and position of square x, and the board's size.
`gains(block)` gives the cells that the rows, the columns and the diagonals each add, in that order.
"""

from datetime import date

from clew import queens
from clew.bridge import Captioned, offered
from clew.drawing.svg import to_svg
from clew.queens import corners, figures, guessing, rules
from clew.queens.answer import count, percentage
from clew.queens.one_corner import one_corner
from clew.queens.rules import BANDS, gains
from clew.queens.tiling import ABOVE, BELOW, LEFT, RIGHT, place

SIDES = {RIGHT: "to the right", ABOVE: "above", LEFT: "to the left", BELOW: "below"}
LARGEST_SUMMED = 20
"""The largest n whose sum fits on one line of a caption."""


class Guessed(Captioned):
    """A step of the daily guessing game."""

    share: str
    """The result as text to share. It is empty until every board has been guessed."""


class Terms(Captioned):
    """A figure with the numbers to fill in to the formula beside it."""

    terms: dict[str, int]


@offered
def guess(day: str, guesses: list[int], is_asking: bool) -> Guessed:
    """Show the next board to guess if `is_asking`, or else the answer for the last guess."""
    boards = guessing.boards_of(date.fromisoformat(day))
    errors = list(map(guessing.error_of, boards, guesses))
    # There is one error for each guess so far. Always ask before the first, and never after the
    # last.
    is_asking = not errors or (is_asking and len(errors) < len(boards))
    at = len(errors) if is_asking else len(errors) - 1
    (n, x), share = boards[at], ""
    caption = f"Board {at + 1} of {len(boards)}. "
    if is_asking:
        caption += "The red square is full of queens. How much do they cover?"
    else:
        truth = queens.coverage(n, x).percent
        caption += f"They cover {truth}\u00a0%. You said {guesses[at]}, which is {errors[at]} off."
    if len(errors) == len(boards):
        total = f"{sum(errors):.0f} points off in all"
        caption += f" You were {total}. New boards come tomorrow."
        share = f"Clew queens, {day}: {''.join(map(guessing.emoji_for, errors))} {total}"
    svg = to_svg(figures.banded(n, x, () if is_asking else BANDS), prefix="guess-")
    return {"svg": svg, "caption": caption, "share": share}


@offered
def chess(row: int, column: int) -> Captioned:
    """Show what one queen covers on an ordinary chessboard."""
    block = figures.lone_queen((row, column))
    covered, cells = count(block)
    name = f"{'abcdefgh'[column]}{figures.CHESSBOARD - row}"
    percent = percentage(covered, cells)
    caption = f"From {name} she covers {covered} of {cells} cells: {percent}\u00a0%."
    return {"svg": to_svg(figures.chessboard(block)), "caption": caption}


@offered
def growth(n: int) -> Captioned:
    """Show how the board grows when square n is added."""
    block = place(n, n, 1)
    laid = f"is laid {SIDES[n % 4]}" if n > 1 else "comes first"
    size = f"{block.width} × {block.height}"
    caption = f"Square {n}, of side {block.side}, {laid}. The board is {size}."
    return {"svg": to_svg(figures.growth(n)), "caption": caption}


@offered
def cross(x: int) -> Captioned:
    """Show the rows and columns that square x covers on a board of eight squares."""
    n = 8
    block = place(n, x, 1)
    rows, columns, *_ = gains(block).values()
    caption = f"Its rows cover {block.side} × {block.width} = {rows} cells. "
    caption += f"Its columns add {block.side} × ({block.height} − {block.side}) = {columns}."
    return {"svg": to_svg(figures.banded(n, x, BANDS[:2]), prefix="cross-"), "caption": caption}


@offered
def corner(w: int, h: int, s: int) -> Terms:
    """Show how the diagonals of a square of side s cover a corner of w by h cells."""
    terms = {"all": w * h, "band": rules.corner(w, h, s)}
    terms |= {"right": rules.missed(w, h, s), "below": rules.missed(h, w, s)}

    def staircase(length: int, depth: int) -> str:
        # If the staircase is deeper than the corner, the edge of the board cuts off its tip.
        steps, tip = length - s, length - s - depth
        if steps <= 0:
            return f"has no step, since {length} − {s} is below 1"
        less = f", less T({steps} − {depth}) = {rules.triangle(tip)}" if tip > 0 else ""
        return f"is T({length} − {s}) = {rules.triangle(steps)}{less}"

    caption = f"The staircase on the right {staircase(w, h)}. The one below {staircase(h, w)}."
    return {"svg": to_svg(one_corner(w, h, s)), "caption": caption, "terms": terms}


@offered
def total(n: int, x: int, shown: int) -> Captioned:
    """Add up the cells in the cross and in the first `shown` corners."""
    note = ""
    if n > LARGEST_SUMMED:
        # Use a smaller board with the same n − x, if that leaves x at least 1.
        n, x = LARGEST_SUMMED, max(1, x - n + LARGEST_SUMMED)
        note = f"Your board’s numbers are too long, so this is square {x} of {n}. "
    block = place(n, x, 1)
    rows, columns, *_ = gains(block).values()
    terms = [rows + columns, *(it.covered for it in corners.corners_of(block)[:shown])]
    cells = block.width * block.height
    cross, *added = (f"{it:,}" for it in terms)
    caption = f"The cross has {cross}"
    caption += f", and the corners add {' + '.join(added)}" if added else ""
    caption += f": {sum(terms):,} of {cells:,} cells, or {percentage(sum(terms), cells)}\u00a0%."
    return {"svg": to_svg(corners.with_corners(n, x, shown)), "caption": note + caption}


@offered
def gap(gap: int, x: int) -> Captioned:
    """Compare the coverage from square x, on a board of x + gap squares, with its limit."""
    n, limit = x + gap, queens.limit(gap)
    percent = queens.coverage(n, x).percent
    caption = f"Square {x} of {n} covers {percent}\u00a0%. The limit is {limit.percent}\u00a0%."
    return {"svg": to_svg(figures.upright(n, x)), "caption": caption}
