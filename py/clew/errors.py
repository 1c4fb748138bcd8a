"""What Clew raises when it is handed something that it cannot use."""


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
    return f"“{printable(text[:most])}{'…' if len(text) > most else ''}”"


def printable(text: str) -> str:
    """The text with its control characters spelled out, so that no terminal obeys them."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
