"""For the golf page, with the judge's adapter: the page runs the code and draws its pictures."""

import zlib
from base64 import b64decode
from collections.abc import Generator
from typing import TypedDict

from clew.bridge import offered
from clew.bridge.protocol import (
    File,
    Raster,
    Rasterise,
    RunCode,
    RunReport,
    Work,
    file_of,
    partial_result,
    progress,
)
from clew.bridge.sandbox import LONGEST_LOG, fault_in
from clew.faults import Log
from clew.golf import post, queens
from clew.golf.bitmaps import Pixels
from clew.golf.judge import (
    CHALLENGE,
    INDEX,
    MOST_OUTPUT,
    Case,
    Output,
    Reply,
    Request,
    Run,
    Status,
    example,
    judging,
    questions,
    starter,
    summary,
)
from clew.golf.pictures import Picture
from clew.jobs import adapt
from clew.texts import checked_code


class GolfSetup(TypedDict):
    """Code, by challenge."""

    starters: dict[str, str]
    examples: dict[str, str]


class JudgedCase(TypedDict):
    input: str
    expected: str
    actual: str
    status: Status
    reason: str
    log: str
    picture: File | None


class Verdict(TypedDict):
    passed: bool
    bytes: int
    summary: str
    remarks: str
    """What an answer must say of the entry's input and output."""


@offered
def setup() -> GolfSetup:
    return {
        "starters": {name: starter(name) for name in CHALLENGE.titles},
        "examples": {name: example(name) for name in CHALLENGE.titles},
    }


@offered
def judge(challenge: str, code: str, index: str) -> Work[JudgedCase, Verdict]:
    challenge, first = CHALLENGE.read(challenge), INDEX.read(index)
    size = len(checked_code(code).encode(errors="replace"))
    inputs = [text for _, text, _ in questions(challenge, first)]

    def answer(request: Request) -> Work[JudgedCase, Reply]:
        match request:
            case Run():
                return (yield from run(code, request))
            case Picture():
                return (yield from render(request))
            case Case():
                yield partial_result(judged_case(request))
                yield progress((inputs.index(request.input) + 1) / len(inputs))
                return None

    cases = yield from adapt(judging(challenge, first), answer)
    passed = all(case.passed for case in cases)
    remarks = "Takes the degree, and writes the picture to standard output."
    if passed and challenge == "queens":
        rounding = queens.rounding([case.actual for case in cases])
        remarks = f"`n` and `x` are {first}-indexed. The percentage {rounding}."
    return {
        "passed": passed,
        "bytes": size,
        "summary": summary(challenge, cases, size),
        "remarks": remarks,
    }


def judged_case(case: Case) -> JudgedCase:
    return {
        "input": case.input,
        "expected": case.expected,
        "actual": case.actual,
        "status": case.status,
        "reason": case.reason,
        "log": case.log,
        "picture": file_of("case.png", case.picture) if case.picture else None,
    }


def run(code: str, request: Run) -> Generator[RunCode, list[RunReport], Output]:
    event = RunCode(
        kind="run",
        owner="",
        function="golf.case",
        arguments={"code": code, "question": request.input},
        seconds=request.seconds,
        most_output=MOST_OUTPUT,
    )
    report, *_ = yield event
    log = Log(LONGEST_LOG)
    log.write(report["log"])
    if broken := fault_in(report, event):
        return Output(b"", str(log), broken)
    ending = "" if report["text"] == "0" else f"It exited with status {report['text'][:9]}."
    return Output(b64decode(report["output"]), str(log), None, ending)


def render(picture: Picture) -> Generator[Rasterise, Raster | None, Pixels | None]:
    raster = yield Rasterise(
        kind="rasterise",
        picture=file_of(f"entry.{picture.format}", picture.content),
        width=picture.width,
        height=picture.height,
        into="deflated-rgba",
    )
    if raster is None:
        return None
    return Pixels(raster["width"], raster["height"], zlib.decompress(b64decode(raster["base64"])))


@offered
def answer(code: str, link: str, remarks: str) -> str:
    return post.answer(code, link, remarks)
