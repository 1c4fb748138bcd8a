"""The `clew course` command, which marks a class's bots or prints a lesson's model answer.

The course teaches pupils to write a maze bot in Python, and each lesson sets a goal for that bot.
To *mark* is to test each pupil's code against every lesson. The code is not trusted, so it runs in
a *sandbox*, a confined Python hosted by Deno.
"""

import json
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import click

from clew import errors, parameters, words
from clew.arena.course import LESSONS
from clew.arena.host.classes import read_folder
from clew.arena.mark_sheet import mark_sheet
from clew.arena.marking import MarkedPupil, mark_pupil, model_answer
from clew.arena.pupils import PupilBot
from clew.cli.common import json_option, option, output_option, print_or_save, progress_bar, say
from clew.host.files import format_of
from clew.host.running import cores, sandbox
from clew.jobs import serve

TITLES = {name: lesson.title for name, lesson in LESSONS.items()}
ANSWER = parameters.Choice("answer", "The lesson", TITLES, "", "Print a lesson's model answer")


@click.command()
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@option(ANSWER, metavar="LESSON", default=None)
@option(replace(cores.JOBS, help="Pupils at a time"))
@output_option("Save the marks, as .csv or .json.")
@json_option
def course(
    folder: Path | None, answer: str | None, jobs: str, output: Path | None, as_json: bool
) -> None:
    """Mark a folder of pupils' bots against the workbench's lessons, and print CSV.

    Each .py file or subfolder is one pupil. The code runs in a sandbox, as in the arena's page.
    That needs the extra clew[sandbox].

    \b
    Examples:
      clew course class -o marks.csv
      clew course --answer remember
    """
    if answer is not None:
        if folder or output or as_json:
            raise errors.InputError("--answer prints code, and takes no folder, -o or --json.")
        click.echo(model_answer(ANSWER.read(answer)), nl=False)
        return
    if folder is None:
        raise errors.InputError("Name a folder of .py files to mark, or give --answer LESSON.")
    if output:
        as_json = format_of(output, ["json"] if as_json else ["csv", "json"]) == "json"
    pupils = mark_class(read_folder(folder), cores.JOBS.read(jobs))
    for pupil in pupils:
        if pupil["reason"]:
            say(errors.printable(f"{pupil['name']} passes no lesson. {pupil['reason']}"))
    print_or_save(json_of(pupils) if as_json else mark_sheet(pupils), output)


def mark_class(bots: list[PupilBot], jobs: int) -> list[MarkedPupil]:
    """Mark the pupils in parallel."""
    sandbox.find_deno()
    by_pupil = [list(own) for _, own in groupby(bots, key=lambda bot: bot["name"])]
    pupils = []
    with cores.Pool(jobs) as pool, progress_bar(words.counted(len(by_pupil), "pupil")) as advance:
        for pupil in pool.map(mark_in_sandbox, by_pupil):
            pupils.append(pupil)
            advance(len(pupils) / len(by_pupil))
    return pupils


def mark_in_sandbox(bots: list[PupilBot]) -> MarkedPupil:
    """Mark one pupil. This runs in a worker process."""
    return serve(mark_pupil(bots), sandbox.run_in_sandbox)


def json_of(pupils: list[MarkedPupil]) -> bytes:
    marks = {pupil["name"]: pupil["marks"] for pupil in pupils}
    # A lesson's mark is the reason why it was failed, or "" if it was passed.
    passed = {name: {it: not why for it, why in its.items()} for name, its in marks.items()}
    reasons = {name: {it: why for it, why in its.items() if why} for name, its in marks.items()}
    return f"{json.dumps({'pupils': passed, 'reasons': reasons})}\n".encode()
