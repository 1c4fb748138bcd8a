"""Asking the page to run a visitor's code in its sandbox. Nothing that comes back is trusted."""

from collections.abc import Generator
from typing import Any

from clew.bridge import Json
from clew.faults import Broken, Log

LONGEST_LOG = 65_536


def consult(name: str, arguments: Json, seconds: float, log: Log) -> Generator[Json, Any, str]:
    """The answer from a function of `clew.guest`. Raises Broken if there is none."""
    reply = yield {"guest": name, "arguments": arguments, "seconds": seconds}
    said = {key: str(value) for key, value in reply.items()} if isinstance(reply, dict) else {}
    log.write(said.get("log", ""))
    if "timeout" in said:
        raise Broken("timeout")
    if "answer" not in said:
        raise Broken("crashed", said.get("crashed", "It brought Python down.")[:200])
    return said["answer"]
