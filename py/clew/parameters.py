"""Parameters are declared once. Forms, addresses, commands and messages derive from them."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Generic, TypeVar

from clew.errors import InputError, quoted

T = TypeVar("T")

LONGEST_TEXT = 100
"""No parameter's value needs more characters than this."""
BETWEEN_ENDS = r"\s*(?:\.{2,3}|[…\u2013\u2014]|(?<=\d)\s*(?:-|to)|\bto\b)\s*"


def plain_digits(text: str) -> str:
    """Replace the digits of any script with 0 to 9, and Arabic separators with a point or comma."""
    digits = re.sub(r"[^\D0-9]", lambda found: str(int(found[0])), text)
    return digits.replace("\u066b", ".").replace("\u066c", ",")


def tidy(text: str) -> str:
    """Strip typed text, and make its digits and full-width characters plain."""
    plain = (
        unicodedata.normalize("NFKC", c) if "\uff00" <= c <= "\uffef" else c
        for c in text.strip()[: LONGEST_TEXT + 1]
    )
    return plain_digits("".join(plain)).replace("−", "-")


def ends_of(text: str) -> tuple[str, str]:
    """The first and the last of a range, such as 1..20, 1-20 or easy to hard. One alone is both."""
    ends = re.split(BETWEEN_ENDS, text)
    if len(ends) > 2:
        raise ValueError(f"{quoted(text)} has more than two ends")
    if not all(ends):
        raise ValueError(f"{quoted(text)} lacks an end" if text else "it is empty")
    return ends[0], ends[-1]


@dataclass(frozen=True)
class Whole:
    """A whole number in a range."""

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
        """The number meant by `value`, or an InputError that says why there is none."""
        given: object = self.number_in(value) if isinstance(value, str) else value
        if not isinstance(given, Integral) or isinstance(given, bool):
            raise self._refusal(f"{quoted(repr(value))} is not an integer")
        number = int(given)
        shown = f"{number:,}" if abs(number) < 10**20 else "that"
        if number < self.low:
            raise self._refusal(f"{shown} {self.too_low}")
        if number > self.high:
            raise self._refusal(f"{shown} {self.too_high}")
        return number

    def number_in(self, typed: str) -> int:
        """The number that was typed, whether or not it is in range."""
        text = tidy(typed)
        if not text:
            raise self._refusal("it is empty")
        if len(text) > LONGEST_TEXT:
            raise self._refusal(f"{len(typed.strip()):,} characters are too many")
        if re.fullmatch(r"[+-]?(\d+|[1-9]\d{0,2}([,_ \u00a0\u202f]\d{3})+)", text):
            return int(re.sub(r"[,_\s]", "", text))
        if power := re.fullmatch(r"\+?(\d+)[eE]\+?(\d{1,2})", text):
            return int(power[1] + "0" * int(power[2]))
        if re.fullmatch(r"[+-]?\d*[.,]\d+", text):
            raise self._refusal(f"{quoted(text)} has a decimal part")
        raise self._refusal(f"{quoted(text)} is not written in plain digits")

    def _refusal(self, cause: str) -> InputError:
        return InputError(f"{self.label} must be {self.range}: {cause}.", self.name)


@dataclass(frozen=True)
class Choice:
    """One of a few names, each with a title to show."""

    name: str
    label: str
    titles: Mapping[str, str]
    default: str
    help: str

    @property
    def range(self) -> str:
        return f"one of {', '.join(self.titles)}"

    def read(self, value: str) -> str:
        """The name meant by `value`, or an InputError that lists the names."""
        name = tidy(str(value)).lower()
        if name not in self.titles:
            message = f"{self.label} must be {self.range}: {quoted(str(value))} is not."
            raise InputError(message, self.name)
        return name


@dataclass(frozen=True)
class Typed(Generic[T]):
    """Text with a grammar of its own, such as a colour."""

    name: str
    label: str
    default: str
    help: str
    range: str
    parse: Callable[[str], T]
    """Raises a ValueError whose message is the cause."""

    def read(self, value: str) -> T:
        text = tidy(str(value))
        try:
            if len(text) > LONGEST_TEXT:
                raise ValueError("that is far too long")
            return self.parse(text)
        except ValueError as cause:
            raise InputError(f"{self.label} must be {self.range}: {cause}.", self.name) from None


Parameter = Whole | Choice | Typed[Any]
