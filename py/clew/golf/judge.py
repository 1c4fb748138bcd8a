"""The golf judge, which tries an entry on every test case and sums up the result.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can. The problem, or *challenge*, is one of two from Code Golf Stack Exchange. For "queens", the
entry gets the numbers n and x and prints a percentage. For "knot", it gets a degree and writes a
picture. An entry's input *form* says how it takes those numbers, such as on two lines or as
arguments.

The judge starts no program and renders no picture. It yields a request for each, so that both the
command (`host/cases.py`) and the page (`bridge/calls/golf.py`) can use it.

For example, `judging` a knot entry goes through these steps for each degree:

1. It yields a `Run`. The caller runs the entry, and sends back its `Output`.
2. It yields the `Picture` in that output. The caller renders it, and sends back its `Pixels`.
3. It compares those with the true knot, and yields the finished `Case`, to show progress.

It then returns a `Judgement` of all the cases. A queens entry has no step 2.
"""

from collections.abc import Generator
from typing import Any, Literal, NamedTuple

from clew.golf import knot, queens
from clew.golf.bitmaps import Pixels
from clew.golf.inputs import ARGV, FORMS, INPUT, Launch, launch, received
from clew.golf.outputs import Output
from clew.golf.pictures import BadPicture, Picture, looks_like_picture, measured
from clew.knot.ribbon.geometry import side
from clew.parameters import Choice, Whole
from clew.queens import coverage
from clew.texts import packaged
from clew.words import counted

CHALLENGE = Choice(
    "challenge", "The challenge", {"queens": "Queens", "knot": "Knot"}, "queens", "Which puzzle"
)
INDEX = Whole("index", "Index", 0, 1, 1, "What the entry calls the first square, in n and x alike")
KNOWN = {"queens": {"Mathematica": 336, "Python 2": 499, "VB.NET": 1229}, "knot": {"Ruby": 932}}
"""The sizes in bytes of the published answers that we have seen. There may be shorter ones."""

SECONDS, MOST_OUTPUT = 5, 20_000_000
"""The limits on one run's time, and on its output in bytes."""
MOST_CRASHES = 3


Status = Literal["passed", "wrong", "crashed", "timeout", "unjudged"]


class Case(NamedTuple):
    """The result of one test case."""

    input: str
    """The numbers, in their usual order."""
    received: str
    """The same, in the form in which the entry got them."""
    expected: str
    actual: str
    status: Status
    reason: str = ""
    log: str = ""
    picture: bytes = b""
    function: str = ""
    """The name of the entry's function, if the judge called one."""
    printed_first: bool = False
    """Whether the entry printed something before that call, which was ignored."""

    @property
    def passed(self) -> bool:
        return self.status == "passed"


class Run(NamedTuple):
    """A request to run the entry once."""

    launch: Launch
    seconds: float


Request = Run | Picture | Case
"""The reply to a Run is its Output, and to a Picture its Pixels, or None if it cannot be rendered.
A Case reports progress and needs no reply.
"""
Reply = Output | Pixels | None


def example(challenge: str, *, explained: bool = False) -> str:
    """Return our own entry for a challenge: the shortest, or the one with comments."""
    suffix = "-explained" if explained else ""
    return packaged("clew.golf", f"entries/{CHALLENGE.read(challenge)}{suffix}.txt")


def starter(challenge: str) -> str:
    """Return the code with which the page's editor starts."""
    return packaged("clew.golf", f"starters/{CHALLENGE.read(challenge)}.txt")


class Entry(NamedTuple):
    """Code to judge, with the settings that say how it takes its input."""

    challenge: str
    source: bytes
    first_index: int = INDEX.default
    form: str = INPUT.default


class Trial(NamedTuple):
    """One test case: its input and the expected answer."""

    numbers: tuple[int, ...]
    given: list[int]
    """The numbers as the entry gets them, which are 1 less if it counts from 0."""
    expected: str


class Judgement(NamedTuple):
    """The results of all the cases that an entry was tried on."""

    entry: Entry
    cases: list[Case]
    advice: dict[str, str]
    """A setting with which a failed entry would pass, as {parameter's name: value}, or empty."""

    @property
    def passed(self) -> bool:
        return all(case.passed for case in self.cases)

    @property
    def failed(self) -> bool:
        """Whether a case went wrong. An entry that a browser cannot run has neither passed nor
        failed.
        """
        return any(case.status not in ("passed", "unjudged") for case in self.cases)


def trials_for(entry: Entry) -> list[Trial]:
    """Return the test cases of the entry's challenge."""
    if entry.challenge == "knot":
        return [Trial((n,), [n], f"{side(n)} × {side(n)}") for n in knot.DEGREES]
    less = 1 - entry.first_index
    return [Trial((n, x), [n - less, x - less], coverage(n, x).percent) for n, x in queens.BOARDS]


def judging(entry: Entry, seconds: float = SECONDS) -> Generator[Request, Any, Judgement]:
    """Try an entry on every case, unless it runs out of time or keeps crashing."""
    cases: list[Case] = []
    for trial in trials_for(entry):
        cases.append(case := (yield from try_case(entry, trial, seconds)))
        yield case
        crashes = sum(it.status == "crashed" for it in cases)
        if case.status in ("timeout", "unjudged") or crashes == MOST_CRASHES:
            break
    may_misread = entry.challenge == "queens" and cases[0].status in ("wrong", "crashed")
    advice = (yield from find_advice(entry, seconds)) if may_misread else {}
    return Judgement(entry, cases, advice)


def find_advice(entry: Entry, seconds: float) -> Generator[Request, Any, dict[str, str]]:
    """Try each other input form, and the other first index. Return the first change that passes."""
    index = 1 - entry.first_index
    changes = [({INPUT.name: it}, entry._replace(form=it)) for it in FORMS if it != entry.form]
    for advice, other in [*changes, ({INDEX.name: str(index)}, entry._replace(first_index=index))]:
        for trial in trials_for(other):
            if not (yield from try_case(other, trial, seconds)).passed:
                break
        else:
            return advice
    return {}


def try_case(entry: Entry, trial: Trial, seconds: float) -> Generator[Request, Any, Case]:
    """Run an entry on one test case, and check its answer.

    An entry may be a program or a function. Its `Output` has the name of the `function` that was
    called, if any, and a list of `answers`: what it returned and what it printed.
    """
    # The knot has no choice of input form, so an entry that mentions argv gets arguments.
    wants_arguments = ARGV.search(entry.source)
    form = "arguments" if entry.challenge == "knot" and wants_arguments else entry.form
    given = launch(trial.given, form, entry.source)
    output: Output = yield Run(given, seconds)
    if wants_arguments and output.printed_first:  # It is a program, and its function only helps.
        output = output._replace(data=output.printed_first)
    numbers = " ".join(map(str, trial.given))
    # The first three fields of the Case. A run is `broken` if it had to be stopped.
    asked = numbers, received(given, bool(output.function)), trial.expected
    if broken := output.broken:
        late = f"It was still running after {seconds:g} s. " if broken.status == "timeout" else ""
        return Case(*asked, "", broken.status, f"{late}{broken}".strip(), output.log)
    if entry.challenge == "queens":
        # The number may also be written to standard error, which is the log.
        actual, flaw = judge_number([*output.answers, output.log.encode()], *trial.numbers)
        picture = b""
    else:
        data = next(filter(looks_like_picture, output.answers), output.answers[0])
        actual, (flaw, picture) = yield from judge_picture(data, *trial.numbers)
    status, reason = verdict_on(output, flaw)
    called = output.function, bool(output.printed_first)
    return Case(*asked, actual[:250], status, reason, output.log, picture, *called)


def verdict_on(output: Output, flaw: str) -> tuple[Status, str]:
    """Return a case's status and reason, given what is wrong with its answer, if anything."""
    if not flaw:
        return "passed", ""
    if output.unsupported:
        return "unjudged", output.unsupported
    if not output.ending:
        return "wrong", flaw
    return "crashed", f"{output.error} {flaw}" if any(output.answers) else output.error


def judge_number(answers: list[bytes], n: int, x: int) -> tuple[str, str]:
    """Return an answer and what is wrong with it: the first right answer, or else the first."""
    texts = [it.decode(errors="replace").strip() for it in answers]
    return min(((it, queens.flaw(n, x, it)) for it in texts), key=lambda it: bool(it[1]))


def judge_picture(
    data: bytes, degree: int
) -> Generator[Picture, Pixels | None, tuple[str, knot.Finding]]:
    """Return a picture's size as text, and what the check of it found."""
    try:
        picture = measured(data)
    except BadPicture as error:
        return "", knot.Finding(str(error), b"")
    actual = f"{picture.width:.5g} × {picture.height:.5g}"
    if finding := knot.misfit(picture, degree):
        return actual, finding
    if (pixels := (yield picture)) is None:
        return actual, knot.Finding(f"The {picture.format.upper()} could not be rendered.", b"")
    return actual, knot.compare(pixels, degree)


def summary(judgement: Judgement) -> str:
    """Return the verdict in a few sentences, with the first failure and any advice."""
    entry, cases, advice = judgement
    total, passed = len(trials_for(entry)), sum(case.passed for case in cases)
    if judgement.passed:
        said = f"Passed all {total} cases, in {counted(len(entry.source), 'byte')}."
        ignored = f" The judge called {cases[0].function}, and ignored what was printed before."
        return said + ignored if cases[0].printed_first else said
    first = next(case for case in cases if not case.passed)
    cause = f"On input {first.received}: {first.reason}"
    if not judgement.failed:
        return f"It cannot be judged in a browser. {cause} Try the clew golf command."
    sentences = [f"Failed, with {passed} of {total} cases right."]
    if len(cases) < total:
        sentences.append(f"Judging stopped after {len(cases)}.")
    sentences.append(cause)
    if INDEX.name in advice:
        sentences.append(f"It passes if n and x are {advice[INDEX.name]}-indexed.")
    elif advice:
        sentences.append(f"It passes if its input comes {FORMS[advice[INPUT.name]].manner}.")
    elif first.function:
        sentences.append(f"The judge called {first.function}.")
    return " ".join(sentences)
