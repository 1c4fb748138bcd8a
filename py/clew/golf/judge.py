"""Judging an entry, case by case. Running it and rendering its pictures are the caller's business."""

from collections.abc import Generator, Iterator
from typing import Any, Literal, NamedTuple

from clew.faults import Broken
from clew.golf import knot, queens
from clew.golf.bitmaps import Pixels
from clew.golf.pictures import Flaw, Picture, measured
from clew.guest import RETURNED
from clew.knot.geometry import side
from clew.parameters import Choice, Whole
from clew.queens import coverage
from clew.texts import packaged

CHALLENGE = Choice(
    "challenge", "The challenge", {"queens": "Queens", "knot": "Knot"}, "queens", "Which puzzle"
)
INDEX = Whole("index", "Index", 0, 1, 1, "What the entry calls the first square, in n and x alike")
KNOWN = {"queens": {"Mathematica": 336, "Python 2": 499, "VB.NET": 1229}, "knot": {"Ruby": 932}}
"""The bytes of the answers that we have seen. There may be shorter ones."""

SECONDS, MOST_OUTPUT = 5, 20_000_000
MOST_CRASHES = 3


class Output(NamedTuple):
    data: bytes
    log: str = ""
    broken: Broken | None = None
    """Only if it was stopped. An entry may end in an error, so long as it has answered."""
    ending: str = ""
    """The error that it ended in."""


Status = Literal["passed", "wrong", "crashed", "timeout"]


class Case(NamedTuple):
    input: str
    expected: str
    actual: str
    status: Status
    reason: str = ""
    log: str = ""
    picture: bytes = b""

    @property
    def passed(self) -> bool:
        return self.status == "passed"


class Run(NamedTuple):
    """A request to run the entry once."""

    input: str
    seconds: float


Request = Run | Picture | Case
"""A Run is answered by its Output, and a Picture by its Pixels or None. A Case has just ended."""
Reply = Output | Pixels | None


def example(challenge: str, *, explained: bool = False) -> str:
    """Our own entry."""
    suffix = "-explained" if explained else ""
    return packaged("clew.golf", f"entries/{CHALLENGE.read(challenge)}{suffix}.txt")


def starter(challenge: str) -> str:
    return packaged("clew.golf", f"starters/{CHALLENGE.read(challenge)}.txt")


def questions(challenge: str, index: int) -> Iterator[tuple[tuple[int, ...], str, str]]:
    """Each case's numbers, its input, and what is expected."""
    if challenge == "knot":
        return (((n,), str(n), f"{side(n)} × {side(n)}") for n in knot.DEGREES)
    less = 1 - index
    return (((n, x), f"{n - less} {x - less}", coverage(n, x).percent) for n, x in queens.BOARDS)


def judging(
    challenge: str, index: int, seconds: float = SECONDS
) -> Generator[Request, Any, list[Case]]:
    """Try an entry on every case, unless it runs out of time or keeps crashing."""
    cases: list[Case] = []
    for numbers, text, expected in questions(challenge, index):
        output: Output = yield Run(f"{text}\n", seconds)
        actual, flaw, picture = "", "", b""
        if output.broken:
            late = output.broken.status == "timeout"
            flaw = f"It was still running after {seconds:g} s." if late else str(output.broken)
        elif challenge == "queens":
            actual = output.data.decode(errors="replace").rpartition(RETURNED)[2].strip()
            flaw = queens.flaw(numbers[0], numbers[1], actual)
        else:
            actual, (flaw, picture) = yield from judge_picture(output.data, numbers[0])
        status = status_of(output, flaw)
        reason = flaw and f"{flaw} {output.ending}".strip()
        cases.append(Case(text, expected, actual[:250], status, reason, output.log, picture))
        yield cases[-1]
        if status == "timeout" or sum(it.status == "crashed" for it in cases) == MOST_CRASHES:
            break
    return cases


def status_of(output: Output, flaw: str) -> Status:
    if output.broken:
        return output.broken.status
    if not flaw:
        return "passed"
    return "crashed" if output.ending else "wrong"


def judge_picture(
    data: bytes, degree: int
) -> Generator[Picture, Pixels | None, tuple[str, knot.Finding]]:
    try:
        picture = measured(data)
    except Flaw as flaw:
        return "", knot.Finding(str(flaw), b"")
    actual = f"{picture.width:.5g} × {picture.height:.5g}"
    if finding := knot.misfit(picture, degree):
        return actual, finding
    if (pixels := (yield picture)) is None:
        return actual, knot.Finding(f"The {picture.format.upper()} could not be rendered.", b"")
    return actual, knot.compare(pixels, degree)


def summary(challenge: str, cases: list[Case], size: int) -> str:
    total, passed = len(list(questions(challenge, 1))), sum(case.passed for case in cases)
    if passed == total:
        return f"Passed all {total} cases, in {size:,} bytes."
    first = next(case for case in cases if not case.passed)
    stopped = f" Judging stopped after {len(cases)}." if len(cases) < total else ""
    tally = f"Failed, with {passed} of {total} cases right.{stopped}"
    return f"{tally} On input {first.input}: {first.reason}"
