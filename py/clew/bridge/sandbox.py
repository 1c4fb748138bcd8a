"""Asking the page to run a visitor's code in its sandbox. Nothing that comes back is trusted."""

from base64 import b64decode
from collections.abc import Generator
from typing import Any, NamedTuple

from clew.bridge import Json
from clew.faults import Broken, Log

LONGEST_LOG = 65_536


class Reply(NamedTuple):
    answer: str
    output: bytes
    """What was written to standard output meanwhile."""


def run_in_sandbox(
    name: str, arguments: Json, seconds: float, log: Log, most: int = 0
) -> Generator[Json, Any, Reply]:
    """Call a function of `clew.guest`, which may print `most` bytes. Raises Broken if it fails."""
    reply = yield {"guest": name, "arguments": arguments, "seconds": seconds, "most": most}
    said = {key: str(value) for key, value in reply.items()} if isinstance(reply, dict) else {}
    log.write(said.get("errors", ""))
    if "timeout" in said:
        raise Broken("timeout")
    if "flooded" in said:
        raise Broken("crashed", f"It printed more than {most:,} bytes.")
    if "answer" not in said:
        raise Broken("crashed", said.get("crashed", "It brought Python down.")[:200])
    return Reply(said["answer"], b64decode(said.get("output", "")))
