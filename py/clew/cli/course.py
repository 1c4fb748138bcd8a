import json
from dataclasses import replace
from pathlib import Path

import click

from clew.arena.course import LESSONS
from clew.arena.host.classes import mark, pupils_in
from clew.arena.mark_sheet import mark_sheet
from clew.arena.marking import Marks, model_answer, unattempted
from clew.cli.common import json_option, option, output_option, progress_bar, say
from clew.errors import InputError, printable
from clew.host.files import format_of, write_whole
from clew.host.running.cores import JOBS, cores
from clew.parameters import Choice
from clew.words import counted

TITLES = {name: lesson.title for name, lesson in LESSONS.items()}
ANSWER = Choice("answer", "The lesson", TITLES, "", "Print a lesson's model answer")


@click.command()
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@option(ANSWER, metavar="LESSON", default=None)
@option(replace(JOBS, help="Files at a time"))
@output_option("Save the marks, as .csv or .json.")
@json_option
def course(
    folder: Path | None, answer: str | None, jobs: str, output: Path | None, as_json: bool
) -> None:
    """Mark each .py file in a folder against the workbench's lessons, and print CSV.

    The files run with your own rights, in no sandbox. The arena's page marks them in one.

    \b
    Examples:
      clew course class -o marks.csv
      clew course --answer remember
    """
    if answer is not None:
        if folder or output or as_json:
            raise InputError("--answer prints code, and takes no folder, -o or --json.")
        click.echo(model_answer(ANSWER.read(answer)), nl=False)
        return
    if folder is None:
        raise InputError("Name a folder of .py files to mark, or give --answer LESSON.")
    if output:
        as_json = format_of(output, ["json"] if as_json else ["csv", "json"]) == "json"
    pupils = marked(pupils_in(folder, say), JOBS.read(jobs))
    report_blanks(pupils)
    content = json_of(pupils) if as_json else mark_sheet(pupils)
    if output:
        write_whole(output, content)
    else:
        click.echo(content, nl=False)


def marked(files: dict[str, Path], jobs: int) -> dict[str, Marks]:
    pupils = {}
    with cores(jobs) as pool, progress_bar(counted(len(files), "file")) as advance:
        for name, marks in zip(files, pool.map(mark, files.values()), strict=True):
            pupils[name] = marks
            advance(len(pupils) / len(files))
    return pupils


def report_blanks(pupils: dict[str, Marks]) -> None:
    """A row of noughts more often means a broken file than a weak bot."""
    for name, marks in pupils.items():
        if all(marks.values()):
            say(printable(f"{name} passes no lesson. {first_reason(marks)}"))


def first_reason(marks: Marks) -> str:
    absent = unattempted()
    return next(why for lesson, why in marks.items() if why != absent[lesson])


def json_of(pupils: dict[str, Marks]) -> bytes:
    passed = {name: {it: not why for it, why in its.items()} for name, its in pupils.items()}
    reasons = {name: {it: why for it, why in its.items() if why} for name, its in pupils.items()}
    return f"{json.dumps({'pupils': passed, 'reasons': reasons})}\n".encode()
