"""Declarations of the values that a user can choose, such as a maze's size or a knot's colour.

Each parameter is declared once, as a `Whole` (an integer), a `Choice` (one of a list of names) or a
`Typed` (text with its own parser). The form field, the address, the command's option and the error
message all derive from that declaration. Every kind of parameter has:

- `name`: its key in an address, and its option on the command line.
- `label`: what forms and error messages call it.
- `default` and `help`.
- `range`: the allowed values in words, to follow "must be".
- `read(value)`: returns the parsed value, or raises an InputError that says what is wrong.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Generic, TypeVar

from clew.errors import InputError, quoted

T = TypeVar("T")

LONGEST_TEXT = 100
"""The most characters that a parameter's value may have."""
BETWEEN_ENDS = r"\s*(?:\.{2,3}|[…\u2013\u2014]|(?<=\d)\s*(?:-|to)|\bto\b)\s*"
"""Matches the dots, dash or "to" between the two ends of a range."""


def plain_digits(text: str) -> str:
    """Replace the digits of any script with 0 to 9, and Arabic separators with a point or comma."""
    digits = re.sub(r"[^\D0-9]", lambda found: str(int(found[0])), text)
    return digits.replace("\u066b", ".").replace("\u066c", ",")


def tidy(text: str) -> str:
    """Normalise typed text: strip it, and make digits, minus signs and full-width letters ASCII.

    The text is cut one character past `LONGEST_TEXT`, so that a caller can see it was too long.
    """
    cut = text.strip()[: LONGEST_TEXT + 1]
    narrowed = re.sub(r"[\uff00-\uffef]", lambda wide: unicodedata.normalize("NFKC", wide[0]), cut)
    return plain_digits(narrowed).replace("−", "-")


def ends_of(text: str) -> tuple[str, str]:
    """Split a range such as "1..20", "1-20" or "easy to hard" into its first and last values.

    A single value is both the first and the last. Raise a ValueError if the range is malformed.
    """
    ends = re.split(BETWEEN_ENDS, text)
    if len(ends) > 2:
        raise ValueError(f"{quoted(text)} has more than two ends")
    if not all(ends):
        raise ValueError(f"{quoted(text)} lacks an end" if text else "it is empty")
    return ends[0], ends[-1]


@dataclass(frozen=True)
class Whole:
    """A parameter whose value is a whole number from `low` to `high`.

    `too_low` and `too_high` follow the number in an error message.
    """

    name: str
    label: str
    low: int
    high: int
    default: int
    help: str
    too_low: str = "is too small"
    too_high: str = "is too large"

    @property
    def range(self) -> str:
        return f"a whole number from {self.low:,} to {self.high:,}"

    def read(self, value: int | str) -> int:
        """Return the value as an integer. Raise an InputError if it is not one, or is out of range."""
        given: object = self.number_in(value) if isinstance(value, str) else value
        if not isinstance(given, Integral) or isinstance(given, bool):
            raise invalid_value(self, f"{quoted(repr(value))} is not an integer")
        number = int(given)
        shown = f"{number:,}" if abs(number) < 10**20 else "that"
        if number < self.low:
            raise invalid_value(self, f"{shown} {self.too_low}")
        if number > self.high:
            raise invalid_value(self, f"{shown} {self.too_high}")
        return number

    def number_in(self, typed: str) -> int:
        """Parse text such as "1000", "1,000" or "1e3" as an integer, without checking its range."""
        text = tidy(typed)
        if not text:
            raise invalid_value(self, "it is empty")
        if len(text) > LONGEST_TEXT:
            raise invalid_value(self, f"{len(typed.strip()):,} characters are too many")
        if re.fullmatch(r"[+-]?(\d+|[1-9]\d{0,2}([,_ \u00a0\u202f]\d{3})+)", text):
            return int(re.sub(r"[,_\s]", "", text))
        if power := re.fullmatch(r"\+?(\d+)[eE]\+?(\d{1,2})", text):
            return int(power[1] + "0" * int(power[2]))
        if re.fullmatch(r"[+-]?\d*[.,]\d+", text):
            raise invalid_value(self, f"{quoted(text)} has a decimal part")
        raise invalid_value(self, f"{quoted(text)} is not written in plain digits")


@dataclass(frozen=True)
class Choice:
    """A parameter whose value is one of a few names. `titles` maps each name to its display text."""

    name: str
    label: str
    titles: Mapping[str, str]
    default: str
    help: str

    @property
    def range(self) -> str:
        return f"one of {', '.join(self.titles)}"

    def read(self, value: str) -> str:
        """Return the chosen name, ignoring case. Raise an InputError that lists the valid names."""
        name = tidy(str(value)).lower()
        if name not in self.titles:
            raise invalid_value(self, f"{quoted(str(value))} is not")
        return name


@dataclass(frozen=True)
class Typed(Generic[T]):
    """A parameter whose value is typed as text and has its own parser, such as a colour or a date."""

    name: str
    label: str
    default: str
    help: str
    range: str
    parse: Callable[[str], T]
    """Parses the text. If it cannot, it raises a ValueError whose message says why."""

    def read(self, value: str) -> T:
        """Return the parsed value. Raise an InputError if the text cannot be parsed."""
        text = tidy(str(value))
        try:
            if len(text) > LONGEST_TEXT:
                raise ValueError("that is far too long")
            return self.parse(text)
        except ValueError as cause:
            raise invalid_value(self, str(cause)) from None


Parameter = Whole | Choice | Typed[Any]


def invalid_value(parameter: Parameter, cause: str) -> InputError:
    """Return the error for a bad value, which says what is allowed and what was wrong."""
    return InputError(f"{parameter.label} must be {parameter.range}: {cause}.", parameter.name)
