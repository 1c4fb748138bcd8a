"""Split a maze's text into numbered lines, ignoring what an editor or a web page may have added.

People paste mazes from anywhere. Every reader of a text format starts from these lines, which keep
their original numbers so that an error can say where it is.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from clew.errors import InputError
from clew.parameters import plain_digits


class Line(NamedTuple):
    """One line that is not blank, with its number in the original text and its stripped indent."""

    number: int
    text: str
    indent: str = ""

    def refusal(self, expected: str, found: str) -> InputError:
        """Return the error for finding the wrong thing on this line."""
        return InputError(f"Line {self.number}: expected {expected}, found {found}.")


def lines_of(text: str) -> list[Line]:
    """Return the stripped lines, without blank ones, a byte order mark or a Markdown code fence."""
    lines = [
        Line(number, stripped, line[: line.index(stripped[0])])
        for number, line in enumerate(plain_digits(text).removeprefix("\ufeff").splitlines(), 1)
        if (stripped := line.strip())
    ]
    if lines and re.fullmatch(r"(`{3,}|~{3,})[\w -]*", lines[0].text):
        del lines[0]
    if lines and re.fullmatch(r"`{3,}|~{3,}", lines[-1].text):
        del lines[-1]
    return lines


def ended_early(lines: Sequence[Line], expected: str) -> InputError:
    """Return the error for a text that ends after these lines, where more was expected."""
    return Line(lines[-1].number + 1 if lines else 1, "").refusal(expected, "the end of the text")
