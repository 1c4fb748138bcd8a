"""The forms in which a golf entry may take its input: on standard input, as command-line arguments,
or as a function's arguments.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can. Golfers may read their input in whichever way is shortest, so the judge supports several. The
input is the two numbers n and x for the queens puzzle, or one number for the knot.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from clew.parameters import Choice

DIVIDER = "\fclew\f"
"""Separates the parts of a launcher's output. See `Launch`."""


class Form(NamedTuple):
    """One way to pass n and x to an entry."""

    title: str
    separator: str | None
    """Between the numbers on standard input. None if they come as arguments."""
    manner: str
    """Completes the sentence "Input comes…"."""


FORMS = {
    "space": Form("Input: 8 4", " ", "on one line, with a space"),
    "lines": Form("Input: two lines", "\n", "on two lines"),
    "comma": Form("Input: 8,4", ",", "on one line, with a comma"),
    "arguments": Form("Input: arguments", None, "as command-line arguments"),
    "swapped": Form("Input: 4 8", " ", "with x before n"),
    "list": Form("Input: [8, 4]", ", ", "as one list"),
}
TITLES = {name: form.title for name, form in FORMS.items()}
INPUT = Choice("input", "Input", TITLES, default="space", help="How the entry gets n and x")
ARGV = re.compile(rb"argv", re.IGNORECASE)


class Launch(TypedDict):
    """The instructions for a launcher, which is a small program in the entry's language.

    The launcher runs the entry. If the entry leaves `input` unread, it prints the divider, the name of
    the entry's function and the divider again, and calls the function. If that returns a value, the
    divider and the value are printed last.
    """

    input: str
    arguments: list[str]
    values: Sequence[int | list[int]]
    """The arguments for the entry's function. Empty if no function is to be called."""
    divider: str


def launch(numbers: list[int], form: str, source: bytes) -> Launch:
    """Return the instructions for giving these numbers to an entry in this input form."""
    numbers = numbers[::-1] if form == "swapped" else numbers
    words, separator = list(map(str, numbers)), FORMS[form].separator
    values: Sequence[int | list[int]] = [numbers] if form == "list" else numbers
    if not separator:
        # "$*" is Ruby's name for the arguments. It counts only in this form, since golfers also use
        # it as an empty array.
        is_program = ARGV.search(source) or b"$*" in source
        values = [] if is_program else values
        return Launch(input="", arguments=words, values=values, divider=DIVIDER)
    line = f"[{separator.join(words)}]" if form == "list" else separator.join(words)
    return Launch(input=f"{line}\n", arguments=[], values=values, divider=DIVIDER)


def received(given: Launch, by_function: bool) -> str:
    """Return the input that an entry got, on one line, for the report."""
    if by_function:
        return " ".join(map(str, given["values"]))
    return " ".join(given["arguments"]) or given["input"].strip().replace("\n", "↵")
