"""Running a golf entry in the page's sandbox, and knowing what a browser cannot run."""

import json
from base64 import b64decode
from collections.abc import Generator

from clew.faults import Broken, Log
from clew.golf.judge import MOST_OUTPUT, Run
from clew.golf.outputs import Output
from clew.sandbox import LONGEST_LOG, SECONDS_TO_PREPARE, TOO_DEEP, RunCode, RunReport, fault_in

SLOWER = "A browser takes two or three times as long as the command."
LACKS = {
    "module": "It imports a module that this browser’s Python lacks.",
    "memory": "It needs more than the 256 MB that it may have in a browser.",
    "depth": TOO_DEEP,
    "overflowed": TOO_DEEP,
    "bits": "It needs a length or an index of more than the 32 bits that a browser’s Python has.",
    "system": "It needs processes, threads or another service that a browser lacks.",
    "died": "It brought this browser’s Python down.",
}
"""By a report's ending, or by its detail: see `clew.guest.golf_case`."""


def asking(function: str, seconds: float, *, afresh: bool, **arguments: str | bool) -> RunCode:
    return RunCode(
        kind="run",
        owner="",
        function=f"golf_case.{function}",
        arguments=arguments,
        seconds=seconds,
        most_output=MOST_OUTPUT,
        afresh=afresh,
    )


class Runs:
    def __init__(self, code: str) -> None:
        self.code = code
        self._is_prepared = False

    def run(self, request: Run) -> Generator[RunCode, list[RunReport], Output]:
        if not self._is_prepared:
            yield asking("prepare", SECONDS_TO_PREPARE, afresh=False, code=self.code)
        launch = json.dumps(request.launch)
        event = asking("case", request.seconds, afresh=True, code=self.code, launch=launch)
        report, *_ = yield event
        self._is_prepared = report["ending"] == "returned"  # Otherwise the sandbox is gone.
        return output_in(report, event)


def output_in(report: RunReport, event: RunCode) -> Output:
    log = Log(LONGEST_LOG)
    log.write(report["log"])
    if lack := LACKS.get(report["ending"]):
        return Output(b"", str(log), beyond_us=lack)
    if broken := fault_in(report, event):
        is_late = broken.status == "timeout"
        return Output(b"", str(log), Broken("timeout", SLOWER) if is_late else broken)
    ending = "" if report["text"] == "0" else f"It exited with status {report['text'][:9]}."
    return Output(
        b64decode(report["output"]), str(log), None, ending, LACKS.get(report["detail"], "")
    )
