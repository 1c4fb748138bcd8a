"""The results file: a line of JSON for the contest, and then one for each game as it ends."""

import json
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any, BinaryIO, get_args

from clew.arena.contest import LARGEST, ROUNDS, SMALLEST, Contest, Entrant, checked, game_seed
from clew.arena.history import MOST_KEPT, History, Schedule
from clew.arena.played import Result, Status
from clew.arena.results import Results
from clew.errors import InputError
from clew.guest import ROLES
from clew.maze.bots import ARCHITECT, SOLVER
from clew.texts import decoded

FORMAT, VERSION = "clew-results", 2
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
            {key: value for key, value in vars(it).items() if key != "folder"} for it in entrants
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
        except UNREADABLE:
            if data.endswith(b"\n"):
                damage = f"Line {at:,}: expected a game of this contest, found damage."
                raise InputError(damage) from None
    return History(empty.contest, [games[number] for number in sorted(games)], empty.withdrawn)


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
        number = self._schedule.number_of(game)
        if not (
            (game.number == number if number else game.number > self._contest.length)
            and SMALLEST <= game.size <= LARGEST
            and ROUNDS.low <= game.round <= ROUNDS.high
            and all(getattr(game, role) in self._names[role] for role in ROLES)
            and game.seed == game_seed(self._contest.seed, game.architect, game.size, game.round)
        ):
            raise ValueError


def read_header(text: str) -> History:
    refusal = "This is not a results file, as `clew arena -o FILE` writes them."
    with suppress(*UNREADABLE):
        given = json.loads(text)
        if given["format"] == FORMAT:
            refusal = "The first line of this results file, which sets out the contest, is damaged."
            if given["version"] == 1:
                return empty_history(given | {"withdrawn": {"architects": [], "solvers": []}})
            if given["version"] == VERSION:
                return empty_history(given)
            if given["version"] > VERSION:
                refusal = "This results file was made by a later release of Clew."
    raise InputError(refusal)


def empty_history(given: Any) -> History:
    architects, solvers = ([read_entrant(it) for it in given[f"{role}s"]] for role in ROLES)
    settings = {it: given[it] for it in SETTINGS} | {it: given.get(it, "") for it in ABOUT}
    contest = Contest(architects, solvers, **settings)
    withdrawn = {
        role: [checked(built_ins, read_entrant(it)) for it in given["withdrawn"][f"{role}s"]]
        for role, built_ins in zip(ROLES, (ARCHITECT, SOLVER), strict=True)
    }
    return History(contest, [], withdrawn)


def read_entrant(given: Any) -> Entrant:
    entrant = Entrant(**given)
    require(str, entrant.name, entrant.author, entrant.url, entrant.language)
    require(str, *entrant.command, *entrant.build)
    require(bool, entrant.streaming)
    return entrant


def read_result(given: Any) -> Result:
    game = Result(**given)
    log = tuple((move, text) for move, text in game.log)
    counts = game.number, game.size, game.round, game.seed, game.steps, *(move for move, _ in log)
    require(int, *counts)
    require(str, game.architect, game.solver, game.cause, game.replay, *(text for _, text in log))
    forfeit, score = game.status == "invalid-maze", game.architect_score
    if not (
        game.status in get_args(Status)
        and all(0 <= count < 2**31 for count in counts)
        and type(score) in (int, float)
        and (score == 0 if forfeit else 1e-9 <= score < 1e9)
        and bool(game.replay) != forfeit
    ):
        raise ValueError
    return game._replace(log=log)


def require(kind: type, *values: object) -> None:
    """Exactly this type, since `true` would pass for an integer."""
    if any(type(value) is not kind for value in values):
        raise TypeError
