"""For the table on the queens page: its map and its file."""

from typing import TypedDict

from clew.bridge import offered
from clew.bridge.messages.protocol import Work, partial_result, progress
from clew.queens.table import Table, chunks, read_table
from clew.queens.trend import quick_percent
from clew.words import counted

LARGEST_MAP = 30
"""Rows, and columns."""


class MapCell(TypedDict):
    x: int
    percent: str
    label: str


class MapRow(TypedDict):
    n: int
    cells: list[MapCell]
    """From the first column on, as far as x = n."""


class CoverageMap(TypedDict):
    columns: list[int]
    rows: list[MapRow]
    note: str


@offered
def overview(ns: str, xs: str) -> CoverageMap:
    table = read_table(ns, xs)
    shown = window(table)
    rows = [MapRow(n=n, cells=[cell(n, x) for x in shown.squares(n)]) for n in shown.ns]
    notes = [
        f"The CSV has {counted(table.rows, 'row')}.",
        f"The map shows {shown.rows:,} of them." if shown.rows < table.rows else "",
        table.caution,
    ]
    return {"columns": list(shown.xs), "rows": rows, "note": " ".join(filter(None, notes))}


def window(table: Table) -> Table:
    """The first boards, and their outermost squares, where there is most to see."""
    ns = table.ns[:LARGEST_MAP]
    return Table(ns, table.squares(ns[-1])[-LARGEST_MAP:])


def cell(n: int, x: int) -> MapCell:
    percent = quick_percent(n, x)
    whole = percent.partition(".")[0]
    return {"x": x, "percent": percent, "label": "<1" if whole == "0" else whole}


@offered
def csv(ns: str, xs: str) -> Work[str, str]:
    """Gives the file's text piece by piece, and then its name."""
    table = read_table(ns, xs)
    for text, share in chunks(table):
        yield partial_result(text)
        yield progress(share)
    return f"queens-n{table.ns[0]}-{table.ns[-1]}-x{table.xs[0]}-{table.xs[-1]}.csv"
