"""The languages that `clew golf` can run, chosen by the extension of the entry's file.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can. A program is run by the language's interpreter. A function is run through a *launcher*: a small
program in the same language, which loads the entry and calls its function.
"""

import sys
from pathlib import Path
from typing import NamedTuple

LAUNCHERS = Path(__file__).with_name("launchers")


class Language(NamedTuple):
    title: str
    interpreter: str
    launcher: tuple[str, ...]
    """The interpreter's arguments for calling an entry's function. A `Launch` as JSON and the
    entry's path follow them.
    """


LANGUAGES = {
    ".py": Language("Python", sys.executable, ("-P", "-m", "clew.guest.golf")),
    ".js": Language("JavaScript", "node", (str(LAUNCHERS / "javascript.cjs"),)),
    ".rb": Language("Ruby", "ruby", (str(LAUNCHERS / "ruby.rb"),)),
}


def extension_of(name: str) -> str:
    """Return the key in `LANGUAGES` for a file. An unknown extension counts as Python."""
    extension = Path(name).suffix.lower()
    return extension if extension in LANGUAGES else ".py"
