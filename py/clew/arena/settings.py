"""The settings of a contest between maze bots, and the checks on its names and addresses.

Each setting is declared as a parameter (see `clew.parameters`), so that the library, the page's
form and the command's options all accept the same values and give the same errors. A `Whole` is an
integer. A `Typed(name, label, default, help, range, parse)` is text with a parser of its own.

An error reads "LABEL must be RANGE: CAUSE.", so `parse` raises only the cause. For example:

    Sizes must be numbers from 15 to 50, with commas: “99” is not one.
    The move time-out must be seconds, from 0.01 to 86400: “soon” is not.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from clew.arguments import read
from clew.errors import InputError, quoted
from clew.maze import rules
from clew.parameters import Typed, Whole

SMALLEST, LARGEST = 15, 50
"""The range of maze sizes that the Code Golf challenge behind this game allows."""
LONGEST_NAME, LONGEST_URL = 100, 2_000


def parse_sizes(text: str) -> tuple[int, ...]:
    """Parse maze sizes that are separated by commas or spaces, dropping repeats."""
    words = re.findall(r"[^,\s]+", text) or [""]  # An empty text is refused like a bad size.
    for word in words:
        if not (word.isdecimal() and SMALLEST <= int(word) <= LARGEST):
            raise ValueError(f"{quoted(word)} is not one")
    return tuple(dict.fromkeys(map(int, words)))


def parse_seconds(text: str) -> float:
    """Parse a time-out, which may be as long as a day."""
    if not re.fullmatch(r"\d*\.?\d+", text) or not 0.01 <= float(text) <= 86_400:
        raise ValueError(f"{quoted(text)} is not")
    return float(text)


def timeout(name: str, default: str, help: str) -> Typed[float]:
    """Declare a time-out as a parameter. With an empty default, it may be left unset."""
    label, allowed = f"The {name} time-out", "seconds, from 0.01 to 86400"
    return Typed(f"{name}-timeout", label, default, help, range=allowed, parse=parse_seconds)


SIZE_RANGE = f"numbers from {SMALLEST} to {LARGEST}, with commas"
SIZES = Typed("sizes", "Sizes", "15,30,50", "The mazes' sizes", range=SIZE_RANGE, parse=parse_sizes)
ROUNDS_HELP = "Mazes of each size from each architect"
ROUNDS = Whole("rounds", "Rounds", low=1, high=10_000, default=10, help=ROUNDS_HELP)
SEED = replace(rules.SEED, help="The same seed gives the same games")
MOVE_TIMEOUT = timeout("move", default="3", help="For each answer")
START_TIMEOUT = timeout("start", "", "For a maze or a first answer (by default, twice a move's)")
GAME_TIMEOUT = timeout("game", "", "For a game (by default 60, or 900 if restarted for each move)")


def read_sizes(argument: object) -> tuple[int, ...]:
    """Read sizes in any form that the library takes, such as 15, [15, 30] or "15,30"."""
    texts = read("sizes", argument, Sequence[str]) or [""]  # An empty list is refused too.
    return tuple(dict.fromkeys(size for text in texts for size in SIZES.read(text)))


def read_optional(setting: Typed[float], seconds: float | None) -> float | None:
    """Read a time-out that may be left unset."""
    return None if seconds is None else setting.read(str(seconds))


def check_name(name: str) -> None:
    if not name.strip() or len(name) > LONGEST_NAME:
        raise InputError(f"A name must have 1 to {LONGEST_NAME} characters: {quoted(name)}.")


def check_text(what: str, text: object, longest: int = LONGEST_NAME) -> None:
    if not isinstance(text, str):
        raise InputError(f"{what} must be text.")
    if len(text) > longest:
        raise InputError(f"{what} may have {longest:,} characters, and has {len(text):,}.")


def check_url(what: str, url: str) -> None:
    check_text(what, url, LONGEST_URL)
    if url and not (url.isprintable() and re.fullmatch(r"(?i)https?://\S+", url)):
        raise InputError(f"{what} must begin with https:// or http://, and have no spaces.")
