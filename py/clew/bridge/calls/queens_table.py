"""The calls behind the table on the queens page: a heat map of coverage, and a CSV download.

In the queens puzzle, a board is tiled by n squares with Fibonacci sides, and square x is filled
with chess queens. The *coverage* is the share of the board that they stand on or attack.
"""

from typing import TypedDict

from clew.bridge import Work, offered, partial_result, progress
from clew.queens.answer import quick_percent
from clew.queens.table import Table, chunks, read_table
from clew.words import counted

LARGEST_MAP = 30
"""The most rows, and the most columns, that the heat map shows."""


class MapCell(TypedDict):
    x: int
    percent: str
    label: str


class MapRow(TypedDict):
    n: int
    cells: list[MapCell]
    """The cells from the first column up to x = n."""


class CoverageMap(TypedDict):
    columns: list[int]
    rows: list[MapRow]
    note: str


@offered
def overview(ns: str, xs: str) -> CoverageMap:
    """Return the heat map for a range of n and a range of x, with a note about the CSV."""
    table = read_table(ns, xs)
    shown = window(table)
    rows = [MapRow(n=n, cells=[cell(n, x) for x in shown.squares(n)]) for n in shown.ns]
    map_note = f"The map shows {shown.rows:,} of them." if shown.rows < table.rows else ""
    notes = [f"The CSV has {counted(table.rows, 'row')}.", map_note, table.warning]
    return {"columns": list(shown.xs), "rows": rows, "note": " ".join(filter(None, notes))}


def window(table: Table) -> Table:
    """Return the part of a table that the map shows: the first boards, and their largest squares."""
    ns = table.ns[:LARGEST_MAP]
    return Table(ns, table.squares(ns[-1])[-LARGEST_MAP:])


def cell(n: int, x: int) -> MapCell:
    percent = quick_percent(n, x)
    whole = percent.partition(".")[0]
    return {"x": x, "percent": percent, "label": "<1" if whole == "0" else whole}


@offered
def csv(ns: str, xs: str) -> Work[str, str]:
    """Yield the CSV in pieces, with progress, and then return the file's name."""
    table = read_table(ns, xs)
    for text, share in chunks(table):
        yield partial_result(text)
        yield progress(share)
    return f"queens-n{table.ns[0]}-{table.ns[-1]}-x{table.xs[0]}-{table.xs[-1]}.csv"
