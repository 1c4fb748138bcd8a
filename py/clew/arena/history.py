"""Every game that has been played for a contest, while its field and its rounds change."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from clew.arena.contest import Contest, Entrant
from clew.arena.played import Result
from clew.arena.results import Results
from clew.errors import InputError, quoted
from clew.guest import ROLES, Role

FIXED = "seed", "move_timeout", "start_timeout", "game_timeout"
"""The settings that old games depend on."""
MOST_KEPT = 1_000_000

MazeKey = tuple[str, int, int]
"""An architect, a size and a round."""
Fields = dict[Role, list[Entrant]]
"""Entrants, by role."""


class GameKey(NamedTuple):
    """What names a game for good. Its number changes as the contest grows."""

    architect: str
    solver: str
    size: int
    round: int


def key_of(game: Result) -> GameKey:
    return GameKey(game.architect, game.solver, game.size, game.round)


def fields_of(contest: Contest) -> Fields:
    return {"architect": list(contest.architects), "solver": list(contest.solvers)}


class Schedule:
    """The number of each game that a contest calls for."""

    def __init__(self, contest: Contest) -> None:
        self._first = {
            (it.architect.name, it.size, it.round): it.first for it in contest.fixtures()
        }
        self._turn = {it.name: turn for turn, it in enumerate(contest.solvers)}

    def number_of(self, game: Result) -> int | None:
        first = self._first.get((game.architect, game.size, game.round))
        turn = self._turn.get(game.solver)
        return None if first is None or turn is None else first + turn


@dataclass(frozen=True)
class History:
    contest: Contest
    games: list[Result] = field(default_factory=list)
    """In order. Those that the contest no longer calls for are set aside, and numbered last."""
    withdrawn: Fields = field(default_factory=lambda: {role: [] for role in ROLES})

    @property
    def results(self) -> Results:
        return Results(self.contest, [it for it in self.games if it.number <= self.contest.length])

    @property
    def set_aside(self) -> int:
        return sum(it.number > self.contest.length for it in self.games)

    def entrants(self, role: Role) -> list[Entrant]:
        return fields_of(self.contest)[role] + self.withdrawn[role]

    def mazes_for(self, contest: Contest, again: Collection[str]) -> dict[MazeKey, Result]:
        """A game in each old maze that a changed contest would ask for in just the same way."""
        if any(getattr(self.contest, name) != getattr(contest, name) for name in FIXED):
            return {}
        before = {it.name: it for it in self.entrants("architect") if it.name not in again}
        unchanged = {
            it.name
            for it in contest.architects
            if it.name in before and is_same_program(before[it.name], it)
        }
        return {
            (it.architect, it.size, it.round): it for it in self.games if it.architect in unchanged
        }

    def grown(self, contest: Contest, again: Collection[str]) -> "History":
        """The history of a changed contest, without the games of those who are to play again."""
        fields = fields_of(contest)
        replayed = {role: {it.name for it in fields[role]} & set(again) for role in ROLES}
        for name in again:
            if not any(name in names for names in replayed.values()):
                entered = [it.name for role in ROLES for it in fields[role]]
                hint = " Give its name, with no .py." if name.removesuffix(".py") in entered else ""
                raise InputError(
                    f"{quoted(name)} cannot play again, since it is not entered.{hint}"
                )
        games = [
            it
            for it in self.games
            if it.architect not in replayed["architect"] and it.solver not in replayed["solver"]
        ]
        if games:
            check_settings(self.contest, contest)
        withdrawn = {}
        for role in ROLES:
            names = {getattr(game, role) for game in games}
            veterans = {it.name: it for it in self.entrants(role) if it.name in names}
            for entrant in fields[role]:
                check_unchanged(veterans.pop(entrant.name, entrant), entrant)
            withdrawn[role] = list(veterans.values())
        history = History(contest, renumbered(games, contest), withdrawn)
        if contest.length + history.set_aside > MOST_KEPT:
            raise InputError(f"A results file can hold {MOST_KEPT:,} games. Name another file.")
        return history


def check_settings(before: Contest, now: Contest) -> None:
    for name in FIXED:
        if (old := getattr(before, name)) != getattr(now, name):
            option = f"--{name.replace('_', '-')}"
            setting = f"no {option}" if old is None else f"{option} {str(old).removesuffix('.0')}"
            raise InputError(
                f"Its games were played with {setting}. Keep that, or name another file."
            )


def is_same_program(before: Entrant, now: Entrant) -> bool:
    return (before.words, before.streaming) == (now.words, now.streaming)


def check_unchanged(before: Entrant, now: Entrant) -> None:
    if not is_same_program(before, now):
        raise InputError(
            f"{quoted(now.name)} played its games by another command. "
            "To play them again, give its name with --again."
        )


def renumbered(games: Iterable[Result], contest: Contest) -> list[Result]:
    schedule, spare = Schedule(contest), count(contest.length + 1)
    in_order = sorted(games, key=key_of)
    return sorted(it._replace(number=schedule.number_of(it) or next(spare)) for it in in_order)
