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
    "swapped": Form("Input: 4 8", " ", "with x before n"),
    "list": Form("Input: [8, 4]", ", ", "as one list"),
}
INPUT = Choice(
    "input",
    "Input",
    {name: form.title for name, form in FORMS.items()},
    "space",
    "How the entry gets n and x",
)
ARGV = re.compile(rb"argv", re.IGNORECASE)
RUBYS_ARGV = b"$*"
"""Golfers also use it as an empty array, so it counts only when there are arguments."""


class Launch(TypedDict):
    """What a launcher is told. It runs the entry and, if that leaves `input` unread, calls its function.

    Then it prints the divider, the function's name, and the divider. If the function returns a value,
    the divider and that value come last.
    """

    input: str
    arguments: list[str]
    values: Sequence[int | list[int]]
    """To call a function with. Empty if none is to be called."""
    divider: str


def launch(numbers: list[int], form: str, source: bytes) -> Launch:
    numbers = numbers[::-1] if form == "swapped" else numbers
    words, separator = list(map(str, numbers)), FORMS[form].separator
    values: Sequence[int | list[int]] = [numbers] if form == "list" else numbers
    if not separator:
        is_program = ARGV.search(source) or RUBYS_ARGV in source
        return Launch(
            input="", arguments=words, values=[] if is_program else values, divider=DIVIDER
        )
    line = f"[{separator.join(words)}]" if form == "list" else separator.join(words)
    return Launch(input=f"{line}\n", arguments=[], values=values, divider=DIVIDER)


def received(given: Launch, by_function: bool) -> str:
    """What an entry got, on one line."""
    if by_function:
        return " ".join(map(str, given["values"]))
    return " ".join(given["arguments"]) or given["input"].strip().replace("\n", "↵")
