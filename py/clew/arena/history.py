"""Every game that has been played for a contest, while its field and its rounds change."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from clew.arena.contest import Contest, Entrant
from clew.arena.played import Result
from clew.arena.results import Results
from clew.errors import InputError, printable, quoted
from clew.guest import ROLES, Role

FIXED = "seed", "move_timeout", "start_timeout", "game_timeout"
"""The settings that old games depend on."""
MOST_KEPT = 1_000_000

MazeKey = tuple[str, int, int]
"""An architect, a size and a round."""
Fields = dict[Role, list[Entrant]]
"""Entrants, by role."""
Fingerprints = dict[Role, dict[str, dict[str, str]]]
"""By role and entrant's name, the hash of its function or of each of its files."""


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
    fingerprints: Fingerprints = field(default_factory=lambda: {role: {} for role in ROLES})

    @property
    def results(self) -> Results:
        return Results(self.contest, [it for it in self.games if it.number <= self.contest.length])

    @property
    def set_aside(self) -> int:
        return sum(it.number > self.contest.length for it in self.games)

    def entrants(self, role: Role) -> list[Entrant]:
        return fields_of(self.contest)[role] + self.withdrawn[role]

    def changes(self, now: "History", role: Role) -> dict[str, str]:
        """Return a sentence for each entrant whose command or code has changed, by its name.

        A file with no hash on one side is not compared: it may not be built yet, or the results
        may be from a release that kept no hashes.
        """
        before, found = {it.name: it for it in self.entrants(role)}, {}
        for entrant in now.entrants(role):
            name, old = entrant.name, before.get(entrant.name, entrant)
            hashes = self.fingerprints[role].get(name, {})
            for file, digest in now.fingerprints[role].get(name, {}).items():
                if hashes.get(file, digest) != digest:
                    version = f"another version of {printable(file)}"
                    found[name] = f"{quoted(name)} played its games with {version}."
            if (old.words, old.streaming) != (entrant.words, entrant.streaming):
                found[name] = f"{quoted(name)} played its games by another command."
        return found

    def mazes_for(self, now: "History", again: Collection[str]) -> dict[MazeKey, Result]:
        """Return a game in each old maze that the changed contest would ask for in the same way."""
        if any(getattr(self.contest, name) != getattr(now.contest, name) for name in FIXED):
            return {}
        changed = {*again, *self.changes(now, "architect")}
        return {
            (it.architect, it.size, it.round): it
            for it in self.games
            if it.architect not in changed
        }

    def grown(self, now: "History", again: Collection[str]) -> "History":
        """Return the history of the changed contest, less the games of those who play again."""
        contest, fields = now.contest, fields_of(now.contest)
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
        history, changes = History(contest, renumbered(games, contest)), []
        for role in ROLES:
            veterans = {getattr(game, role) for game in games}
            changes += [it for name, it in self.changes(now, role).items() if name in veterans]
            departed = veterans - {it.name for it in fields[role]}
            history.withdrawn[role] = [it for it in self.entrants(role) if it.name in departed]
            history.fingerprints[role] = {
                name: it for name, it in self.fingerprints[role].items() if name in veterans
            }
        if changes:
            advice = "To play them again, give its name with --again."
            raise InputError(" ".join([*dict.fromkeys(changes), advice]))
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


def renumbered(games: Iterable[Result], contest: Contest) -> list[Result]:
    schedule, spare = Schedule(contest), count(contest.length + 1)
    in_order = sorted(games, key=key_of)
    return sorted(it._replace(number=schedule.number_of(it) or next(spare)) for it in in_order)
