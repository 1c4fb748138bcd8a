"""The judge's adapter for the host: a process for each case, and one for each picture."""

import shutil
import sys
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

from clew.errors import InputError, quoted
from clew.faults import Broken
from clew.golf.bitmaps import Pixels
from clew.golf.judge import MOST_OUTPUT, SECONDS, Case, Output, Reply, Request, Run, judging
from clew.golf.pictures import Picture
from clew.host.processes import Runner, ending
from clew.jobs import adapt

MODULE = (sys.executable, "-P", "-m")
SECONDS_TO_RENDER = 30


def judged(
    challenge: str,
    entry: Path,
    index: int,
    interpreter: Sequence[str] = (),
    *,
    seconds: float = SECONDS,
) -> Iterator[Case]:
    """The cases, as they end. With no interpreter, the entry is Python and may be a function."""
    if interpreter and not shutil.which(interpreter[0]):
        raise InputError(
            f"There is no program called {quoted(interpreter[0])} to run the entry with."
        )
    path = str(entry.absolute())

    def answer(request: Request) -> Generator[Case, None, Reply]:
        match request:
            case Run():
                python = [*MODULE, "clew.guest.golf", path, *request.input.split()]
                return run([*interpreter, path] if interpreter else python, request)
            case Picture():
                return render(request)
            case Case():
                yield request
                return None

    yield from adapt(judging(challenge, index, seconds), answer)


def run(command: Sequence[str], request: Run) -> Output:
    with Runner(command, None, MOST_OUTPUT) as program:
        try:
            data, status = program.finish(request.input.encode(), request.seconds)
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
