"""Runs a golf entry in the page's sandbox, and recognises failures that are due to the browser.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can. The *judge* yields a `Run` for each test case, and expects an `Output`. The *sandbox* is a
separate, confined Python in which untrusted code runs. This module converts between the two: it
yields a `RunCode` event to the page, which replies with the sandbox's reports.
"""

import json
from base64 import b64decode
from collections.abc import Generator

from clew import faults, sandbox
from clew.golf.case import Run
from clew.golf.judge import MOST_OUTPUT
from clew.golf.outputs import Output
from clew.sandbox import LONGEST_LOG, SECONDS_TO_PREPARE, TOO_DEEP, RunCode, RunReport, fault_in

SLOWER = "A browser takes two or three times as long as the command."
UNSUPPORTED = {
    "module": "It imports a module that this browser’s Python lacks.",
    "memory": "It needs more than the 256 MB that it may have in a browser.",
    "depth": TOO_DEEP,
    "overflowed": TOO_DEEP,
    "bits": "It needs a length or an index of more than the 32 bits that a browser’s Python has.",
    "system": "It needs processes, threads or another service that a browser lacks.",
    "died": "It made this browser’s Python crash.",
}
"""Why a browser cannot run an entry, by a report's ending or its detail: see `clew.guest.golf_case`."""


class SandboxedEntry:
    """A Python entry that answers the judge's requests to run it."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._is_prepared = False

    def run(self, request: Run) -> Generator[RunCode, list[RunReport], Output]:
        # A new sandbox first imports the entry's modules, so that no test case is charged for that.
        # `run_code` takes an owner (golf has only one), a function of `clew.guest`, a time
        # limit and an output limit.
        if not self._is_prepared:
            yield sandbox.run_code("", "golf_case.prepare", SECONDS_TO_PREPARE, 0, code=self.code)
        # `launch` holds the case's input, and says how to give it to the entry.
        arguments = {"code": self.code, "launch": json.dumps(request.launch)}
        event = sandbox.run_code("", "golf_case.case", request.seconds, MOST_OUTPUT, **arguments)
        report, *_ = yield event
        self._is_prepared = report["ending"] == "returned"  # Otherwise the sandbox is gone.
        return output_in(report, event)


def output_in(report: RunReport, event: RunCode) -> Output:
    """Convert the sandbox's report into what the judge expects."""
    log = faults.Log(LONGEST_LOG)
    log.write(report["log"])
    # If the browser is to blame, the case is unsupported, and not failed.
    if why := UNSUPPORTED.get(report["ending"]):
        return Output(b"", str(log), unsupported=why)
    # The entry timed out, printed too much or crashed.
    if broken := fault_in(report, event):
        is_late = broken.status == "timeout"
        return Output(b"", str(log), faults.Broken("timeout", SLOWER) if is_late else broken)
    # It ran to its end. `text` is its exit status, and `detail` names any limit of the browser that
    # may have caused an exception.
    ending = "" if report["text"] == "0" else f"It exited with status {report['text'][:9]}."
    unsupported = UNSUPPORTED.get(report["detail"], "")
    return Output(b64decode(report["output"]), str(log), None, ending, unsupported)
