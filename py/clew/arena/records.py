"""The results file: a line of JSON for the contest, and then one for each game as it ends."""

import json
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from inspect import signature
from io import BytesIO
from typing import Any, BinaryIO, get_args

from clew.arena.contest import LARGEST, ROUNDS, SMALLEST, Contest, Entrant, checked, game_seed
from clew.arena.history import MOST_KEPT, History, Schedule
from clew.arena.played import Result, Status
from clew.arena.results import Results
from clew.errors import InputError, quoted
from clew.guest import ROLES, Role
from clew.maze.bots import ARCHITECT, SOLVER
from clew.texts import decoded

FORMAT, VERSION = "clew-results", 2
OPENING = f'"format": "{FORMAT}"'
"""By this a first line is known as ours, though it is no longer JSON."""
LARGEST_FILE = 100_000_000
"""For a page, which holds all of it. The command reads line by line, and limits only those."""
LONGEST_LINE, MOST_LINES = 4_000_000, 3 * MOST_KEPT
SETTINGS = ("sizes", "rounds", "seed", "move_timeout", "start_timeout", "game_timeout")
ABOUT = ("title", "url")
"""No game depends on these, and a file has them only if they are set."""
UNREADABLE = (ValueError, TypeError, KeyError, RecursionError)


def header(history: History) -> dict[str, Any]:
    """All that decides the games. Folders are left out: they are no business of those who read it."""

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
    if size > LARGEST_FILE:
        raise InputError(
            "A page can open a results file of up to 100 MB, and this is larger. "
            "To watch its games, publish it with: clew site DIR --results FILE"
        )


def read(data: bytes) -> Results:
    check_size(len(data))
    return read_history(BytesIO(data)).results


def read_history(file: BinaryIO) -> History:
    """The games that are whole. A kill may have cut the last line short."""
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
    """Those that are not blank."""
    for at, data in enumerate(iter(lambda: file.readline(LONGEST_LINE + 2), b""), start=1):
        if len(data) > LONGEST_LINE + 1:
            raise InputError(f"Line {at:,} is longer than the 4 MB that a results file allows.")
        if at > MOST_LINES:
            raise InputError(f"A results file can hold {MOST_KEPT:,} games, and this is longer.")
        if data.removeprefix(BOM_UTF8).strip():
            yield at, data


class GameCheck:
    """Raises a ValueError for a game that cannot be one of a contest's, or has another's number."""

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
            number=game.number == number if number else game.number > contest.length,
        )


def cause_of(fault: Exception) -> str:
    if isinstance(fault, InputError):
        return str(fault)
    if isinstance(fault, json.JSONDecodeError):
        return f"it stops being JSON at character {fault.colno:,}."
    if isinstance(fault, KeyError):
        return f"it lacks {quoted(str(fault.args[0]))}."
    return "it is not laid out as Clew writes it."


def read_header(text: str) -> History:
    given = None
    with suppress(*UNREADABLE):
        given = json.loads(text)
    if (
        not (isinstance(given, dict) and given.get("format") == FORMAT)
        and OPENING not in text[:100]
    ):
        raise InputError("This is not a results file, as `clew arena -o FILE` writes them.")
    try:
        given = json.loads(text)
        require(given, version=type(given["version"]) is int and given["version"] >= 1)
        if given["version"] <= VERSION:
            nobody: dict[str, object] = {"withdrawn": {"architects": [], "solvers": []}}
            return empty_history(given | nobody if given["version"] == 1 else given)
    except UNREADABLE as fault:
        first = "The first line of this results file, which sets out the contest"
        raise InputError(f"{first}, is damaged: {cause_of(fault)}") from None
    raise InputError("This results file was made by a later release of Clew.")


def empty_history(given: Any) -> History:
    architects, solvers = (read_entrants(given, role) for role in ROLES)
    settings = {it: given[it] for it in SETTINGS} | {it: given.get(it, "") for it in ABOUT}
    contest = Contest(architects, solvers, **settings)
    withdrawn = {
        role: [checked(built_ins, it) for it in read_entrants(given["withdrawn"], role)]
        for role, built_ins in zip(ROLES, (ARCHITECT, SOLVER), strict=True)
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
    game = Result(**with_keys(given, Result))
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
    """Exactly an integer, since `true` would pass for one."""
    return type(value) is int and 0 <= value < 2**31


def is_note(value: object) -> bool:
    match value:
        case [move, str()]:
            return is_count(move)
    return False


@cache
def keys_of(kind: type) -> dict[str, bool]:
    """Each with whether it is needed."""
    return {name: it.default is it.empty for name, it in signature(kind).parameters.items()}


def with_keys(given: Any, kind: type) -> Any:
    keys = keys_of(kind)
    if not isinstance(given, dict):
        raise TypeError
    for key in sorted(given.keys() - keys):
        raise InputError(f"{quoted(key)} is not one of its keys, which are {', '.join(keys)}.")
    for key in (key for key, is_needed in keys.items() if is_needed and key not in given):
        raise KeyError(key)
    return given


def require(given: Mapping[str, object], **is_right: bool) -> None:
    for key in (key for key, so in is_right.items() if not so):
        written = json.dumps(given.get(key), ensure_ascii=False)
        raise InputError(f"its “{key}” cannot be {quoted(written)}.")
