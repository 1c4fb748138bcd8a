"""A CSV table of the coverage for every pair with x ≤ n, from a range of n and a range of x.

In the queens puzzle, a board is tiled by n squares with Fibonacci sides (1, 1, 2, 3, 5 and so on),
laid in a spiral. A chess queen stands on every cell of square x. The *coverage* is the share of the
board's cells that a queen stands on or attacks.

Long numbers are written so that a spreadsheet can open and save the file without changing them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from math import ceil, log10, sqrt

from clew.errors import InputError, quoted
from clew.parameters import BETWEEN_ENDS, LONGEST_TEXT, Whole, ends_of, tidy
from clew.queens.answer import Coverage, N, X, quick_percent
from clew.queens.rules import triangle

HEADER = "n,x,percent,covered,cells\n"
MOST_ROWS = 1_000_000
MOST_BYTES = 100_000_000
LONGEST_PLAIN = 11
"""The most digits that are written plainly. From 12 on, Excel shows and saves 1.23457E+11."""
LAST_COUNTED = 50_000
"""The largest n whose counts are written. Soon after, they exceed Excel's 32,767 characters."""
CHUNK = 65_536
"""The number of bytes of CSV to collect before yielding them."""

DIGITS_PER_SQUARE = log10((1 + sqrt(5)) / 2)
"""How many more digits each Fibonacci number has than the one before, on average."""
LONGEST_UNCOUNTED_ROW = len("1000000,1000000,100.00,,\n")


def is_range(text: str) -> bool:
    """Return whether the text is a range, such as 1..20, and not a single number."""
    return re.search(BETWEEN_ENDS, tidy(text)) is not None


@dataclass(frozen=True)
class Range:
    """A parameter that takes a range such as 1..20, with both ends included, or a single number."""

    name: str
    label: str
    number: Whole
    """The parameter that each end must satisfy."""
    default: str
    help: str

    def read(self, typed: str) -> range:
        """Return the range that was typed, or raise InputError."""
        text = tidy(typed)
        if len(text) > LONGEST_TEXT:
            raise self._refusal("that is far too long")
        try:
            ends = ends_of(text)
        except ValueError as cause:
            raise self._refusal(str(cause)) from None
        number = replace(self.number, name=self.name)
        first, last = map(number.read, ends)
        if first > last:
            raise self._refusal(f"{quoted(text)} is reversed, so write {last}..{first}")
        return range(first, last + 1)

    def _refusal(self, cause: str) -> InputError:
        message = f"{self.number.label} must be a number, or a range such as {self.default}"
        return InputError(f"{message}: {cause}.", self.name)


NS = Range("ns", "Range of n", N, "1..20", "The first and the last board of the table")
XS = Range("xs", "Range of x", X, "1..20", "The first and the last square of the table")


@dataclass(frozen=True)
class Table:
    """The ranges of a table. Its rows are computed later, by `chunks`."""

    ns: range
    """The values of n that have at least one row."""
    xs: range

    def squares(self, n: int) -> range:
        """Return the values of x that have a row for this n."""
        return range(self.xs.start, min(self.xs.stop, n + 1))

    @property
    def rows(self) -> int:
        """The number of rows, without the header."""

        # Each n has one row more than the last, until x reaches the end of its range. So the rows
        # up to n are a triangular number, less the tip that the range of x cuts off.
        def up_to(n: int) -> int:
            return triangle(n + 1 - self.xs.start) - triangle(n + 1 - self.xs.stop)

        return up_to(self.ns[-1]) - up_to(self.ns[0] - 1)

    @property
    def most_bytes(self) -> int:
        """An upper bound on the size of the CSV, found without making it."""
        counted = range(self.ns.start, min(self.ns.stop, LAST_COUNTED + 1))
        counts = sum(most_digits(n, self.squares(n)) for n in counted)
        return len(HEADER) + self.rows * LONGEST_UNCOUNTED_ROW + counts

    @property
    def warning(self) -> str:
        """A warning for the user if some counts are left out, or else an empty string."""
        if self.ns[-1] <= LAST_COUNTED:
            return ""
        reason = "a spreadsheet would cut such long numbers short"
        return f"Above n = {LAST_COUNTED:,}, covered and cells are left empty, since {reason}."


def read_table(ns: str, xs: str) -> Table:
    """Return the table for two typed ranges. Raises InputError if it is empty or too large."""
    boards, squares = NS.read(ns), XS.read(xs)
    if squares[0] > boards[-1]:
        cause = f"x starts at {squares[0]:,}, and n ends at {boards[-1]:,}"
        raise InputError(f"There is no pair with x ≤ n: {cause}.", XS.name)
    table = Table(range(max(boards.start, squares.start), boards.stop), squares)
    if table.rows > MOST_ROWS:
        raise too_large(f"{MOST_ROWS:,} rows", f"has {table.rows:,}")
    if (size := table.most_bytes) > MOST_BYTES:
        raise too_large(f"{MOST_BYTES:,} bytes", f"would take up to {size:,}")
    return table


def too_large(most: str, found: str) -> InputError:
    message = f"A table may have at most {most}: this one {found}. Narrow the ranges."
    return InputError(message, NS.name)


def most_digits(n: int, xs: range) -> int:
    """Return an upper bound on the length of the counts in all the rows for one n."""
    # cells < φ²ⁿ and covered < φⁿ⁺ˣ⁺³. Every three digits may be followed by an underscore.
    mean_x = (xs[0] + xs[-1]) / 2
    digits = (3 * n + mean_x + 3) * DIGITS_PER_SQUARE + 2
    return ceil(len(xs) * digits * 4 / 3)


def chunks(table: Table) -> Iterator[tuple[str, float]]:
    """Yield the CSV in pieces, each with the fraction of the rows that is done so far."""
    lines, size, rows = [HEADER], 0, table.rows
    pairs = ((n, x) for n in table.ns for x in table.squares(n))
    for done, (n, x) in enumerate(pairs, start=1):
        lines.append(csv_row(n, x))
        size += len(lines[-1])
        if size >= CHUNK or done == rows:
            yield "".join(lines), done / rows
            lines, size = [], 0


def csv_row(n: int, x: int) -> str:
    if n > LAST_COUNTED:
        return f"{n},{x},{quick_percent(n, x)},,\n"
    answer = Coverage(n, x)
    covered, cells = map(spreadsheet_safe, answer.digits)
    return f"{n},{x},{answer.percent},{covered},{cells}\n"


def spreadsheet_safe(digits: str) -> str:
    """Write a long number as 1_234_567_890_123: text to a spreadsheet, but a number to `int`.

    Quotes would not stop Excel from rounding it, and text in a formula is limited to 255 characters.
    """
    return digits if len(digits) <= LONGEST_PLAIN else f"{Decimal(digits):,}".replace(",", "_")
