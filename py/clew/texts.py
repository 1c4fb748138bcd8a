"""Bytes that should be text."""

from clew.errors import InputError


def decoded(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"Line {line}: expected UTF-8 text, found the byte {error.object[error.start]:#04x}. "
            "Save the file as UTF-8."
        ) from None
