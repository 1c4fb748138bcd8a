"""Reading and writing the user's files."""

import os
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from clew.errors import InputError, printable


@contextmanager
def refusing_os_errors(action: str, path: str | Path) -> Iterator[None]:
    """Turn an OSError into an InputError that says "Cannot ACTION PATH", and why."""
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot {action} {printable(str(path))}: {error.strerror}.") from None


@contextmanager
def reading(path: str) -> Iterator[BinaryIO]:
    """Open a file for reading bytes. The path `-` means standard input."""
    with refusing_os_errors("read", path):
        if path == "-":
            yield sys.stdin.buffer
        else:
            with Path(path).open("rb") as file:
                yield file


def read_start(path: str, limit: int) -> bytes:
    """Read at most `limit` + 1 bytes, which is enough to tell whether a file is too large."""
    with reading(path) as file:
        return file.read(limit + 1)


def format_of(path: Path, formats: Collection[str]) -> str:
    """Return the format that a file's extension names, which must be one of `formats`."""
    if (suffix := path.suffix.lower().removeprefix(".")) not in formats:
        endings = " or ".join(f".{name}" for name in formats)
        raise InputError(f"The name {printable(path.name)} must end in {endings}.")
    return suffix


def write_whole(path: Path, content: bytes | Iterable[bytes]) -> None:
    """Write a file atomically: if anything fails, the old file is left as it was."""
    write_together([(path, content)])


def write_together(files: Iterable[tuple[Path, bytes | Iterable[bytes]]]) -> None:
    """Write several files, replacing none until all are complete.

    Each is first written to a temporary file beside it. Those are then renamed, in order.
    """
    drafts: list[tuple[Path, Path]] = []
    try:
        for path, content in files:
            with refusing_os_errors("write", path):
                target = Path(os.path.realpath(path))
                if target.exists() and not target.is_file():
                    raise OSError(0, "It is not an ordinary file")
                draft = target.with_name(f".clew-{os.getpid()}-{len(drafts)}.part")
                drafts.append((draft, target))
                with draft.open("wb") as file:
                    file.writelines([content] if isinstance(content, bytes) else content)
                if target.exists():
                    draft.chmod(target.stat().st_mode)
        for draft, target in drafts:
            with refusing_os_errors("write", target):
                draft.replace(target)
    finally:
        for draft, _ in drafts:
            with suppress(OSError):
                draft.unlink()
