"""The messages that Clew exchanges with the sandbox in which a visitor's code runs.

Visitors write maze bots and code golf programs in Python. That code is not trusted, so it runs in a
separate, confined Pyodide (Python compiled to WebAssembly), in site/js/code/sandbox. Both the page
and the command use it. We send a `RunCode`, and get back a list of `RunReport`. The visitor's code
could forge a report, so nothing in one is trusted.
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
    """A request to call a generator in `clew.guest`. The reply has a RunReport for each value
    yielded.
    """

    kind: Literal["run"]
    owner: str
    """Whose code this is. Each owner gets a sandbox of their own."""
    function: str
    arguments: dict[str, str | bool]
    seconds: float
    """The time allowed for each value."""
    most_output: int
    """The limit on standard output, in bytes. With 0, all output goes to the log."""
    afresh: bool
    """Whether to restore Python's memory to what it was before the first call with this flag."""


class RunReport(TypedDict):
    """How one step of the code ended. "flooded" is too much output, and "overflowed" a stack
    overflow.
    """

    ending: Literal["returned", "raised", "timeout", "flooded", "overflowed", "died"]
    text: str
    """What the function returned, or what it raised."""
    line: int
    """Where in the code it did so, or 0."""
    detail: str
    """Extra information, which depends on the function: see `clew.guest`."""
    seconds: float
    """The time spent in the visitor's code."""
    output: str
    """Standard output, in base 64."""
    log: str


def run_code(
    owner: str, function: str, seconds: float, most_output: int, /, **arguments: str | bool
) -> RunCode:
    """Make a request, as `RunCode` describes it. Each game or golf case gets a fresh memory."""
    return RunCode(
        kind="run",
        owner=owner,
        function=function,
        arguments=arguments,
        seconds=seconds,
        most_output=most_output,
        afresh=function in ("bots.begin", "golf_case.case"),
    )


def fault_in(report: RunReport, request: RunCode) -> Broken | None:
    """Return the failure that a report describes, or None if the code returned."""
    ending = report["ending"]
    if ending == "returned":
        return None
    causes = {
        "raised": printable(report["text"][:LONGEST_CAUSE]),
        "timeout": "Is there a loop that never ends?",
        "flooded": f"It printed more than {request['most_output']:,} bytes.",
        "overflowed": TOO_DEEP,
        "died": "It made Python crash.",
    }
    return Broken("timeout" if ending == "timeout" else "crashed", causes[ending])
