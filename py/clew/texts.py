"""Decode text: users' files, users' Python code, and the text files that come with Clew."""

from importlib.util import decode_source
from pkgutil import get_data

from clew.errors import InputError

LONGEST_CODE = 128 * 1024
"""The limit on the size of a user's program, in bytes."""


def decoded(data: bytes) -> str:
    """Decode a UTF-8 file. Raise an InputError that names the line of the first invalid byte."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1  # `object` has no byte order mark.
        fault = f"expected UTF-8 text, found the byte {error.object[error.start]:#04x}"
        raise InputError(f"Line {line}: {fault}. Save the file as UTF-8.") from None


def code_in(data: bytes) -> str:
    """Decode a Python file as Python does: as UTF-8, unless a `coding` line says otherwise."""
    check_code_size(len(data))
    try:
        return checked_code(decode_source(data))
    except (SyntaxError, UnicodeError, LookupError) as error:
        decoded(data)  # If the file is not UTF-8, this raises an error that names the line.
        raise InputError(f"Its coding line is wrong ({error}). Save the file as UTF-8.") from None


def checked_code(code: str) -> str:
    """Return the code unchanged, or raise an InputError if it is too long."""
    check_code_size(len(code.encode(errors="replace")))
    return code


def check_code_size(size: int) -> None:
    """Raise an InputError if `size` bytes is more than a program may have."""
    if size > LONGEST_CODE:
        raise InputError(f"Code may take up to 128 KB ({LONGEST_CODE:,} bytes), and this is more.")


def packaged(package: str, path: str) -> str:
    """Return the content of a text file that is installed with Clew."""
    return (get_data(package, path) or b"").decode()
