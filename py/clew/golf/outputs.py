"""What an entry gave, and what that tells of its answer and its errors."""

import re
from typing import NamedTuple

from clew.errors import printable
from clew.faults import Broken
from clew.golf.inputs import DIVIDER

ERROR = re.compile(r"^(?=\S).*(?:Error|Exception|\berror)\b.*", re.MULTILINE)
LONGEST_ERROR = 200


class Output(NamedTuple):
    data: bytes
    log: str = ""
    broken: Broken | None = None
    """Only if it was stopped. An entry may end in an error, so long as it has answered."""
    ending: str = ""
    """How it exited, if that was not well."""
    beyond_us: str = ""
    """What it needs that this Python lacks. That is no fault of the entry's."""

    @property
    def function(self) -> str:
        """The name of the function that was called, if one was."""
        _, *parts = self.data.split(DIVIDER.encode())
        return printable(parts[0].decode(errors="replace")[:60]) if parts else ""

    @property
    def printed_first(self) -> bytes:
        """What it printed of its own accord, before a function was called."""
        printed, divider, _ = self.data.partition(DIVIDER.encode())
        return printed.strip() if divider else b""

    @property
    def answers(self) -> list[bytes]:
        """What a program printed, or what a function returned and then what it printed."""
        printed, *parts = self.data.split(DIVIDER.encode(), 3)
        return [it for it in reversed(parts[1:]) if it] or [b"" if parts else printed]

    @property
    def error(self) -> str:
        """The error that it ended in: in its own words, where its log has them."""
        if not self.ending:
            return ""
        lines = ERROR.findall(self.log) or self.log.strip().splitlines()
        if not lines:
            return self.ending
        text = printable(lines[-1].strip()[:LONGEST_ERROR])
        return text if text.endswith((".", "?", "!")) else f"{text}."
