"""The languages that the judge knows by a file's extension."""

import sys
from pathlib import Path
from typing import NamedTuple

LAUNCHERS = Path(__file__).with_name("launchers")


class Language(NamedTuple):
    title: str
    interpreter: str
    launcher: tuple[str, ...]
    """Its arguments for calling a function. A `Launch` as JSON and the entry's path follow them."""


LANGUAGES = {
    ".py": Language("Python", sys.executable, ("-P", "-m", "clew.guest.golf")),
    ".js": Language("JavaScript", "node", (str(LAUNCHERS / "javascript.cjs"),)),
    ".rb": Language("Ruby", "ruby", (str(LAUNCHERS / "ruby.rb"),)),
}


def extension_of(name: str) -> str:
    """Any other file is taken for Python."""
    extension = Path(name).suffix.lower()
    return extension if extension in LANGUAGES else ".py"
