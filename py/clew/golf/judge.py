"""The code golf judge, which tries an *entry* (a program or function) on every test case.

The judge starts no program and renders no picture. It yields a request for each, so that both the
command (`host/cases.py`) and the page (`bridge/calls/golf.py`) can use it. For each case,
`judging` goes through these steps:

1. It yields a `Run`. The caller runs the entry, and sends back its `Output`.
2. If the answer is a `Picture`, it yields that. The caller renders it, and sends back its `Pixels`.
3. It checks the answer, and yields the finished `Case`, to show progress.

It then returns a `Judgement` of all the cases, which `summary` puts into words.
"""

from collections.abc import Generator
from typing import Any, NamedTuple

from clew.golf import bitmaps, challenges, outputs, pictures
from clew.golf.case import Case, Run, try_case
from clew.golf.inputs import FORMS, INPUT
from clew.words import counted

MOST_OUTPUT = 20_000_000
"""The most bytes that one run may print."""
MOST_CRASHES = 3

Request = Run | pictures.Picture | Case
"""The reply to a Run is its Output, and to a Picture its Pixels, or None if it cannot be rendered.
A Case reports progress and needs no reply.
"""
Reply = outputs.Output | bitmaps.Pixels | None


class Judgement(NamedTuple):
    """The results of all the cases that an entry was tried on."""

    entry: challenges.Entry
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


def judging(entry: challenges.Entry) -> Generator[Request, Any, Judgement]:
    """Try an entry on every case, unless it runs out of time or keeps crashing."""
    cases: list[Case] = []
    for trial in challenges.trials_for(entry):
        case = yield from try_case(entry, trial)
        cases.append(case)
        yield case
        crashes = sum(it.status == "crashed" for it in cases)
        if case.status in ("timeout", "unjudged") or crashes == MOST_CRASHES:
            break
    # A queens entry that fails the very first case may just expect its two numbers in another form.
    may_misread = entry.challenge == "queens" and cases[0].status in ("wrong", "crashed")
    advice = (yield from find_advice(entry)) if may_misread else {}
    return Judgement(entry, cases, advice)


def find_advice(entry: challenges.Entry) -> Generator[Request, Any, dict[str, str]]:
    """Try each other input form, and the other first index. Return the first change that passes."""
    for form in FORMS:
        if form != entry.form and (yield from passes(entry._replace(form=form))):
            return {INPUT.name: form}
    other_index = 1 - entry.first_index
    if (yield from passes(entry._replace(first_index=other_index))):
        return {challenges.INDEX.name: str(other_index)}
    return {}


def passes(entry: challenges.Entry) -> Generator[Request, Any, bool]:
    for trial in challenges.trials_for(entry):
        case = yield from try_case(entry, trial)
        if not case.passed:
            return False
    return True


def summary(judgement: Judgement) -> str:
    """Return the verdict in a few sentences, with the first failure and any advice."""
    entry, cases, advice = judgement
    total, passed = len(challenges.trials_for(entry)), sum(case.passed for case in cases)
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
    if challenges.INDEX.name in advice:
        sentences.append(f"It passes if n and x are {advice[challenges.INDEX.name]}-indexed.")
    elif advice:
        sentences.append(f"It passes if its input comes {FORMS[advice[INPUT.name]].manner}.")
    elif first.function:
        sentences.append(f"The judge called {first.function}.")
    return " ".join(sentences)
