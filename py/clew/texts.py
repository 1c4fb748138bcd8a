"""Text on its way in: from files, as code, and from the package itself."""

from importlib.util import decode_source
from pkgutil import get_data

from clew.errors import InputError

LONGEST_CODE = 128 * 1024


def decoded(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"Line {line}: expected UTF-8 text, found the byte {error.object[error.start]:#04x}. "
            "Save the file as UTF-8."
        ) from None


def code_in(data: bytes) -> str:
    """Decode a Python file as Python does: as UTF-8, unless a `coding` line says otherwise."""
    check_code_size(len(data))
    try:
        return checked_code(decode_source(data))
    except (SyntaxError, UnicodeError, LookupError) as error:
        decoded(data)  # Its message names the line.
        raise InputError(f"Its coding line is wrong ({error}). Save the file as UTF-8.") from None


def checked_code(code: str) -> str:
    check_code_size(len(code.encode(errors="replace")))
    return code


def check_code_size(size: int) -> None:
    if size > LONGEST_CODE:
        raise InputError(f"Code may take up to 128 KB ({LONGEST_CODE:,} bytes), and this is more.")


def packaged(package: str, path: str) -> str:
    """A text file that comes with Clew."""
    return (get_data(package, path) or b"").decode()
