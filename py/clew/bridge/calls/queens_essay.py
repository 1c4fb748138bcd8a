"""The calls behind the interactive figures that explain the puzzle on the queens page.

In the queens puzzle, a board is tiled by n squares with Fibonacci sides, and square x is filled
with chess queens. The *coverage* is the share of the board that they stand on or attack. Their rows
and columns cover a *cross*, which leaves four rectangular *corners* for their diagonals to cover.

Each call takes the values of one figure's controls, and returns its picture and caption.

`locate_square(n, x)` returns a `block`: the side and position of square x, and the board's size.
`gains(block)` gives the cells that the "rows", the "columns" and then the diagonals each add.
"""

from datetime import date

from clew import queens
from clew.bridge import Captioned, offered
from clew.drawing.svg import to_svg
from clew.queens import corners, figures, guessing, rules
from clew.queens.answer import count, percentage
from clew.queens.one_corner import one_corner
from clew.queens.tiling import ABOVE, BELOW, LEFT, RIGHT, locate_square

SIDES = {RIGHT: "to the right", ABOVE: "above", LEFT: "to the left", BELOW: "below"}
LARGEST_SUMMED = 20
"""The largest n whose sum fits on one line of a caption."""


class Guessed(Captioned):
    share: str
    """The result as text to share. It is empty until every board has been guessed."""


class Terms(Captioned):
    """A figure with the numbers to fill in to the formula beside it."""

    terms: dict[str, int]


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
    block = locate_square(n, n)
    laid = f"is laid {SIDES[n % 4]}" if n > 1 else "comes first"
    size = f"{block.width} × {block.height}"
    caption = f"Square {n}, of side {block.side}, {laid}. The board is {size}."
    return {"svg": to_svg(figures.growth(n)), "caption": caption}


@offered
def cross(x: int) -> Captioned:
    """Show the rows and columns that square x covers on a board of eight squares."""
    n = 8
    block = locate_square(n, x)
    rows, columns, *_ = rules.gains(block).values()
    caption = f"Its rows cover {block.side} × {block.width} = {rows} cells. "
    caption += f"Its columns add {block.side} × ({block.height} − {block.side}) = {columns}."
    picture = figures.banded(n, x, ("rows", "columns"))
    return {"svg": to_svg(picture, prefix="cross-"), "caption": caption}


@offered
def corner(w: int, h: int, s: int) -> Terms:
    """Show how the diagonals of a square of side s cover a corner that is w wide and h high.

    They cover a *band* (#), and miss a *staircase* on each side. With s = 2, w = 6 and h = 3:

        Q Q
        Q Q
            # # o o o o     The staircase on the right (o) has w − s = 4 steps. It is deeper
            # # # o o o     than the corner, so its *tip* (·) is off the board.
            x # # # o o     The staircase below (x) is its mirror image, with w and h swapped.
                      ·     It has h − s = 1 step.
    """
    terms = {"all": w * h, "band": rules.corner(w, h, s)}
    terms["right"] = rules.missed(length=w, depth=h, side=s)
    terms["below"] = rules.missed(length=h, depth=w, side=s)
    right, below = staircase(length=w, depth=h, side=s), staircase(length=h, depth=w, side=s)
    caption = f"The staircase on the right {right}. The one below {below}."
    return {"svg": to_svg(one_corner(w, h, s)), "caption": caption, "terms": terms}


def staircase(length: int, depth: int, side: int) -> str:
    """Say how many cells a staircase has. One of k steps has T(k) = 1 + 2 + … + k, less any tip."""
    steps = length - side
    if steps <= 0:
        return f"has no step, since {length} − {side} is below 1"
    tip_cells = rules.triangle(steps - depth)
    less_tip = f", less T({steps} − {depth}) = {tip_cells}" if tip_cells else ""
    return f"is T({length} − {side}) = {rules.triangle(steps)}{less_tip}"


@offered
def total(n: int, x: int, shown: int) -> Captioned:
    """Add up the cells in the cross and in the first `shown` corners."""
    note = ""
    if n > LARGEST_SUMMED:
        # Use a smaller board with the same n − x, if that leaves x at least 1.
        n, x = LARGEST_SUMMED, max(1, x - n + LARGEST_SUMMED)
        note = f"Your board’s numbers are too long, so this is square {x} of {n}. "
    block = locate_square(n, x)
    rows, columns, *_ = rules.gains(block).values()
    in_corners = [part.covered for part in corners.corners_of(block)[:shown]]
    covered, cells = rows + columns + sum(in_corners), block.width * block.height
    caption = f"The cross has {rows + columns:,}"
    if in_corners:
        caption += ", and the corners add " + " + ".join(f"{number:,}" for number in in_corners)
    caption += f": {covered:,} of {cells:,} cells, or {percentage(covered, cells)}\u00a0%."
    return {"svg": to_svg(corners.with_corners(n, x, shown)), "caption": note + caption}


@offered
def gap(gap: int, x: int) -> Captioned:
    """Compare the coverage from square x, on a board of x + gap squares, with its limit."""
    n, limit = x + gap, queens.limit(gap)
    percent = queens.coverage(n, x).percent
    caption = f"Square {x} of {n} covers {percent}\u00a0%. The limit is {limit.percent}\u00a0%."
    return {"svg": to_svg(figures.upright(n, x)), "caption": caption}


@offered
def guess(day: str, guesses: list[int], is_asking: bool) -> Guessed:
    """Show a stage of the daily game, in which the reader guesses the coverage of five boards.

    asking:   the next board, with only its queens. `is_asking` requests this.
    answered: the board just guessed, with all the lines that they cover (`BANDS`).
    done:     the same for the last board, with the day's total and a text to share.
    """
    boards = guessing.boards_of(date.fromisoformat(day))
    errors = list(map(guessing.error_of, boards, guesses))  # One for each board guessed so far.
    is_done = len(errors) == len(boards)
    shows_answer = is_done or (bool(errors) and not is_asking)
    at = len(errors) - 1 if shows_answer else len(errors)  # Which board to show.
    n, x = boards[at]
    text = "The red square is full of queens. How much do they cover?"
    if shows_answer:
        truth = queens.coverage(n, x).percent
        text = f"They cover {truth}\u00a0%. You said {guesses[at]}, which is {errors[at]} off."
    share = ""
    if is_done:
        total = f"{sum(errors):.0f} points off in all"
        text += f" You were {total}. New boards come tomorrow."
        share = f"Clew queens, {day}: {''.join(map(guessing.emoji_for, errors))} {total}"
    svg = to_svg(figures.banded(n, x, rules.BANDS if shows_answer else ()), prefix="guess-")
    return {"svg": svg, "caption": f"Board {at + 1} of {len(boards)}. {text}", "share": share}
