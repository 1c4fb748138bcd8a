"""Ranges of n and of x, written as 1..20."""

import re
from dataclasses import dataclass, replace

from clew.errors import InputError, quoted
from clew.parameters import BETWEEN_ENDS, LONGEST_TEXT, Whole, ends_of, tidy
from clew.queens.answer import N, X


def is_range(text: str) -> bool:
    return re.search(BETWEEN_ENDS, tidy(text)) is not None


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
        if len(text) > LONGEST_TEXT:
            raise self._refusal("that is far too long")
        try:
            ends = ends_of(text)
        except ValueError as cause:
            raise self._refusal(str(cause)) from None
        number = replace(self.number, name=self.name)
        first, last = map(number.read, ends)
        if first > last:
            raise self._refusal(f"{quoted(text)} is reversed, so write {last}..{first}")
        return range(first, last + 1)

    def _refusal(self, cause: str) -> InputError:
        message = f"{self.number.label} must be a number, or a range such as {self.default}"
        return InputError(f"{message}: {cause}.", self.name)


NS = Range("ns", "Range of n", N, "1..20", "The first and the last board of the table")
XS = Range("xs", "Range of x", X, "1..20", "The first and the last square of the table")
