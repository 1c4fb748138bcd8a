"""Checks on the parsed JSON of a results file.

Their messages are the ends of sentences, such as "its “size” cannot be “3”." The caller adds the
beginning, which says what line is damaged.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from clew.errors import InputError, quoted

UNREADABLE = (ValueError, TypeError, KeyError, AttributeError, RecursionError)
"""The exceptions that malformed JSON can cause while it is read. InputError is a ValueError."""


def cause_of(error: Exception) -> str:
    """Describe one of the `UNREADABLE` errors, as the end of a sentence."""
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, json.JSONDecodeError):
        return f"it stops being JSON at character {error.colno:,}."
    if isinstance(error, KeyError):
        return f"it lacks {quoted(str(error.args[0]))}."
    return "it is not laid out as Clew writes it."


@contextmanager
def errors_beginning(beginning: str) -> Iterator[None]:
    """Turn any of the `UNREADABLE` errors into an InputError that gives its cause after these words."""
    try:
        yield
    except UNREADABLE as error:
        raise InputError(f"{beginning} {cause_of(error)}") from None


def require(given: dict[str, Any], key: str, is_valid: bool) -> None:
    """Unless the value of this key is valid, raise an InputError that quotes it."""
    if not is_valid:
        written = json.dumps(given.get(key), ensure_ascii=False)
        raise InputError(f"its “{key}” cannot be {quoted(written)}.")


def check_keys(given: Any, allowed: Sequence[str]) -> None:
    """Raise an error unless this is a dict that has only allowed keys."""
    if unknown := given.keys() - allowed:
        keys = ", ".join(allowed)
        raise InputError(f"{quoted(min(unknown))} is not one of its keys, which are {keys}.")
