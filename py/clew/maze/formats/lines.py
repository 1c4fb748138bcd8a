"""The lines of a maze's text, whatever an editor or a web page has put around them."""

import re
from typing import NamedTuple

from clew.errors import InputError
from clew.parameters import plain_digits


class Line(NamedTuple):
    number: int
    text: str
    indent: str = ""

    def refusal(self, expected: str, found: str) -> InputError:
        return InputError(f"Line {self.number}: expected {expected}, found {found}.")


def lines_of(text: str) -> list[Line]:
    """The lines that say something, stripped, each with its number in the text as given."""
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
