"""The `clew queens` command: the coverage of one board, or a CSV table of many.

In the queens puzzle, a board is tiled by n squares with Fibonacci sides, and square x is filled
with chess queens. The *coverage* is the share of the board that they stand on or attack.
"""

from collections.abc import Callable, Iterator
from pathlib import Path

import click

from clew.cli import common
from clew.drawing.files import VECTOR
from clew.errors import InputError
from clew.host.files import format_of, write_whole
from clew.queens import coverage, render
from clew.queens.table import Table, chunks, is_range, read_table


@click.command(cls=common.NumericCommand)
@click.argument("n")
@click.argument("x")
@common.json_option
@common.output_option("Also draw the board, as .svg or .pdf. With a range, save the table as .csv.")
def queens(n: str, x: str, as_json: bool, output: Path | None) -> None:
    """How much of a Fibonacci board the queens cover.

    The board has N squares, and queens stand on square X. Squares count from 1, and the
    percentage is rounded half up.

    If N or X is a range, such as 1..20, the result is CSV with a row for each pair with X ≤ N.
    A table may have 1,000,000 rows and 100,000,000 bytes.

    \b
    Examples:
      clew queens 8 4
      clew queens 1..20 1..20 -o queens.csv
    """
    if not (is_range(n) or is_range(x)):
        give_answer(n, x, as_json, output)
    elif as_json:
        raise InputError("--json does not apply to a range, which gives CSV.")
    else:
        give_table(read_table(n, x), output)


def give_answer(n: str, x: str, as_json: bool, output: Path | None) -> None:
    """Print the coverage of one board, and save its picture if there is an output file."""
    answer = coverage(n, x)
    if output:
        write_whole(output, render(n, x, format=format_of(output, VECTOR.titles)))
    if as_json:
        covered, cells = answer.digits
        common.print_json({"percent": answer.percent, "covered": covered, "cells": cells})
    else:
        click.echo(answer.percent)


def give_table(table: Table, output: Path | None) -> None:
    """Write a table to the output file, or else print it."""
    if output:
        format_of(output, ("csv",))
    if table.warning:
        common.say(f"warning: {table.warning}")
    if output:
        with common.progress_bar("Counting") as advance:
            write_whole(output, csv_of(table, advance))
    else:
        for piece in csv_of(table, lambda share: None):
            click.echo(piece, nl=False)


def csv_of(table: Table, advance: Callable[[float], None]) -> Iterator[bytes]:
    """Yield a table in pieces, telling `advance` the fraction that is done."""
    for text, share in chunks(table):
        advance(share)
        yield text.encode()
