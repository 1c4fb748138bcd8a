"""Asking the page to run a visitor's code in its sandbox. Nothing that comes back is trusted."""

from base64 import b64decode
from collections.abc import Generator
from typing import NamedTuple

from clew.bridge.protocol import RunCode, RunReport
from clew.faults import Broken, Log

LONGEST_LOG = 65_536


class Returned(NamedTuple):
    text: str
    output: bytes
    """What was written to standard output meanwhile."""


def run_in_sandbox(
    function: str, arguments: dict[str, str], seconds: float, log: Log, most_output: int = 0
) -> Generator[RunCode, RunReport, Returned | Broken]:
    """Call a function of `clew.guest`."""
    report = yield RunCode(
        kind="run", function=function, arguments=arguments, seconds=seconds, most_output=most_output
    )
    log.write(report["log"])
    match report["ending"]:
        case "returned":
            return Returned(report["text"], b64decode(report["output"]))
        case "raised":
            return Broken("crashed", f"It raised {report['text'][:200]}.")
        case "timeout":
            return Broken("timeout")
        case "flooded":
            return Broken("crashed", f"It printed more than {most_output:,} bytes.")
        case "died":
            return Broken("crashed", "It brought Python down.")
