"""What one run of a golf entry produced, and how to find its answer and its error in that.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can. A function is called by a *launcher*, a small program that loads the entry. It prints DIVIDER
between the parts of the output, which are, in order: what the entry printed while loading, the
function's name, what the function printed, and what it returned. A plain program's output has no
divider.

With | for the divider, a program that prints 60 gives `60`. A function f that prints "hi" and
returns 60 gives `|f|hi|60`, and its `answers` are `60` and then `hi`.
"""

import re
from typing import NamedTuple

from clew import errors, faults
from clew.golf.inputs import DIVIDER

ERROR = re.compile(r"^(?=\S).*(?:Error|Exception|\berror)\b.*", re.MULTILINE)
LONGEST_ERROR = 200


class Output(NamedTuple):
    """The result of running an entry once."""

    data: bytes
    """Its standard output, in the parts that `inputs.Launch` describes."""
    log: str = ""
    stopped: faults.Broken | None = None
    """Why we had to stop it, if it ran out of time or printed too much."""
    bad_exit: str = ""
    """A sentence about its exit status, if that was not 0."""
    unsupported: str = ""
    """A sentence about a feature that it needs and a browser lacks, which is not its fault."""
    has_read_input: bool = False

    @property
    def function(self) -> str:
        """The name of the function that was called, if one was."""
        _, *parts = self.data.split(DIVIDER.encode())
        return errors.printable(parts[0].decode(errors="replace")[:60]) if parts else ""

    @property
    def printed_first(self) -> bytes:
        """What it printed before the launcher called its function."""
        printed, divider, _ = self.data.partition(DIVIDER.encode())
        return printed.strip() if divider else b""

    @property
    def answers(self) -> list[bytes]:
        """The texts that may be its answer: a program's output, or a function's return value and
        then its output.
        """
        printed, *parts = self.data.split(DIVIDER.encode(), 3)
        # `parts` is empty for a program. For a function it is the name, then what was printed and
        # returned. There is always at least one answer, though it may be empty.
        return [it for it in reversed(parts[1:]) if it] or [b"" if parts else printed]

    @property
    def error(self) -> str:
        """The error that ended it, taken from its log if possible. Empty if it exited with status 0."""
        if not self.bad_exit:
            return ""
        lines = ERROR.findall(self.log) or self.log.strip().splitlines()
        if not lines:
            return self.bad_exit
        text = errors.printable(lines[-1].strip()[:LONGEST_ERROR])
        return text if text.endswith((".", "?", "!")) else f"{text}."
