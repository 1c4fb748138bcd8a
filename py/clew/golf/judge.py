"""Judging an entry, case by case. Running it and rendering its pictures are the caller's business."""

from collections.abc import Generator
from typing import Any, Literal, NamedTuple

from clew.golf import knot, queens
from clew.golf.bitmaps import Pixels
from clew.golf.inputs import ARGV, FORMS, INPUT, Launch, launch, received
from clew.golf.outputs import Output
from clew.golf.pictures import Flaw, Picture, looks_like_picture, measured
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
"""The bytes of the answers that we have seen. There may be shorter ones."""

SECONDS, MOST_OUTPUT = 5, 20_000_000
MOST_CRASHES = 3


Status = Literal["passed", "wrong", "crashed", "timeout", "unjudged"]


class Case(NamedTuple):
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
    """The one that the judge called, if it called one."""
    printed_first: bool = False

    @property
    def passed(self) -> bool:
        return self.status == "passed"


class Run(NamedTuple):
    """A request to run the entry once."""

    launch: Launch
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


class Entry(NamedTuple):
    challenge: str
    source: bytes
    first_index: int = INDEX.default
    form: str = INPUT.default


class Question(NamedTuple):
    numbers: tuple[int, ...]
    given: list[int]
    """The same, as the entry counts."""
    expected: str


class Judgement(NamedTuple):
    entry: Entry
    cases: list[Case]
    better: Entry | None = None
    """The same with another input or index, with which it passes."""

    @property
    def passed(self) -> bool:
        return all(case.passed for case in self.cases)

    @property
    def advice(self) -> dict[str, str]:
        """The setting to change, by its parameter's name."""
        if not self.better:
            return {}
        if self.better.form == self.entry.form:
            return {INDEX.name: str(self.better.first_index)}
        return {INPUT.name: self.better.form}

    @property
    def failed(self) -> bool:
        """It may be neither, where a browser cannot run it."""
        return any(case.status not in ("passed", "unjudged") for case in self.cases)


def questions(entry: Entry) -> list[Question]:
    if entry.challenge == "knot":
        return [Question((n,), [n], f"{side(n)} × {side(n)}") for n in knot.DEGREES]
    less = 1 - entry.first_index
    return [
        Question((n, x), [n - less, x - less], coverage(n, x).percent) for n, x in queens.BOARDS
    ]


def judging(entry: Entry, seconds: float = SECONDS) -> Generator[Request, Any, Judgement]:
    """Try an entry on every case, unless it runs out of time or keeps crashing."""
    cases: list[Case] = []
    for question in questions(entry):
        cases.append(case := (yield from trying(entry, question, seconds)))
        yield case
        crashes = sum(it.status == "crashed" for it in cases)
        if case.status in ("timeout", "unjudged") or crashes == MOST_CRASHES:
            break
    may_misread = entry.challenge == "queens" and cases[0].status in ("wrong", "crashed")
    better = (yield from better_entry(entry, seconds)) if may_misread else None
    return Judgement(entry, cases, better)


def better_entry(entry: Entry, seconds: float) -> Generator[Request, Any, Entry | None]:
    others = [entry._replace(form=form) for form in FORMS if form != entry.form]
    for other in [*others, entry._replace(first_index=1 - entry.first_index)]:
        for question in questions(other):
            if not (yield from trying(other, question, seconds)).passed:
                break
        else:
            return other
    return None


def trying(entry: Entry, question: Question, seconds: float) -> Generator[Request, Any, Case]:
    wants_arguments = ARGV.search(entry.source)
    form = "arguments" if entry.challenge == "knot" and wants_arguments else entry.form
    given = launch(question.given, form, entry.source)
    output: Output = yield Run(given, seconds)
    if wants_arguments and output.printed_first:  # It is a program, and its function only helps.
        output = output._replace(data=output.printed_first)
    numbers = " ".join(map(str, question.given))
    asked = numbers, received(given, bool(output.function)), question.expected
    if broken := output.broken:
        late = f"It was still running after {seconds:g} s. " if broken.status == "timeout" else ""
        return Case(*asked, "", broken.status, f"{late}{broken}".strip(), output.log)
    if entry.challenge == "queens":
        actual, flaw = judge_number([*output.answers, output.log.encode()], *question.numbers)
        picture = b""
    else:
        data = next(filter(looks_like_picture, output.answers), output.answers[0])
        actual, (flaw, picture) = yield from judge_picture(data, *question.numbers)
    status, reason = verdict_on(output, flaw)
    called = output.function, bool(output.printed_first)
    return Case(*asked, actual[:250], status, reason, output.log, picture, *called)


def verdict_on(output: Output, flaw: str) -> tuple[Status, str]:
    if not flaw:
        return "passed", ""
    if output.beyond_us:
        return "unjudged", output.beyond_us
    if not output.ending:
        return "wrong", flaw
    return "crashed", f"{output.error} {flaw}" if any(output.answers) else output.error


def judge_number(answers: list[bytes], n: int, x: int) -> tuple[str, str]:
    """The right one of all that it gave, or else the first, and its flaw."""
    texts = [it.decode(errors="replace").strip() for it in answers]
    return min(((it, queens.flaw(n, x, it)) for it in texts), key=lambda it: bool(it[1]))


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


def summary(judgement: Judgement) -> str:
    entry, cases, better = judgement
    total, passed = len(questions(entry)), sum(case.passed for case in cases)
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
    if better and INDEX.name in judgement.advice:
        sentences.append(f"It passes if n and x are {better.first_index}-indexed.")
    elif better:
        sentences.append(f"It passes if its input comes {FORMS[better.form].manner}.")
    elif first.function:
        sentences.append(f"The judge called {first.function}.")
    return " ".join(sentences)
