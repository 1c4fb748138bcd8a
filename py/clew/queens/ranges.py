"""Ranges of n and of x, written as 1..20."""

import re
from dataclasses import dataclass, replace

from clew.errors import InputError, quoted
from clew.parameters import LONGEST_TEXT, Whole, tidy
from clew.queens.answer import N, X

DOTS = ".."
MISWRITTEN = re.compile(r"\d\s*([-\u2013\u2014:…]|\.{3,}|to)\s*\d")


def is_range(text: str) -> bool:
    """Whether a range is meant, however it is written."""
    return DOTS in tidy(text) or MISWRITTEN.search(tidy(text)) is not None


@dataclass(frozen=True)
class Range:
    """A parameter for a run of whole numbers, with both its ends. One number is a run too."""

    name: str
    label: str
    number: Whole
    default: str
    help: str

    def read(self, typed: str) -> range:
        text = tidy(typed)
        ends = text.split(DOTS)
        if len(text) > LONGEST_TEXT:
            raise self._refusal("that is far too long")
        if wrong := MISWRITTEN.search(text):
            raise self._refusal(f"{quoted(text)} has {quoted(wrong[1])} in place of two dots")
        if len(ends) > 2:
            raise self._refusal(f"{quoted(text)} has more than two ends")
        if not all(ends):
            raise self._refusal(f"{quoted(text)} lacks an end" if text else "it is empty")
        number = replace(self.number, name=self.name)
        first, last = number.read(ends[0]), number.read(ends[-1])
        if first > last:
            raise self._refusal(f"{quoted(text)} is reversed, so write {last}{DOTS}{first}")
        return range(first, last + 1)

    def _refusal(self, cause: str) -> InputError:
        message = f"{self.number.label} must be a number, or a range such as {self.default}"
        return InputError(f"{message}: {cause}.", self.name)


NS = Range("ns", "Range of n", N, "1..20", "The first and the last board of the table")
XS = Range("xs", "Range of x", X, "1..20", "The first and the last square of the table")
