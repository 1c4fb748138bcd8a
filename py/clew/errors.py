"""What Clew raises when it is handed something that it cannot use."""

import re

UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029"  # Controls and line breaks.
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f"  # These reorder the text around them.
    r"\u200b\u2060-\u2065\ufeff\ufff9-\ufffb"  # These hide, and no script needs them.
    r"\ud800-\udfff\ufffe\uffff]"  # These are not characters.
)
"""Listed, since `isprintable` also refuses joiners, wide spaces and emoji newer than Python."""


class InputError(ValueError):
    """Input that cannot be used. The message is meant for the person who gave it."""

    is_verdict = False
    """Whether the input was understood, and found wanting."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
        """The name of the parameter at fault, if it is one parameter's fault."""


def quoted(text: str, most: int = 24) -> str:
    """Someone's text, made short and harmless enough to stand in a message."""
    return f"“{spelled_out(text[:most])}{'…' if len(text) > most else ''}”"


def printable(text: str) -> str:
    """The text as written, but with its controls spelled out, so that no terminal obeys them."""
    return UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def spelled_out(text: str) -> str:
    """The text with all that cannot be seen spelled out, since that may be what is wrong with it."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
