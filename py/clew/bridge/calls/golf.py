"""The calls that the golf page makes.

In code golf, an *entry* is a program or function that solves a set problem (a *challenge*) in as
few bytes as it can. The *judge* tries it on every test case. The *sandbox* is a separate, confined
Python in which the visitor's code runs.

While an entry is judged, the page runs its code in the sandbox and renders its pictures on a
canvas.

A page's JavaScript can call each function that is marked `@offered`, and the TypedDicts describe
the JSON that is exchanged. A `Work` is a generator that sends the page events, such as progress,
before it returns.
"""

import zlib
from base64 import b64decode
from collections.abc import Generator
from typing import Literal, TypedDict

from clew.bridge import offered
from clew.bridge.adapters.golf_entry import SandboxedEntry
from clew.bridge.messages import protocol
from clew.bridge.messages.protocol import File, Raster, Rasterise, Work, file_of, partial_result
from clew.golf import post
from clew.golf.bitmaps import Pixels
from clew.golf.inputs import INPUT
from clew.golf.judge import (
    CHALLENGE,
    INDEX,
    Case,
    Entry,
    Reply,
    Request,
    Run,
    Status,
    example,
    judging,
    starter,
    summary,
    trials_for,
)
from clew.golf.pictures import Picture
from clew.jobs import adapt
from clew.texts import checked_code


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
    return {
        "starters": {name: starter(name) for name in CHALLENGE.titles},
        "examples": {name: example(name) for name in CHALLENGE.titles},
    }


@offered
def judge(challenge: str, code: str, index: str, input: str) -> Work[JudgedCase, Verdict]:
    """Judge a Python entry, and send each case to the page as it ends."""
    source = checked_code(code).encode(errors="replace")
    entry = Entry(CHALLENGE.read(challenge), source, INDEX.read(index), INPUT.read(input))
    runs, cases, total = SandboxedEntry(code), list[Case](), len(trials_for(entry))

    def answer(request: Request) -> Work[JudgedCase, Reply]:
        match request:
            case Run():
                return (yield from runs.run(request))
            case Picture():
                return (yield from render(request))
            case Case():
                yield partial_result(judged_case(request, cases))
                cases.append(request)
                yield protocol.progress(len(cases) / total)
                return None

    # The judge is a generator. `adapt` replies to each request that it yields by running `answer`,
    # and passes the events that `answer` yields on to the page.
    found = yield from adapt(judging(entry), answer)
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
        "is_first_fault": not case.passed and all(it.passed for it in earlier),
        "log": case.log,
        "picture": file_of("case.png", case.picture) if case.picture else None,
    }


def render(picture: Picture) -> Generator[Rasterise, Raster | None, Pixels | None]:
    """Ask the page to render a picture. Return its pixels, or None if that fails."""
    raster = yield Rasterise(
        kind="rasterise",
        pictures=[file_of(f"entry.{picture.format}", picture.content)],
        width=picture.width,
        height=picture.height,
        into="deflated-rgba",
    )
    if raster is None:
        return None
    return Pixels(raster["width"], raster["height"], zlib.decompress(b64decode(raster["base64"])))


@offered
def answer(code: str, link: str, remarks: str) -> str:
    """Return the entry as a post for Stack Exchange."""
    return post.answer(code, link, remarks)
