"""Runs a code golf entry's test cases for the `clew golf` command, each in a process of its own.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can. The judge (`golf/judge.py`) is a generator that starts no process itself. It yields requests,
and `judge_entry` answers them: a `Run` of the entry, a `Picture` to render, or a `Case` that has ended.

If the entry only defines a function, it is run through a *launcher*: a small program in the same
language, which loads the entry and calls that function.

A `Run` has a `launch`, which says how the entry gets the case's numbers. For 8 and 4:

    "input"        "8 4", or ""         a program's standard input
    "arguments"    [], or ["8", "4"]    a program's command-line arguments
    "values"       [8, 4], or []        a function's arguments. Empty if none is to be called.
"""

import json
import os
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from clew import faults, jobs
from clew.errors import InputError, quoted
from clew.golf import judge, outputs, pictures
from clew.golf.bitmaps import Pixels
from clew.golf.case import Case, Run
from clew.golf.challenges import Entry
from clew.golf.host.languages import LANGUAGES, extension_of
from clew.host.running.programs import Runner, describe_exit

RENDERER = sys.executable, "-P", "-m", "clew.host.pictures"
SECONDS_TO_RENDER = 30

RunEntry = Callable[[Run], outputs.Output]
"""A function that runs an entry once."""


def judge_entry(entry: Entry, run: RunEntry, on_case: Callable[[Case], None]) -> judge.Judgement:
    """Judge an entry, calling `on_case` as each case ends."""

    def answer(request: judge.Request) -> judge.Reply:
        if isinstance(request, Case):
            on_case(request)
            return None
        return run(request) if isinstance(request, Run) else render(request)

    return jobs.serve(judge.judging(entry), answer)


class Script:
    """An entry in one of `LANGUAGES`, which may be a whole program or a function."""

    def __init__(self, name: str, code: bytes) -> None:
        self._extension, self._code = extension_of(name), code
        title, self._interpreter, self._launcher = LANGUAGES[self._extension]
        if not shutil.which(self._interpreter):
            needed = quoted(self._interpreter)
            raise InputError(f"A {title} entry needs the program {needed}. Install it.")
        self._is_known_function = False
        """Whether an earlier case showed that it is a function, so we need not try it as a program."""

    def run(self, request: Run) -> outputs.Output:
        """Run the entry, and find out whether it is a program or a function.

        It is a program if it reads its input, or has to be stopped for its time or its output.
        Otherwise we try the launcher. If that finds no function, it was a program after all.
        """
        may_be_function = bool(request.launch["values"])
        if may_be_function and self._is_known_function:
            return self._run_as_function(request)
        as_program = self._in_new_folder([], request.launch["arguments"], request)
        if as_program.has_read_input or as_program.stopped or not may_be_function:
            return as_program
        as_function = self._run_as_function(request)
        # A stopped run has no output to name the function, but only a call can have made it run on.
        self._is_known_function = bool(as_function.function or as_function.stopped)
        return as_function if self._is_known_function else as_program

    def _run_as_function(self, request: Run) -> outputs.Output:
        return self._in_new_folder([*self._launcher, json.dumps(request.launch)], [], request)

    def _in_new_folder(self, before: list[str], after: list[str], request: Run) -> outputs.Output:
        """Run `INTERPRETER BEFORE… FILE AFTER…` in a new folder, so that no case affects the next."""
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            folder = Path(scratch).resolve()
            (path := folder / f"entry{self._extension}").write_bytes(self._code)
            command = [self._interpreter, *before, str(path), *after]
            output = run_process(command, str(folder), request)
        return output._replace(log=output.log.replace(f"{folder}/", ""))


def by_command(command: Sequence[str], path: Path) -> RunEntry:
    """Return a function that runs `command path` in the current folder."""
    if not shutil.which(command[0]):
        raise InputError(f"There is no program called {quoted(command[0])} to run the entry with.")
    words = [*command, str(path.absolute())]
    return lambda request: run_process(words + request.launch["arguments"], None, request)


def run_process(command: Sequence[str], folder: str | None, request: Run) -> outputs.Output:
    """Run a command once. We keep the reading end of its input, to see whether it read any."""
    given = request.launch["input"].encode()
    reading, writing = os.pipe()
    os.write(writing, given)  # It is only a number or two, so the pipe has room.
    os.close(writing)
    with os.fdopen(reading, "rb") as unread, Runner(command, folder, judge.MOST_OUTPUT) as program:
        program.stdin = reading
        try:
            data, status = program.finish(b"", request.seconds)
            bad_exit = describe_exit(status) if status else ""
            output = outputs.Output(data, str(program.log), bad_exit=bad_exit)
        except faults.Broken as broken:
            output = outputs.Output(b"", str(program.log), stopped=broken)
        return output._replace(has_read_input=unread.read(len(given)) != given)


def render(picture: pictures.Picture) -> Pixels | None:
    """Render a picture in another process, which can be stopped if it takes too long."""
    with Runner([*RENDERER, picture.format], None, 2 * judge.MOST_OUTPUT) as program:
        try:
            data, status = program.finish(picture.content, SECONDS_TO_RENDER)
        except faults.Broken:
            return None
    # The renderer writes the width and the height in four bytes each, and then the pixels.
    return None if status else Pixels(int.from_bytes(data[:4]), int.from_bytes(data[4:8]), data[8:])
