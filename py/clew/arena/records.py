"""Reads and writes the results file, which is in JSON Lines.

The file holds a contest between maze bots, or *entrants*: architects, which build mazes, and
solvers, which walk through them. A `History` is the file's content in memory.

Its first line, the header, describes the contest. Each later line is one game. A file may come from
anyone, so every field is checked as it is read. `formats.md` in the manual specifies the format.
"""

import json
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from inspect import signature
from io import BytesIO
from typing import Any, BinaryIO, get_args

from clew.arena.contest import (
    LARGEST,
    ROUNDS,
    SMALLEST,
    Contest,
    Entrant,
    checked_entrant,
    game_seed,
)
from clew.arena.history import MOST_KEPT, History, Schedule
from clew.arena.played import Result, Status
from clew.arena.results import Results
from clew.errors import InputError, quoted
from clew.guest import ROLES, Role
from clew.texts import decoded

FORMAT, VERSION = "clew-results", 2
OPENING = f'"format": "{FORMAT}"'
"""The start of a header, by which we recognise one that is no longer valid JSON."""
LARGEST_FILE = 100_000_000
"""The limit in a page, which holds the whole file in memory. The command reads line by line."""
LONGEST_LINE, MOST_LINES = 4_000_000, 3 * MOST_KEPT
SETTINGS = ("sizes", "rounds", "seed", "move_timeout", "start_timeout", "game_timeout")
ABOUT = ("title", "url")
"""Optional fields of the header. No game depends on them."""
UNREADABLE = (ValueError, TypeError, KeyError, RecursionError)
"""The exceptions that malformed JSON can cause while it is read and checked."""


def header(history: History) -> dict[str, Any]:
    """Return the header as data. Entrants' folders are left out, since they are private to the
    organiser.
    """

    def listed(entrants: Iterable[Entrant]) -> list[dict[str, object]]:
        return [
            {key: value for key, value in vars(it).items() if key != "folder"}
            | {"command": it.words}
            for it in entrants
        ]

    contest = history.contest
    return {
        "format": FORMAT,
        "version": VERSION,
        "architects": listed(contest.architects),
        "solvers": listed(contest.solvers),
        **{it: getattr(contest, it) for it in SETTINGS},
        **{it: getattr(contest, it) for it in ABOUT if getattr(contest, it)},
        "withdrawn": {f"{role}s": listed(history.withdrawn[role]) for role in ROLES},
        "fingerprints": history.fingerprints,
    }


def line(record: History | Contest | Result) -> bytes:
    """Return one line of a results file: a header or a game."""
    record = History(record) if isinstance(record, Contest) else record
    content = header(record) if isinstance(record, History) else record._asdict()
    if len(text := json.dumps(content)) >= LONGEST_LINE:
        raise InputError("A results file has room for 4 MB of commands, and these take more.")
    return f"{text}\n".encode()


def lines(history: History) -> Iterator[bytes]:
    yield line(history)
    yield from map(line, history.games)


def write(results: Results) -> bytes:
    return b"".join(lines(History(results.contest, list(results.games))))


def check_size(size: int) -> None:
    """Refuse a file that is too large for a page."""
    if size > LARGEST_FILE:
        raise InputError(
            "A page can open a results file of up to 100 MB, and this is larger. "
            "To watch its games, publish it with: clew site DIR --results FILE"
        )


def read(data: bytes) -> Results:
    """Read a whole results file in a page."""
    check_size(len(data))
    return read_history(BytesIO(data)).results


def read_history(file: BinaryIO) -> History:
    """Read a results file. Ignore an incomplete last line, which a killed run may have left."""
    numbered = numbered_lines(file)
    _, first = next(numbered, (1, b""))
    empty = read_header(decoded(first))
    check, games = GameCheck(empty), {}
    for at, data in numbered:
        try:
            check(game := read_result(json.loads(decoded(data))))
            games[game.number] = game
        except UNREADABLE as fault:
            if data.endswith(b"\n"):
                damage = f"Line {at:,} is not a game of this contest: {cause_of(fault)}"
                raise InputError(damage) from None
    return replace(empty, games=[games[number] for number in sorted(games)])


def numbered_lines(file: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """Yield each line that is not blank, with its number."""
    for at, data in enumerate(iter(lambda: file.readline(LONGEST_LINE + 2), b""), start=1):
        if len(data) > LONGEST_LINE + 1:
            raise InputError(f"Line {at:,} is longer than the 4 MB that a results file allows.")
        if at > MOST_LINES:
            raise InputError(f"A results file can hold {MOST_KEPT:,} games, and this is longer.")
        if data.removeprefix(BOM_UTF8).strip():
            yield at, data


class GameCheck:
    """Checks that a game belongs to a contest and has the right number, or raises InputError."""

    def __init__(self, history: History) -> None:
        self._contest, self._schedule = history.contest, Schedule(history.contest)
        self._names = {role: {it.name for it in history.entrants(role)} for role in ROLES}

    def __call__(self, game: Result) -> None:
        number, contest = self._schedule.number_of(game), self._contest
        require(
            game._asdict(),
            **{role: getattr(game, role) in self._names[role] for role in ROLES},
            size=SMALLEST <= game.size <= LARGEST,
            round=ROUNDS.low <= game.round <= ROUNDS.high,
            seed=game.seed == game_seed(contest.seed, game.architect, game.size, game.round),
            # A game that the contest no longer calls for is numbered after all those that it does.
            number=game.number == number if number else game.number > contest.length,
        )


def cause_of(fault: Exception) -> str:
    """Describe one of the `UNREADABLE` errors, as the end of a sentence."""
    if isinstance(fault, InputError):
        return str(fault)
    if isinstance(fault, json.JSONDecodeError):
        return f"it stops being JSON at character {fault.colno:,}."
    if isinstance(fault, KeyError):
        return f"it lacks {quoted(str(fault.args[0]))}."
    return "it is not laid out as Clew writes it."


def read_header(text: str) -> History:
    """Read a header of any version up to ours, and return a history with no games."""
    is_ours = OPENING in text[:100]
    with suppress(*UNREADABLE):
        is_ours = is_ours or json.loads(text)["format"] == FORMAT
    if not is_ours:
        raise InputError("This is not a results file, as `clew arena -o FILE` writes them.")
    try:
        given = json.loads(text)
        require(given, version=type(given["version"]) is int and given["version"] >= 1)
        if given["version"] <= VERSION:
            # Version 1 had no list of the entrants that have withdrawn.
            nobody: dict[str, object] = {"withdrawn": {"architects": [], "solvers": []}}
            return empty_history(given | nobody if given["version"] == 1 else given)
    except UNREADABLE as fault:
        first = "The first line of this results file, which sets out the contest"
        raise InputError(f"{first}, is damaged: {cause_of(fault)}") from None
    raise InputError("This results file was made by a later release of Clew.")


def empty_history(given: Any) -> History:
    """Make a history with no games from a parsed header."""
    architects, solvers = (read_entrants(given, role) for role in ROLES)
    settings = {it: given[it] for it in SETTINGS} | {it: given.get(it, "") for it in ABOUT}
    contest = Contest(architects, solvers, **settings)
    withdrawn = {
        role: [checked_entrant(role, it) for it in read_entrants(given["withdrawn"], role)]
        for role in ROLES
    }
    history = History(contest, [], withdrawn)
    for role in ROLES if "fingerprints" in given else ():
        by_name = dict(given["fingerprints"][role])
        history.fingerprints[role] = {name: dict(hashes) for name, hashes in by_name.items()}
    return history


def read_entrants(given: Any, role: Role) -> list[Entrant]:
    entrants = []
    for number, entry in enumerate(given[f"{role}s"], start=1):
        try:
            entrants.append(Entrant(**with_keys(entry, Entrant)))
        except UNREADABLE as fault:
            raise InputError(f"in {role} {number}, {cause_of(fault)}") from None
    return entrants


def read_result(given: Any) -> Result:
    """Make a Result from a parsed line, checking the type and range of each field."""
    game = Result(**with_keys(given, Result))
    # If the architect gave no valid maze, it scores 0 and there is no replay. Any other game has a
    # positive score and a replay. Each keyword of `require` is a field, and whether it is valid.
    forfeit, score = game.status == "invalid-maze", game.architect_score
    require(
        given,
        **{key: is_count(given[key]) for key in ("number", "size", "round", "seed", "steps")},
        **{key: type(getattr(game, key)) is str for key in ("architect", "solver", "cause")},
        status=game.status in get_args(Status),
        architect_score=type(score) in (int, float)
        and (score == 0 if forfeit else 1e-9 <= score < 1e9),
        replay=type(game.replay) is str and bool(game.replay) != forfeit,
        log=isinstance(game.log, list | tuple) and all(map(is_note, game.log)),
    )
    return game._replace(log=tuple((move, text) for move, text in game.log))


def is_count(value: object) -> bool:
    """Return whether a value is a non-negative 32-bit integer. `True` is not one."""
    return type(value) is int and 0 <= value < 2**31


def is_note(value: object) -> bool:
    """Return whether a value is a [move, text] pair of a log."""
    match value:
        case [move, str()]:
            return is_count(move)
    return False


@cache
def keys_of(kind: type) -> dict[str, bool]:
    """Map each parameter of a class to whether it is required."""
    return {name: it.default is it.empty for name, it in signature(kind).parameters.items()}


def with_keys(given: Any, kind: type) -> Any:
    """Return `given` if it is a dict whose keys suit the parameters of this class, or raise an error."""
    keys = keys_of(kind)
    if not isinstance(given, dict):
        raise TypeError
    for key in sorted(given.keys() - keys):
        raise InputError(f"{quoted(key)} is not one of its keys, which are {', '.join(keys)}.")
    for key in (key for key, is_needed in keys.items() if is_needed and key not in given):
        raise KeyError(key)
    return given


def require(given: Mapping[str, object], **is_right: bool) -> None:
    """Raise InputError for the first keyword that is false, quoting that key's value in `given`."""
    for key in (key for key, is_valid in is_right.items() if not is_valid):
        written = json.dumps(given.get(key), ensure_ascii=False)
        raise InputError(f"its “{key}” cannot be {quoted(written)}.")
