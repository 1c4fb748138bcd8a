from pathlib import Path
from tempfile import TemporaryDirectory

import click

from clew.cli.common import json_option, option, output_option, print_json, say
from clew.errors import printable
from clew.faults import tail
from clew.golf import judge
from clew.host.entrants import words_of
from clew.host.files import format_of, read_start, write_whole
from clew.host.golf import judged
from clew.texts import LONGEST_CODE, check_code_size

MOST_LISTED = 8
"""Wrong cases. `--json` has them all."""

run_option = click.option(
    "--run", metavar="COMMAND", help="For another language: the entry is run as COMMAND FILE."
)


@click.group()
def golf() -> None:
    """Judge a code-golf entry. It runs with your own rights, in no sandbox.

    \b
    Example:
      clew golf example queens | clew golf queens -
    """


@golf.command()
@click.argument("file")
@run_option
@option(judge.INDEX)
@json_option
def queens(file: str, run: str | None, index: str, as_json: bool) -> None:
    """Judge a program that reads `n x`, or a Python function of (n, x).

    \b
    Example:
      clew golf queens entry.rb --run ruby
    """
    report_on("queens", file, run, judge.INDEX.read(index), as_json, None)


@golf.command()
@click.argument("file")
@run_option
@json_option
@output_option("Save a .png that marks the first flaw: expected on the left, drawn on the right.")
def knot(file: str, run: str | None, as_json: bool, output: Path | None) -> None:
    """Judge a program that reads N and writes an SVG or a PNG.

    \b
    Example:
      clew golf knot entry.py -o flaw.png
    """
    if output:
        format_of(output, ["png"])
    report_on("knot", file, run, 1, as_json, output)


@golf.command()
@click.argument("challenge", metavar="queens|knot")
@click.option("--explained", is_flag=True, help="Print it written out, with comments.")
def example(challenge: str, explained: bool) -> None:
    """Print our own shortest entry, byte for byte.

    \b
    Example:
      clew golf example knot > knot.py
    """
    click.echo(judge.example(challenge, explained=explained), nl=False)


def report_on(
    challenge: str, file: str, run: str | None, index: int, as_json: bool, output: Path | None
) -> None:
    source = read_start(file, LONGEST_CODE)
    check_code_size(len(source))
    cases = []
    with TemporaryDirectory() as folder:
        entry = Path(file)
        if file == "-" or not entry.is_file():  # A pipe can be read only once.
            (entry := Path(folder, "entry")).write_bytes(source)
        for case in judged(challenge, entry, index, [] if run is None else words_of(run)):
            cases.append(case)
            if not (as_json or case.passed) and sum(not it.passed for it in cases) <= MOST_LISTED:
                found = f"expected {case.expected}, got {case.actual or 'nothing'}. {case.reason}"
                click.echo(printable(f"{case.input}: {found}"))
    failed = [case for case in cases if not case.passed]
    if as_json:
        listed = [
            {k: v for k, v in it._asdict().items() if k != "picture"} | {"passed": it.passed}
            for it in cases
        ]
        print_json({"passed": not failed, "bytes": len(source), "cases": listed})
    else:
        click.echo(
            "\n".join(
                [
                    printable(judge.summary(challenge, cases, len(source))),
                    *tail(failed[0].log if failed else ""),
                ]
            )
        )
    if picture := (failed or cases)[0].picture:
        if output:
            write_whole(output, picture)
        elif failed and not as_json:
            say("To see the place, add -o flaw.png")
    if failed:
        raise SystemExit(1)
