"""What the page reports of a visitor's code, which ran in its sandbox. None of it is trusted."""

from clew.bridge.messages.protocol import RunCode, RunReport
from clew.errors import printable
from clew.faults import Broken

LONGEST_LOG = 65_536
LONGEST_CAUSE = 400
SECONDS_TO_PREPARE = 60
TOO_DEEP = (
    "It recursed too deep for a browser, where calls through functools.cache and the like "
    "can nest only a few hundred times. A loop has no such limit."
)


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
