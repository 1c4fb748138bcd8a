"""The calls that the golf page makes.

In code golf, an *entry* is a program or function that solves a set problem (a *challenge*) in as
few bytes as it can. The *judge* tries it on every test case. The judge can neither run code nor
draw, so the page runs the entry in a sandbox, and renders its pictures on a canvas.
"""

import zlib
from base64 import b64decode
from collections.abc import Generator
from typing import Literal, TypedDict

from clew import jobs, texts
from clew.bridge import offered
from clew.bridge.adapters.golf_entry import SandboxedEntry
from clew.bridge.messages import protocol
from clew.bridge.messages.protocol import File, Raster, Rasterise, Work, file_of, partial_result
from clew.golf import bitmaps, inputs, pictures, post
from clew.golf.case import Case, Run, Status
from clew.golf.challenges import CHALLENGE, INDEX, Entry, example, starter, trials_for
from clew.golf.judge import Reply, Request, judging, summary


class GolfSetup(TypedDict):
    """The starting code and our own entry, each by the challenge's name."""

    starters: dict[str, str]
    examples: dict[str, str]


class JudgedCase(TypedDict):
    """One test case, as a row of the page's table."""

    input: str
    expected: str
    actual: str
    status: Status
    reason: str
    """Empty if the case before had the same one."""
    is_first_fault: bool
    log: str
    picture: File | None


class Verdict(TypedDict):
    """The result of judging an entry on all the cases."""

    outcome: Literal["passed", "failed", "unjudged"]
    bytes: int
    summary: str
    remarks: str
    """A description of the entry's input and output, for posting it as an answer."""
    advice: dict[str, str]
    """A setting with which it would pass."""


@offered
def setup() -> GolfSetup:
    starters = {name: starter(name) for name in CHALLENGE.titles}
    return {"starters": starters, "examples": {name: example(name) for name in CHALLENGE.titles}}


@offered
def judge(challenge: str, code: str, index: str, input: str) -> Work[JudgedCase, Verdict]:
    """Judge a Python entry. This is a generator, which sends each test case to the page as it ends.

    `index` is 0 or 1, for what the entry counts from. `input` names the way in which it is given
    its input, such as "space" for numbers with a space between them.
    """
    source = texts.checked_code(code).encode(errors="replace")
    entry = Entry(CHALLENGE.read(challenge), source, INDEX.read(index), inputs.INPUT.read(input))
    sandbox = SandboxedEntry(code)
    case_count = len(trials_for(entry))
    finished: list[Case] = []

    def handle(message: Request) -> Work[JudgedCase, Reply]:
        match message:
            case Run():  # The judge wants the entry's output.
                return (yield from sandbox.run(message))
            case pictures.Picture():  # It wants the pixels of a picture that the entry drew.
                return (yield from render(message))
            case Case():  # It has judged a case, and needs no reply.
                yield partial_result(judged_case(message, earlier=finished))
                finished.append(message)
                yield protocol.progress(len(finished) / case_count)
                return None

    # `adapt` runs `handle` on each message that the judge yields. What `handle` yields goes to the
    # page, and what it returns goes back to the judge.
    found = yield from jobs.adapt(judging(entry), handle)
    return {
        "outcome": "passed" if found.passed else "failed" if found.failed else "unjudged",
        "bytes": len(source),
        "summary": summary(found),
        "remarks": post.remarks(found) if found.passed else "",
        "advice": found.advice,
    }


def judged_case(case: Case, earlier: list[Case]) -> JudgedCase:
    return {
        "input": case.received,
        "expected": case.expected,
        "actual": case.actual,
        "status": case.status,
        "reason": "" if earlier and earlier[-1].reason == case.reason else case.reason,
        "is_first_fault": not case.passed and all(other.passed for other in earlier),
        "log": case.log,
        "picture": file_of("case.png", case.picture) if case.picture else None,
    }


def render(picture: pictures.Picture) -> Generator[Rasterise, Raster | None, bitmaps.Pixels | None]:
    """Ask the page to render a picture. Return its pixels, or None if that fails."""
    file = file_of(f"entry.{picture.format}", picture.content)
    raster = yield protocol.rasterise([file], picture.width, picture.height, into="deflated-rgba")
    if raster is None:
        return None
    return bitmaps.Pixels(
        raster["width"], raster["height"], zlib.decompress(b64decode(raster["base64"]))
    )


@offered
def answer(code: str, link: str, remarks: str) -> str:
    """Return the entry as a post for Stack Exchange."""
    return post.answer(code, link, remarks)
