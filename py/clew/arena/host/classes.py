"""Marking a folder of pupils' files."""

import json
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from clew.arena import programs
from clew.arena.course import LESSONS
from clew.arena.host.entrants import code_of, python_files
from clew.arena.marking import MOST_PUPILS, Marks, marking, unattempted
from clew.arena.referee import Answer, Question, Said
from clew.errors import InputError, printable
from clew.faults import Broken
from clew.guest import Role
from clew.host.files import refusing_os_errors
from clew.host.running.programs import Runner
from clew.jobs import serve
from clew.maze.formats.detect import LARGEST_FILE


def pupils_in(folder: Path, tell: Callable[[str], object]) -> dict[str, Path]:
    """Each file by its stem, in the order of the alphabet."""
    with refusing_os_errors("read", folder):
        files = [it.absolute() for it in python_files(folder, tell) if it.is_file()]
    if not files:
        raise InputError(f"The folder {printable(str(folder))} has no .py file in it.")
    if len(files) > MOST_PUPILS:
        raise InputError(f"A class can have {MOST_PUPILS} files, and this has {len(files):,}.")
    pupils: dict[str, Path] = {}
    for file in sorted(files, key=lambda it: (it.stem.casefold(), it.name)):
        if (other := pupils.setdefault(file.stem, file)) != file:
            both = printable(f"{other.name} and {file.name}")
            raise InputError(f"{both} would have one row. Rename one of them.")
    return pupils


def mark(file: Path) -> Marks:
    try:
        roles = programs.roles_in(code_of(file))
    except InputError as error:
        return dict.fromkeys(LESSONS, str(error))
    marks = unattempted()
    for role in roles:
        marks |= marks_as(role, file)
    return marks


def marks_as(role: Role, file: Path) -> Marks:
    command = sys.executable, "-PBm", "clew.arena.host.pupil", role, str(file)
    program = Runner(command, str(file.parent), LARGEST_FILE)

    def ask(question: Question | None) -> Answer:
        assert question is not None
        line = json.dumps([question.text, question.is_first])
        try:
            outcome = json.loads(program.ask(f"{line}\n", question.seconds))
        except Broken as broken:
            running.close()  # The next question starts it anew.
            running.enter_context(program)
            return broken
        if "raised" in outcome:
            where = f" See line {outcome['line']}." if outcome["line"] else ""
            return Broken("crashed", outcome["raised"] + where)
        return Said(outcome["returned"], program.seconds)

    with ExitStack() as running:
        running.enter_context(program)
        return serve(marking(role), ask)
