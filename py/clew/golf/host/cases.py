"""The judge's adapter for the host: a process for each case, and one for each picture."""

import json
import shutil
import sys
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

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


def by_extension(name: str, code: bytes) -> Way:
    """Each case has a new folder, with a copy of the code, so that none can affect the next."""
    extension = extension_of(name)
    title, launcher = LANGUAGES[extension]
    if not shutil.which(launcher[0]):
        raise InputError(f"A {title} entry needs the program {quoted(launcher[0])}. Install it.")

    def run(request: Run) -> Output:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            folder = Path(scratch).resolve()
            (path := folder / f"entry{extension}").write_bytes(code)
            output = output_of(
                [*launcher, json.dumps(request.launch), str(path)], str(folder), request
            )
        return output._replace(log=output.log.replace(f"{folder}/", ""))

    return run


def by_command(command: Sequence[str], path: Path) -> Way:
    """It runs in the current folder, to which the command's words may refer."""
    if not shutil.which(command[0]):
        raise InputError(f"There is no program called {quoted(command[0])} to run the entry with.")
    words = [*command, str(path.absolute())]
    return lambda request: output_of(words + request.launch["arguments"], None, request)


def output_of(command: Sequence[str], folder: str | None, request: Run) -> Output:
    with Runner(command, folder, MOST_OUTPUT) as program:
        try:
            data, status = program.finish(request.launch["input"].encode(), request.seconds)
        except Broken as broken:
            return Output(b"", str(program.log), broken)
        return Output(data, str(program.log), None, ending(status) if status else "")


def render(picture: Picture) -> Pixels | None:
    """Apart from us, so that a picture which is slow to draw can be given up on."""
    with Runner([*MODULE, "clew.host.pictures", picture.format], None, 2 * MOST_OUTPUT) as program:
        try:
            data, status = program.finish(picture.content, SECONDS_TO_RENDER)
        except Broken:
            return None
    return None if status else Pixels(int.from_bytes(data[:4]), int.from_bytes(data[4:8]), data[8:])
