"""The error that Clew raises for bad input, and helpers that quote a user's text in a message."""

import re

UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029"  # Controls and line breaks.
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f"  # These reorder the text around them.
    r"\u200b\u2060-\u2065\ufeff\ufff9-\ufffb"  # These hide, and no script needs them.
    r"\ud800-\udfff\ufffe\uffff]"  # These are not characters.
)
"""Matches the characters that could control a terminal, or disguise the text around them.

They are listed because `str.isprintable` also rejects joiners, wide spaces and recent emoji.
"""


class InputError(ValueError):
    """The error raised for input that Clew cannot use. It is a kind of ValueError.

    Args:
        message: What is wrong, in words meant for the person who gave the input.
        field: The name of the parameter at fault, or None if no single one is.

    Example:
        >>> import clew
        >>> try:
        ...     clew.maze.build(1, 1)
        ... except clew.InputError as error:
        ...     print(error.field, "-", error)
        size - Size must be a whole number from 2 to 500: 1 is too small.
    """

    is_verdict = False
    """True if the input was well formed but failed a check, as a maze with no path does.

    The command then exits with status 1 instead of 2.
    """

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
        """The name of the parameter at fault, if it is one parameter's fault."""


def quoted(text: str, most: int = 24) -> str:
    """Quote a user's text for a message, cut to `most` characters and with invisible ones escaped."""
    return f"“{spelled_out(text[:most])}{'…' if len(text) > most else ''}”"


def printable(text: str) -> str:
    """Escape control characters in the text, so that it is safe to print in a terminal."""
    return UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def spelled_out(text: str) -> str:
    """Escape every invisible character, since one of them may be the mistake that is reported."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
