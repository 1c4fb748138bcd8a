"""Reads and writes the results file of a contest between maze bots.

The file is in JSON Lines. Its first line, the header, describes the contest (see `header.py`). Each
later line is one game (see `games.py`). A `History` is the whole file in memory.

A file may come from anyone, so every field is checked as it is read. `formats.md` in the manual
specifies the format.
"""

import json
from codecs import BOM_UTF8
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from typing import BinaryIO

from clew.arena import played, results
from clew.arena.history import MOST_KEPT, History
from clew.arena.records.checks import UNREADABLE, cause_of
from clew.arena.records.games import GameCheck, read_game
from clew.arena.records.header import header_of, read_header
from clew.errors import InputError
from clew.texts import decoded

LARGEST_FILE = 100_000_000
"""The limit in a page, which holds the whole file in memory. The command reads line by line."""
LONGEST_LINE = 4_000_000
MOST_LINES = 3 * MOST_KEPT
"""Enough for the most games that a file may hold, with blank lines between them."""


def lines(history: History) -> Iterator[bytes]:
    """Yield the lines of a results file."""
    yield header_line(history)
    yield from map(game_line, history.games)


def header_line(history: History) -> bytes:
    return json_line(header_of(history))


def game_line(game: played.Result) -> bytes:
    return json_line(game._asdict())


def json_line(content: object) -> bytes:
    """Encode one line. Only a header can be too long, since a game's moves and log are limited."""
    if len(text := json.dumps(content)) >= LONGEST_LINE:
        raise InputError("A results file has room for 4 MB of commands, and these take more.")
    return f"{text}\n".encode()


def check_size(size: int) -> None:
    """Refuse a file that is too large for a page."""
    if size > LARGEST_FILE:
        limit = "A page can open a results file of up to 100 MB, and this is larger."
        advice = "To watch its games, publish it with: clew site DIR --results FILE"
        raise InputError(f"{limit} {advice}")


def read(data: bytes) -> results.Results:
    """Read a whole results file in a page."""
    check_size(len(data))
    return read_history(BytesIO(data)).results


def read_history(file: BinaryIO) -> History:
    """Read a results file. Ignore an incomplete last line, which a killed run may have left."""
    numbered = numbered_lines(file)
    _, header = next(numbered, (1, b""))
    history = read_header(decoded(header))
    check_game = GameCheck(history)
    games = {}
    for line_number, line in numbered:
        try:
            check_game(game := read_game(decoded(line)))
            games[game.number] = game
        except UNREADABLE as error:
            if line.endswith(b"\n"):
                damage = f"Line {line_number:,} is not a game of this contest: {cause_of(error)}"
                raise InputError(damage) from None
    return replace(history, games=sorted(games.values()))


def numbered_lines(file: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """Yield each line that is not blank, with its number."""
    for at, data in enumerate(iter(lambda: file.readline(LONGEST_LINE + 2), b""), start=1):
        if len(data) > LONGEST_LINE + 1:
            raise InputError(f"Line {at:,} is longer than the 4 MB that a results file allows.")
        if at > MOST_LINES:
            raise InputError(f"A results file can hold {MOST_KEPT:,} games, and this is longer.")
        if data.removeprefix(BOM_UTF8).strip():
            yield at, data
