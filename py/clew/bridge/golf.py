"""For the golf page."""

import zlib
from base64 import b64decode
from collections.abc import Generator
from typing import Any

from clew.bridge import Json, download, offered
from clew.bridge.sandbox import LONGEST_LOG, run_in_sandbox
from clew.faults import Broken, Log
from clew.golf import post, queens
from clew.golf.bitmaps import Pixels
from clew.golf.judge import CHALLENGE, INDEX, MOST_OUTPUT, SECONDS, Case, Output, judging, summary
from clew.golf.pictures import Picture
from clew.texts import checked_code


@offered
def judge(challenge: str, code: str, index: str) -> Generator[Json, Any, Json]:
    """Yields each case as it ends, and asks the page to run the code and to render its pictures."""
    challenge, first = CHALLENGE.read(challenge), INDEX.read(index)
    size = len(checked_code(code).encode(errors="replace"))
    court = judging(challenge, first)
    reply: Output | Pixels | None = None
    while True:
        try:
            wanted = court.send(reply)
        except StopIteration as end:
            cases: list[Case] = end.value
            break
        if isinstance(wanted, Case):
            picture = wanted.picture and download("case.png", wanted.picture)
            yield {"case": wanted._asdict() | {"picture": picture or None}}
        elif isinstance(wanted, Picture):
            reply = yield from render(wanted)
        else:
            reply = yield from run(code, wanted)
    passed = all(case.passed for case in cases)
    remarks = "Takes the degree, and writes the picture to standard output."
    if passed and challenge == "queens":
        rounding = queens.rounding([case.actual for case in cases])
        remarks = f"`n` and `x` are {first}-indexed. The percentage {rounding}."
    return {
        "passed": passed,
        "bytes": size,
        "said": summary(challenge, cases, size),
        "remarks": remarks,
    }


def run(code: str, question: str) -> Generator[Json, Any, Output]:
    log = Log(LONGEST_LOG)
    try:
        reply = yield from run_in_sandbox(
            "golf.case", {"code": code, "question": question}, SECONDS, log, MOST_OUTPUT
        )
    except Broken as broken:
        return Output(b"", str(log), broken)
    ending = f"It exited with status {reply.answer[:9]}." * (reply.answer != "0")
    return Output(reply.output, str(log), None, ending)


def render(picture: Picture) -> Generator[Json, Any, Pixels | None]:
    file = download(f"entry.{picture.format}", picture.content)
    reply = yield {"render": file, "width": picture.width, "height": picture.height}
    return reply and Pixels(
        reply["width"], reply["height"], zlib.decompress(b64decode(reply["rgba"]))
    )


@offered
def answer(code: str, link: str, remarks: str) -> str:
    return post.answer(code, link, remarks)
