"""The results file: a line of JSON for the contest, and then one for each game as it ends."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, get_args

from clew.arena.contest import Contest, Entrant, Fixture
from clew.arena.results import Result, Results, Status
from clew.errors import InputError
from clew.texts import decoded

FORMAT, VERSION = "clew-results", 1
LARGEST_FILE = 100_000_000
SETTINGS = ("sizes", "rounds", "seed", "move_timeout", "start_timeout", "game_timeout")
UNREADABLE = (ValueError, TypeError, KeyError, RecursionError)


def header(contest: Contest) -> dict[str, Any]:
    """All that decides the games. Folders are left out: they are no business of those who read it."""

    def listed(entrants: Iterable[Entrant]) -> list[dict[str, object]]:
        return [
            {key: value for key, value in vars(it).items() if key != "folder"} for it in entrants
        ]

    fields = {"architects": listed(contest.architects), "solvers": listed(contest.solvers)}
    return {"format": FORMAT, "version": VERSION, **fields} | {
        it: getattr(contest, it) for it in SETTINGS
    }


def line(record: Contest | Result) -> bytes:
    return (
        json.dumps(header(record) if isinstance(record, Contest) else record._asdict()).encode()
        + b"\n"
    )


def write(results: Results) -> bytes:
    return line(results.contest) + b"".join(map(line, results.games))


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise InputError("A results file may take up to 100 MB, and this is larger.")


def read(data: bytes) -> Results:
    """The games that are whole. A kill may have cut the last line short."""
    check_size(len(data))
    lines = [
        (at, text) for at, text in enumerate(decoded(data).split("\n"), start=1) if text.strip()
    ]
    contest = read_contest(lines[0][1] if lines else "")
    fixtures = list(contest.fixtures())
    games = {}
    for at, text in lines[1:]:
        try:
            game = read_result(json.loads(text))
            if not is_scheduled(game, fixtures, contest.solvers):
                raise ValueError
            games[game.number] = game
        except UNREADABLE:
            if at < lines[-1][0] or data.endswith(b"\n"):
                raise InputError(
                    f"Line {at:,}: expected a game of this contest, found damage."
                ) from None
    return Results(contest, [games[number] for number in sorted(games)])


def is_scheduled(game: Result, fixtures: Sequence[Fixture], solvers: Sequence[Entrant]) -> bool:
    """Whether this is the game that the contest has under its number."""
    at, turn = divmod(game.number - 1, len(solvers))
    if not 0 <= at < len(fixtures):
        return False
    architect, size, round, seed, _ = fixtures[at]
    scheduled = architect.name, solvers[turn].name, size, round, seed
    return (game.architect, game.solver, game.size, game.round, game.seed) == scheduled


def read_contest(text: str) -> Contest:
    refusal = "This is not a results file, as `clew arena -o FILE` writes them."
    with suppress(*UNREADABLE):
        given = json.loads(text)
        if given["format"] == FORMAT:
            refusal = "The first line of this results file, which sets out the contest, is damaged."
            if given["version"] == VERSION:
                fields = (
                    [read_entrant(it) for it in given[role]] for role in ("architects", "solvers")
                )
                return Contest(next(fields), next(fields), **{it: given[it] for it in SETTINGS})
            if given["version"] > VERSION:
                refusal = "This results file was made by a later release of Clew."
    raise InputError(refusal)


def read_entrant(given: Any) -> Entrant:
    entrant = Entrant(**given)
    require(str, entrant.name, entrant.author, *entrant.command)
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
