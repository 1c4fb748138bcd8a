"""The ways in which an entry may take its numbers."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from clew.parameters import Choice

DIVIDER = "\fclew\f"


class Form(NamedTuple):
    title: str
    separator: str | None
    """Between the numbers on standard input. None if they come as arguments."""
    manner: str


FORMS = {
    "space": Form("Input: 8 4", " ", "on one line, with a space"),
    "lines": Form("Input: two lines", "\n", "on two lines"),
    "comma": Form("Input: 8,4", ",", "on one line, with a comma"),
    "arguments": Form("Input: arguments", None, "as command-line arguments"),
}
INPUT = Choice(
    "input",
    "Input",
    {name: form.title for name, form in FORMS.items()},
    "space",
    "How a program gets n and x",
)
USES_ARGUMENTS = re.compile(rb"argv|\$\*", re.IGNORECASE)


class Launch(TypedDict):
    """What a launcher is told. It runs the entry and, if that leaves `input` unread, calls its function.

    Then it prints the divider, the function's name, and the divider. If the function returns a value,
    the divider and that value come last.
    """

    input: str
    arguments: list[str]
    numbers: list[int]
    """For a function. Empty if none is to be called."""
    divider: str


def launch(numbers: Sequence[int], form: str, source: bytes) -> Launch:
    words, separator = list(map(str, numbers)), FORMS[form].separator
    if separator:
        text = separator.join(words) + "\n"
        return Launch(input=text, arguments=[], numbers=list(numbers), divider=DIVIDER)
    is_program = USES_ARGUMENTS.search(source)
    return Launch(
        input="", arguments=words, numbers=[] if is_program else list(numbers), divider=DIVIDER
    )
