"""The judge's adapter for the host: a process for each case, and one for each picture."""

import json
import os
import shutil
import sys
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from clew.errors import InputError, quoted
from clew.faults import Broken
from clew.golf.bitmaps import Pixels
from clew.golf.host.languages import LANGUAGES, extension_of
from clew.golf.judge import (
    MOST_OUTPUT,
    SECONDS,
    Case,
    Entry,
    Judgement,
    Reply,
    Request,
    Run,
    judging,
)
from clew.golf.outputs import Output
from clew.golf.pictures import Picture
from clew.host.running.programs import Runner, ending
from clew.jobs import adapt

MODULE = (sys.executable, "-P", "-m")
SECONDS_TO_RENDER = 30

Way = Callable[[Run], Output]
"""A way to run an entry once."""


def judged(entry: Entry, run: Way, *, seconds: float = SECONDS) -> Generator[Case, None, Judgement]:
    """Yields the cases as they end."""

    def answer(request: Request) -> Generator[Case, None, Reply]:
        match request:
            case Run():
                return run(request)
            case Picture():
                return render(request)
            case Case():
                yield request
                return None

    return adapt(judging(entry, seconds), answer)


class Ran(NamedTuple):
    output: Output
    has_read: bool
    """Whether it took any of its input."""


class Script:
    """An entry in a language that we know."""

    def __init__(self, name: str, code: bytes) -> None:
        self._extension, self._code = extension_of(name), code
        title, self._interpreter, self._launcher = LANGUAGES[self._extension]
        if not shutil.which(self._interpreter):
            needed = quoted(self._interpreter)
            raise InputError(f"A {title} entry needs the program {needed}. Install it.")
        self._is_function = False

    def run(self, request: Run) -> Output:
        """As a program, unless that leaves its input unread and it has a function to call."""
        may_call = bool(request.launch["values"])
        if may_call and self._is_function:
            return self.launched(request).output
        output, has_read = self.interpreted(request)
        if has_read or output.broken or not may_call:
            return output
        called = self.launched(request).output
        self._is_function = bool(called.function or called.broken)
        return called if self._is_function else output

    def interpreted(self, request: Run) -> Ran:
        return self._in_new_folder([], request.launch["arguments"], request)

    def launched(self, request: Run) -> Ran:
        return self._in_new_folder([*self._launcher, json.dumps(request.launch)], [], request)

    def _in_new_folder(self, before: list[str], after: list[str], request: Run) -> Ran:
        """With a copy of the code, so that no case can affect the next."""
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            folder = Path(scratch).resolve()
            (path := folder / f"entry{self._extension}").write_bytes(self._code)
            command = [self._interpreter, *before, str(path), *after]
            output, has_read = ran(command, str(folder), request)
        return Ran(output._replace(log=output.log.replace(f"{folder}/", "")), has_read)


def by_extension(name: str, code: bytes) -> Way:
    return Script(name, code).run


def by_command(command: Sequence[str], path: Path) -> Way:
    """It runs in the current folder, to which the command's words may refer."""
    if not shutil.which(command[0]):
        raise InputError(f"There is no program called {quoted(command[0])} to run the entry with.")
    words = [*command, str(path.absolute())]
    return lambda request: ran(words + request.launch["arguments"], None, request).output


def ran(command: Sequence[str], folder: str | None, request: Run) -> Ran:
    """We keep the reading end of its input, to see afterwards what is left there."""
    given = request.launch["input"].encode()
    reading, writing = os.pipe()
    os.write(writing, given)
    os.close(writing)
    with os.fdopen(reading, "rb") as left, Runner(command, folder, MOST_OUTPUT) as program:
        program.stdin = reading
        try:
            data, status = program.finish(b"", request.seconds)
            output = Output(data, str(program.log), None, ending(status) if status else "")
        except Broken as broken:
            output = Output(b"", str(program.log), broken)
        return Ran(output, left.read(len(given)) != given)


def render(picture: Picture) -> Pixels | None:
    """Apart from us, so that a picture which is slow to draw can be given up on."""
    with Runner([*MODULE, "clew.host.pictures", picture.format], None, 2 * MOST_OUTPUT) as program:
        try:
            data, status = program.finish(picture.content, SECONDS_TO_RENDER)
        except Broken:
            return None
    return None if status else Pixels(int.from_bytes(data[:4]), int.from_bytes(data[4:8]), data[8:])
