"""Checks one game from a results file. Its line has the fields of a `Result`:

    {"number": 1, "architect": "loops", "solver": "flood", "size": 15, "round": 1,
     "seed": 380962917, "steps": 96, "status": "solved", "architect_score": 0.52,
     "cause": "", "log": [[1, "printed at move 1"]], "replay": "1.eJxd…"}

`read_game` checks each field by itself, and `GameCheck` compares the game with the contest.
"""

import json
from typing import get_args

from clew.arena import contest, played, settings
from clew.arena.history import History, Schedule
from clew.arena.records.checks import check_keys, require
from clew.guest import ROLES


def read_game(line: str) -> played.Result:
    """Make a Result from a line of JSON, checking the type and range of each field."""
    check_keys(parsed := json.loads(line), played.Result._fields)
    given = played.Result._field_defaults | parsed
    for key in ("number", "size", "round", "seed", "steps"):
        require(given, key, is_count(given[key]))
    for key in ("architect", "solver", "cause", "replay"):
        require(given, key, type(given[key]) is str)
    require(given, "status", given["status"] in get_args(played.Status))
    # An architect that gave no valid maze scores 0, and there is nothing to replay.
    has_maze = given["status"] != "invalid-maze"
    score = given["architect_score"]
    require(given, "architect_score", type(score) in (int, float))
    require(given, "architect_score", 1e-9 <= score < 1e9 if has_maze else score == 0)
    require(given, "replay", bool(given["replay"]) == has_maze)
    log = given["log"]
    require(given, "log", isinstance(log, list | tuple) and all(map(is_log_item, log)))
    return played.Result(**given | {"log": tuple(map(tuple, log))})


def is_count(value: object) -> bool:
    """Return whether a value is a non-negative 32-bit integer. `True` is not one."""
    return type(value) is int and 0 <= value < 2**31


def is_log_item(value: object) -> bool:
    match value:
        case [move, str()]:
            return is_count(move)
    return False


class GameCheck:
    """Checks that a game belongs to a contest and has the right number, or raises InputError."""

    def __init__(self, history: History) -> None:
        self._contest = history.contest
        self._schedule = Schedule(history.contest)
        self._names = {role: {bot.name for bot in history.entrants(role)} for role in ROLES}

    def __call__(self, game: played.Result) -> None:
        given = game._asdict()
        for role in ROLES:
            require(given, role, given[role] in self._names[role])
        require(given, "size", settings.SMALLEST <= game.size <= settings.LARGEST)
        require(given, "round", settings.ROUNDS.low <= game.round <= settings.ROUNDS.high)
        seed = contest.game_seed(self._contest.seed, game.architect, game.size, game.round)
        require(given, "seed", game.seed == seed)
        if number := self._schedule.number_of(game):
            require(given, "number", game.number == number)
        else:  # A game that the contest no longer calls for is numbered after all the others.
            require(given, "number", game.number > self._contest.length)
