"""Requests to run a visitor's code in a sandbox, and its reports, of which none is trusted.

The page and the command use the same sandbox, which is in site/js/sandbox.
"""

from typing import Literal, TypedDict

from clew.errors import printable
from clew.faults import Broken

LONGEST_LOG = 65_536
LONGEST_CAUSE = 400
SECONDS_TO_PREPARE = 60
TOO_DEEP = (
    "It recursed too deep for a browser, where calls through functools.cache and the like "
    "can nest only a few hundred times. A loop has no such limit."
)


class RunCode(TypedDict):
    """Call a function of `clew.guest` in the sandbox. The reply is a RunReport for each outcome."""

    kind: Literal["run"]
    owner: str
    """No sandbox serves two owners."""
    function: str
    arguments: dict[str, str | bool]
    seconds: float
    """Allowed for each outcome."""
    most_output: int
    """Bytes. With 0, all output goes to the log."""
    afresh: bool
    """Whether to put Python's memory back as it was before the first call of this kind."""


class RunReport(TypedDict):
    ending: Literal["returned", "raised", "timeout", "flooded", "overflowed", "died"]
    text: str
    """What the function returned, or what it raised."""
    line: int
    """Where in the code it did so, or 0."""
    detail: str
    seconds: float
    """In the code itself."""
    output: str
    """Standard output, in base 64."""
    log: str


def fault_in(report: RunReport, request: RunCode) -> Broken | None:
    match report["ending"]:
        case "returned":
            return None
        case "raised":
            return Broken("crashed", printable(report["text"][:LONGEST_CAUSE]))
        case "timeout":
            return Broken("timeout", "Is there a loop that never ends?")
        case "flooded":
            return Broken("crashed", f"It printed more than {request['most_output']:,} bytes.")
        case "overflowed":
            return Broken("crashed", TOO_DEEP)
        case "died":
            return Broken("crashed", "It brought Python down.")
