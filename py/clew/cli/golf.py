"""The `clew golf` commands, which judge a code-golf entry or print our own.

In code golf, an *entry* is a program or function that solves a set problem (a *challenge*) in as
few bytes as it can. There are two challenges: to print how much of a board some queens cover, and
to draw a knot. `clew.golf` does the judging, and this module handles the options and the report.
The docstring of each command is its `--help` text.
"""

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
from clew.golf import challenges, judge
from clew.golf.case import Case
from clew.golf.challenges import INDEX, Entry
from clew.golf.host.cases import RunEntry, Script, by_command, judge_entry
from clew.golf.inputs import INPUT
from clew.host.files import format_of, read_start, write_whole

MOST_LISTED = 8
"""The most failed cases that are printed. `--json` has them all."""
UNLISTED = "picture", "printed_first"
"""The fields of a Case that `--json` leaves out."""


run_option = file_option(
    "--run", metavar="COMMAND", help="For another language: the entry is run as COMMAND FILE."
)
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
@option(INPUT, metavar="FORM")
@json_option
def queens(file: str, index: str, input: str, as_json: bool, **running: Any) -> None:
    """Judge a program that reads `n x`, or a function of (n, x), in .py, .js or .rb.

    \b
    Examples:
      clew golf queens entry.rb --input lines
      clew golf queens entry.pl --run perl --footer call.pl
    """
    entry = Entry("queens", source_of(file), INDEX.read(index), INPUT.read(input))
    report(judgement_of(entry, file, running, as_json), as_json, None)


@golf.command()
@file_argument
@run_option
@header_option
@footer_option
@json_option
@common.output_option(
    "Save a .png that marks the first flaw: expected on the left, drawn on the right."
)
def knot(file: str, as_json: bool, output: Path | None, **running: Any) -> None:
    """Judge a program or a function that takes N, and gives an SVG or a PNG.

    \b
    Example:
      clew golf knot entry.py -o flaw.png
    """
    if output:
        format_of(output, ["png"])
    report(judgement_of(Entry("knot", source_of(file)), file, running, as_json), as_json, output)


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
    """Provide a function that runs the entry, with any header and footer around it."""
    # Join the three parts on separate lines. A byte order mark is valid only at the very start.
    before = source_of(header).removesuffix(b"\n") + b"\n" if header else b""
    after = b"\n" + source_of(footer).removeprefix(BOM_UTF8) if footer else b""
    code = before + (source.removeprefix(BOM_UTF8) if header else source) + after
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


def judgement_of(
    entry: Entry, file: str, running: dict[str, Any], as_json: bool
) -> judge.Judgement:
    """Judge an entry, and print the first failed cases as they happen."""
    wrong: list[Case] = []

    def list_if_wrong(case: Case) -> None:
        if not (as_json or case.passed) and len(wrong) < MOST_LISTED:
            wrong.append(case)
            found = f"expected {case.expected}, got {case.actual or 'nothing'}. {case.reason}"
            click.echo(errors.spelled_out(f"{case.received}: {found}"))

    with entry_runner(file, entry.source, **running) as run:
        return judge_entry(entry, run, list_if_wrong)


def report(judgement: judge.Judgement, as_json: bool, output: Path | None) -> None:
    """Print the verdict, save its picture if asked, and exit with status 1 unless it passed."""
    entry, cases, _ = judgement
    # The first failed case, or else the first of all, supplies the log and the picture.
    example_case = next((case for case in cases if not case.passed), cases[0])
    if as_json:
        verdict = {"passed": judgement.passed, "bytes": len(entry.source)}
        # `advice` has any value of --input or --index with which the entry would pass.
        better = {f"better_{it.name}": judgement.advice.get(it.name) for it in (INPUT, INDEX)}
        common.print_json(verdict | better | {"cases": list(map(json_of, cases))})
    else:
        advice = "".join(f" Add --{name} {value}" for name, value in judgement.advice.items())
        log = [] if example_case.passed else faults.tail(example_case.log)
        click.echo("\n".join([errors.printable(judge.summary(judgement)) + advice, *log]))
    if example_case.picture and output:
        write_whole(output, example_case.picture)
    elif example_case.picture and not (example_case.passed or as_json):
        say("To see the place, add -o flaw.png")
    if not judgement.passed:
        raise SystemExit(1)


def json_of(case: Case) -> dict[str, object]:
    fields = {name: value for name, value in case._asdict().items() if name not in UNLISTED}
    return fields | {"passed": case.passed}
