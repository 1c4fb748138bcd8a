from pathlib import Path

import click

from clew.cli.common import SIGNED, json_option, output_option, print_json
from clew.drawing.files import VECTOR
from clew.host.files import format_of, write_whole
from clew.queens import coverage, render


@click.command(context_settings=SIGNED)
@click.argument("n")
@click.argument("x")
@json_option
@output_option("Also draw the board, as .svg or .pdf.")
def queens(n: str, x: str, as_json: bool, output: Path | None) -> None:
    """How much of a Fibonacci board the queens cover.

    The board has N squares, and queens stand on square X. Squares count from 1, and the
    percentage is rounded half up.

    \b
    Example:
      clew queens 8 4
    """
    answer = coverage(n, x)
    if output:
        write_whole(output, render(n, x, format=format_of(output, VECTOR.titles)))
    if as_json:
        covered, cells = answer.digits
        print_json({"percent": answer.percent, "covered": covered, "cells": cells})
    else:
        click.echo(answer.percent)
