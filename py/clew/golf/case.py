"""Tries a code golf entry on one test case. The entry point is `try_case`.

For the "queens" challenge an *entry* answers with a number, and for "knot" with a picture. A *flaw*
is a sentence about what is wrong with an answer, or "" if it is right.

An entry may be a program or a function, and does not say which. So a `Run` first runs it as a
program, and if that leaves its input unread, calls its function too. A function may return its
answer or print it, so `output.answers` can have two candidates.
"""

from collections.abc import Generator
from typing import Any, Literal, NamedTuple

from clew.golf import inputs, knot, outputs, pictures, queens
from clew.golf.challenges import Entry, Trial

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

    launch: inputs.Launch
    seconds: float


def try_case(entry: Entry, trial: Trial) -> Generator[Run | pictures.Picture, Any, Case]:
    """Ask the caller to run an entry, and to render any picture. Return the checked result."""
    uses_argv = inputs.ARGV.search(entry.source)
    # The knot has no option for the form of input, so there we go by the code.
    form = "arguments" if entry.challenge == "knot" and uses_argv else entry.form
    # `entry_numbers` are the case's `numbers`, less one if the entry counts from 0.
    instructions = inputs.launch(trial.entry_numbers, form, entry.source)
    output: outputs.Output = yield Run(instructions, SECONDS)
    # A program that reads argv leaves its input unread, and so looks like a function. If it printed
    # before the call, that is its answer, and the function was only a helper.
    if uses_argv and output.printed_first:
        output = output._replace(data=output.printed_first)
    numbers = " ".join(map(str, trial.entry_numbers))
    as_received = inputs.received(instructions, by_function=bool(output.function))
    # The case is filled in by stages, since a run that had to be stopped has no answer to check.
    case = Case(input=numbers, received=as_received, expected=trial.expected, log=output.log)
    if stopped := output.stopped:
        late = f"It was still running after {SECONDS:g} s. " if stopped.status == "timeout" else ""
        return case._replace(status=stopped.status, reason=f"{late}{stopped}".strip())
    case = case._replace(function=output.function, printed_first=bool(output.printed_first))
    if entry.challenge == "knot":
        data = next(filter(pictures.looks_like_picture, output.answers), output.answers[0])
        actual, (flaw, picture) = yield from knot.judge_picture(data, *trial.numbers)
    else:
        actual, flaw = check_queens(output, *trial.numbers)
        picture = b""
    status, reason = verdict_on(output, flaw)
    return case._replace(actual=actual[:MOST_SHOWN], status=status, reason=reason, picture=picture)


def check_queens(output: outputs.Output, n: int, x: int) -> tuple[str, str]:
    """Return the entry's answer and its flaw. A right answer counts even on standard error."""
    texts = [it.decode(errors="replace").strip() for it in (*output.answers, output.log.encode())]
    actual = next((text for text in texts if not queens.flaw(n, x, text)), texts[0])
    return actual, queens.flaw(n, x, actual)


def verdict_on(output: outputs.Output, flaw: str) -> tuple[Status, str]:
    """Return a case's status and reason. A right answer passes even if the entry then crashed."""
    if not flaw:
        return "passed", ""
    if output.unsupported:  # It needs something that a browser lacks.
        return "unjudged", output.unsupported
    if output.bad_exit:
        return "crashed", f"{output.error} {flaw}" if any(output.answers) else output.error
    return "wrong", flaw
