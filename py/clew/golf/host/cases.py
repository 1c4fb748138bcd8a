"""Runs a code golf entry's test cases for the `clew golf` command, each in a process of its own.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can. The judge (`golf/judge.py`) is a generator that starts no process itself. It yields requests,
to run the entry or to render a picture, and this module answers them.

If the entry only defines a function, it is run through a *launcher*: a small program in the same
language, which loads the entry and calls that function.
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
from clew.golf import judge, pictures
from clew.golf.bitmaps import Pixels
from clew.golf.case import Case, Run
from clew.golf.challenges import Entry
from clew.golf.host.languages import LANGUAGES, extension_of
from clew.golf.outputs import Output
from clew.host.running.programs import Runner, describe_exit

RENDERER = sys.executable, "-P", "-m", "clew.host.pictures"
SECONDS_TO_RENDER = 30

RunEntry = Callable[[Run], Output]
"""A function that runs an entry once."""


def judge_entry(entry: Entry, run: RunEntry, on_case: Callable[[Case], None]) -> judge.Judgement:
    """Judge an entry, calling `on_case` as each case ends."""

    def answer(request: judge.Request) -> judge.Reply:
        if not isinstance(request, Case):
            return run(request) if isinstance(request, Run) else render(request)
        on_case(request)
        return None

    return jobs.serve(judge.judging(entry), answer)


class Script:
    """An entry in one of `LANGUAGES`, which may be a whole program or a function."""

    def __init__(self, name: str, code: bytes) -> None:
        self._extension, self._code = extension_of(name), code
        title, self._interpreter, self._launcher = LANGUAGES[self._extension]
        if not shutil.which(self._interpreter):
            needed = quoted(self._interpreter)
            raise InputError(f"A {title} entry needs the program {needed}. Install it.")
        self._is_function = False

    def run(self, request: Run) -> Output:
        """Run it as a program. If that leaves its input unread, call its function instead."""
        may_call = bool(request.launch["values"])
        if may_call and self._is_function:
            return self.run_as_function(request)
        output = self.run_as_program(request)
        if output.has_read_input or output.stopped or not may_call:
            return output
        called = self.run_as_function(request)
        self._is_function = bool(called.function or called.stopped)
        return called if self._is_function else output

    def run_as_program(self, request: Run) -> Output:
        """Run it as a program."""
        return self._in_new_folder([], request.launch["arguments"], request)

    def run_as_function(self, request: Run) -> Output:
        """Run it through its language's launcher, which calls its function."""
        return self._in_new_folder([*self._launcher, json.dumps(request.launch)], [], request)

    def _in_new_folder(self, before: list[str], after: list[str], request: Run) -> Output:
        """Run a copy of the code in a new folder, so that no case can affect the next."""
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


def run_process(command: Sequence[str], folder: str | None, request: Run) -> Output:
    """Run a command once. We keep the reading end of its input, to see whether it read any."""
    given = request.launch["input"].encode()
    reading, writing = os.pipe()
    os.write(writing, given)
    os.close(writing)
    with os.fdopen(reading, "rb") as left, Runner(command, folder, judge.MOST_OUTPUT) as program:
        program.stdin = reading
        try:
            data, status = program.finish(b"", request.seconds)
            bad_exit = describe_exit(status) if status else ""
            output = Output(data, str(program.log), bad_exit=bad_exit)
        except faults.Broken as broken:
            output = Output(b"", str(program.log), stopped=broken)
        return output._replace(has_read_input=left.read(len(given)) != given)


def render(picture: pictures.Picture) -> Pixels | None:
    """Render a picture in another process, which can be stopped if it takes too long."""
    with Runner([*RENDERER, picture.format], None, 2 * judge.MOST_OUTPUT) as program:
        try:
            data, status = program.finish(picture.content, SECONDS_TO_RENDER)
        except faults.Broken:
            return None
    # The renderer writes the width and the height in four bytes each, and then the pixels.
    return None if status else Pixels(int.from_bytes(data[:4]), int.from_bytes(data[4:8]), data[8:])
