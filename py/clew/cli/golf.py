"""The `clew golf` commands, which judge a code-golf entry or print our own.

In code golf, an *entry* is a program or function that solves a set problem (a *challenge*) in as
few bytes as it can. There are two challenges: to print how much of a board some queens cover, and
to draw a knot. `clew.golf` does the judging, and this module handles the options and the report.
The docstring of each command is its `--help` text.
"""

import json
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from clew import errors, faults, texts
from clew.arena.host.entrants import words_of
from clew.cli import common
from clew.cli.common import complete_from, file_argument, file_option, json_option, option, say
from clew.golf import challenges, inputs, judge
from clew.golf.case import Case
from clew.golf.challenges import INDEX, Entry
from clew.golf.host.cases import RunEntry, Script, by_command, judge_entry
from clew.host.files import format_of, read_start, write_whole

MOST_LISTED = 8
"""The most failed cases that are printed. `--json` has them all."""
UNLISTED = "picture", "printed_first"
"""The fields of a Case that `--json` leaves out."""

RUN_HELP = "For another language: the entry is run as COMMAND FILE."

run_option = file_option("--run", metavar="COMMAND", help=RUN_HELP)
header_option = file_option("--header", help="Code to put before the entry. It is not counted.")
footer_option = file_option("--footer", help="Code to put after the entry. It is not counted.")


@click.group()
def golf() -> None:
    """Judge a code-golf entry. It runs with your own rights, in no sandbox.

    \b
    Example:
      clew golf example queens | clew golf queens -
    """


@golf.command()
@file_argument
@run_option
@header_option
@footer_option
@option(INDEX)
@option(inputs.INPUT, metavar="FORM")
@json_option
def queens(file: str, index: str, input: str, as_json: bool, **run_options: Any) -> None:
    """Judge a program that reads `n x`, or a function of (n, x), in .py, .js or .rb.

    \b
    Examples:
      clew golf queens entry.rb --input lines
      clew golf queens entry.pl --run perl --footer call.pl
    """
    entry = Entry("queens", source_of(file), INDEX.read(index), inputs.INPUT.read(input))
    with entry_runner(file, entry.source, **run_options) as run:
        judge_and_report(entry, run, as_json, output=None)


@golf.command()
@file_argument
@run_option
@header_option
@footer_option
@json_option
@common.output_option("Save a .png of the first flaw: expected on the left, drawn on the right.")
def knot(file: str, as_json: bool, output: Path | None, **run_options: Any) -> None:
    """Judge a program or a function that takes N, and gives an SVG or a PNG.

    \b
    Example:
      clew golf knot entry.py -o flaw.png
    """
    if output:
        format_of(output, ["png"])
    entry = Entry("knot", source_of(file))
    with entry_runner(file, entry.source, **run_options) as run:
        judge_and_report(entry, run, as_json, output)


@golf.command()
@click.argument("challenge", metavar="queens|knot", shell_complete=complete_from(challenges.TITLES))
@click.option("--explained", is_flag=True, help="Print it written out, with comments.")
def example(challenge: str, explained: bool) -> None:
    """Print our own shortest entry, byte for byte.

    \b
    Example:
      clew golf example knot > knot.py
    """
    click.echo(challenges.example(challenge, explained=explained), nl=False)


def source_of(file: str) -> bytes:
    """Read an entry as bytes, since golfers use any bytes. Refuse UTF-16, which no interpreter reads."""
    source = read_start(file, texts.LONGEST_CODE)
    texts.check_code_size(len(source))
    if source.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        texts.decoded(source)  # Raises an error that says how to save the file.
    return source


@contextmanager
def entry_runner(
    file: str, source: bytes, run: str | None, header: str | None, footer: str | None
) -> Iterator[RunEntry]:
    """Provide a function that runs the entry as the options --run, --header and --footer say."""
    code = joined(header, source, footer)
    # Without --run, the file's extension chooses the interpreter. With it, the command needs a
    # file: the original if that holds all the code, or else a temporary one.
    if run is None:
        yield Script(file, code).run
    elif code == source and file != "-" and Path(file).is_file():
        yield by_command(words_of(run), Path(file))
    else:
        with TemporaryDirectory() as folder:
            (path := Path(folder, "entry" if file == "-" else Path(file).name)).write_bytes(code)
            yield by_command(words_of(run), path)


def joined(header_file: str | None, source: bytes, footer_file: str | None) -> bytes:
    """Join the parts on separate lines. Only the first may keep a byte order mark."""
    header = source_of(header_file).removesuffix(b"\n") + b"\n" if header_file else b""
    footer = b"\n" + source_of(footer_file).removeprefix(BOM_UTF8) if footer_file else b""
    return header + (source.removeprefix(BOM_UTF8) if header else source) + footer


def judge_and_report(entry: Entry, run: RunEntry, as_json: bool, output: Path | None) -> None:
    """Print the verdict, save its picture if asked, and exit with status 1 unless it passed."""
    listed: list[Case] = []

    def list_if_wrong(case: Case) -> None:
        if not (as_json or case.passed) and len(listed) < MOST_LISTED:
            listed.append(case)
            found = f"expected {case.expected}, got {case.actual or 'nothing'}. {case.reason}"
            click.echo(errors.spelled_out(f"{case.received}: {found}"))

    judgement = judge_entry(entry, run, on_case=list_if_wrong)
    # The first failed case, or else the first of all, supplies the log and the picture.
    shown = next((case for case in judgement.cases if not case.passed), judgement.cases[0])
    click.echo(json_report(judgement) if as_json else text_report(judgement, shown))
    if shown.picture and output:
        write_whole(output, shown.picture)
    elif shown.picture and not (shown.passed or as_json):
        say("To see the place, add -o flaw.png")
    if not judgement.passed:
        raise SystemExit(1)


def text_report(judgement: judge.Judgement, shown: Case) -> str:
    """Return the verdict, any option with which the entry would pass, and a failed case's log."""
    advice = "".join(f" Add --{name} {value}" for name, value in judgement.advice.items())
    log = [] if shown.passed else faults.tail(shown.log)
    return "\n".join([errors.printable(judge.summary(judgement)) + advice, *log])


def json_report(judgement: judge.Judgement) -> str:
    verdict = {"passed": judgement.passed, "bytes": len(judgement.entry.source)}
    # `advice` has any value of --input or --index with which the entry would pass.
    better = {f"better_{it.name}": judgement.advice.get(it.name) for it in (inputs.INPUT, INDEX)}
    return json.dumps(verdict | better | {"cases": list(map(json_of, judgement.cases))})


def json_of(case: Case) -> dict[str, object]:
    fields = {name: value for name, value in case._asdict().items() if name not in UNLISTED}
    return fields | {"passed": case.passed}
