"""Tries a code golf entry on one test case. The entry point is `try_case`.

An *entry* is a program, or a function that we call. For the "queens" challenge it answers with a
number, and for "knot" with a picture. A *flaw* is a sentence about what is wrong with an answer, or
"" if it is right.
"""

from collections.abc import Generator
from typing import Any, Literal, NamedTuple

from clew.golf import knot, outputs, pictures, queens
from clew.golf.challenges import Entry, Trial
from clew.golf.inputs import ARGV, Launch, launch, received

SECONDS = 5
"""The time limit for one run."""
MOST_SHOWN = 250
"""The most characters of an answer that are kept for the report."""

Status = Literal["passed", "wrong", "crashed", "timeout", "unjudged"]


class Case(NamedTuple):
    """The result of one test case."""

    input: str
    """The numbers, in their usual order."""
    received: str
    """The same, in the form in which the entry got them."""
    expected: str
    actual: str = ""
    status: Status = "unjudged"
    reason: str = ""
    log: str = ""
    picture: bytes = b""
    """For the knot, a PNG that compares the answer with what was expected."""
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


def try_case(entry: Entry, trial: Trial) -> Generator[Run | pictures.Picture, Any, Case]:
    """Ask the caller to run an entry, and to render any picture. Return the checked result."""
    # The knot has no choice of input form, so an entry that mentions argv gets arguments.
    uses_argv = ARGV.search(entry.source)
    form = "arguments" if entry.challenge == "knot" and uses_argv else entry.form
    instructions = launch(trial.entry_numbers, form, entry.source)
    output: outputs.Output = yield Run(instructions, SECONDS)
    if uses_argv and output.printed_first:
        # It is a program that has printed its answer, so the function that was called is a helper.
        output = output.without_call()
    numbers = " ".join(map(str, trial.entry_numbers))
    as_received = received(instructions, by_function=bool(output.function))
    case = Case(input=numbers, received=as_received, expected=trial.expected, log=output.log)
    if stopped := output.stopped:
        late = f"It was still running after {SECONDS:g} s. " if stopped.status == "timeout" else ""
        return case._replace(status=stopped.status, reason=f"{late}{stopped}".strip())
    case = case._replace(function=output.function, printed_first=bool(output.printed_first))
    actual, (flaw, picture) = yield from check_answer(entry.challenge, trial, output)
    status, reason = verdict_on(output, flaw)
    return case._replace(actual=actual[:MOST_SHOWN], status=status, reason=reason, picture=picture)


def check_answer(challenge: str, trial: Trial, output: outputs.Output) -> knot.Checking:
    """Pick the answer out of an entry's output. Return it as text, with what the check found."""
    if challenge == "knot":
        data = next(filter(pictures.looks_like_picture, output.answers), output.answers[0])
        return (yield from knot.judge_picture(data, *trial.numbers))
    # The number may also be written to standard error, which is the log.
    n, x = trial.numbers
    texts = [it.decode(errors="replace").strip() for it in (*output.answers, output.log.encode())]
    actual = next((text for text in texts if not queens.flaw(n, x, text)), texts[0])
    return actual, knot.Finding(queens.flaw(n, x, actual))


def verdict_on(output: outputs.Output, flaw: str) -> tuple[Status, str]:
    """Return a case's status and reason. A right answer passes even if the entry then crashed."""
    if not flaw:
        return "passed", ""
    if output.unsupported:  # It needs something that a browser lacks.
        return "unjudged", output.unsupported
    if output.bad_exit:
        return "crashed", f"{output.error} {flaw}" if any(output.answers) else output.error
    return "wrong", flaw
