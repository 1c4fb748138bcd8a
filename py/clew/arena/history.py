"""All the games in a results file, and how they carry over when the contest changes.

In a contest, *architect* bots build mazes, and every *solver* bot plays one game in each maze. A
bot in either role is an *entrant*. The results file holds the contest's settings, and a line for
each game played.

An organiser may add or remove entrants, sizes and rounds, and run the contest again with the same
file. Games that still apply are kept. Those that the contest no longer calls for are "set aside":
they stay in the file, but are not in the tables.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import count

from clew.arena.contest import Contest, Entrant
from clew.arena.played import Result
from clew.arena.results import Results
from clew.errors import InputError, printable, quoted
from clew.guest import ROLES, Role

FIXED_SETTINGS = "seed", "move_timeout", "start_timeout", "game_timeout"
"""The settings that cannot change once games have been played."""
MOST_KEPT = 1_000_000

MazeKey = tuple[str, int, int]
"""An architect, a size and a round."""
Fingerprints = dict[Role, dict[str, dict[str, str]]]
"""By role and entrant's name, the hash of its function or of each of its files."""


class Schedule:
    """The number of each game that a contest calls for."""

    def __init__(self, contest: Contest) -> None:
        self._first = {(it.architect.name, it.size, it.round): it.first for it in contest.mazes()}
        self._turn = {it.name: turn for turn, it in enumerate(contest.solvers)}

    def number_of(self, game: Result) -> int | None:
        """Return a game's number in this contest, or None if the contest does not call for it."""
        first = self._first.get((game.architect, game.size, game.round))
        turn = self._turn.get(game.solver)
        return None if first is None or turn is None else first + turn


@dataclass(frozen=True)
class History:
    """The content of a results file."""

    contest: Contest
    games: list[Result] = field(default_factory=list)
    """In order of their numbers. Games that are set aside are numbered after all the others."""
    withdrawn: dict[Role, list[Entrant]] = field(default_factory=lambda: {it: [] for it in ROLES})
    """Entrants that have left the contest, but still have games here."""
    fingerprints: Fingerprints = field(default_factory=lambda: {role: {} for role in ROLES})

    @property
    def results(self) -> Results:
        """The games that the contest calls for."""
        return Results(self.contest, [it for it in self.games if it.number <= self.contest.length])

    @property
    def set_aside(self) -> int:
        """The number of games that it does not call for."""
        return sum(it.number > self.contest.length for it in self.games)

    def entrants(self, role: Role) -> list[Entrant]:
        """Return the entrants in a role, including those that have withdrawn."""
        return [*self.contest.entrants(role), *self.withdrawn[role]]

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
        """Return one old game for each maze that can be reused, since its architect and settings
        are the same.
        """
        if any(
            getattr(self.contest, name) != getattr(now.contest, name) for name in FIXED_SETTINGS
        ):
            return {}
        changed = {*again, *self.changes(now, "architect")}
        return {
            (it.architect, it.size, it.round): it
            for it in self.games
            if it.architect not in changed
        }

    def updated(self, now: "History", again: Collection[str]) -> "History":
        """Return this history adapted to a changed contest, without the games of those named in
        `again`.

        Raises InputError if any game that is kept would now be played differently.
        """
        # `now` has the new contest and its bots' hashes, and no games. First drop the games of
        # everyone who is to play again.
        contest = now.contest
        entered = {role: {it.name for it in contest.entrants(role)} for role in ROLES}
        replayed = {role: names & set(again) for role, names in entered.items()}
        everyone = entered["architect"] | entered["solver"]
        if (name := next((it for it in again if it not in everyone), None)) is not None:
            hint = " Give its name, with no .py." if name.removesuffix(".py") in everyone else ""
            raise InputError(f"{quoted(name)} cannot play again, since it is not entered.{hint}")
        games = [
            it
            for it in self.games
            if it.architect not in replayed["architect"] and it.solver not in replayed["solver"]
        ]
        if games:
            check_settings(self.contest, contest)
        # For each role, look only at the bots that still have games. Note any whose code has
        # changed, list as withdrawn any that is no longer entered, and carry over their hashes.
        history, changes = History(contest, renumbered(games, contest)), []
        for role in ROLES:
            have_games = {getattr(game, role) for game in games}
            changes += [it for name, it in self.changes(now, role).items() if name in have_games]
            departed = have_games - entered[role]
            history.withdrawn[role] = [it for it in self.entrants(role) if it.name in departed]
            history.fingerprints[role] = {
                name: it for name, it in self.fingerprints[role].items() if name in have_games
            }
        if changes:
            advice = "To play them again, give its name with --again."
            raise InputError(" ".join([*dict.fromkeys(changes), advice]))
        if contest.length + history.set_aside > MOST_KEPT:
            raise InputError(f"A results file can hold {MOST_KEPT:,} games. Name another file.")
        return history


def check_settings(before: Contest, now: Contest) -> None:
    """Raise InputError if one of the `FIXED_SETTINGS` has changed."""
    for name in FIXED_SETTINGS:
        if (old := getattr(before, name)) != getattr(now, name):
            option = f"--{name.replace('_', '-')}"
            setting = f"no {option}" if old is None else f"{option} {str(old).removesuffix('.0')}"
            advice = "Keep that, or name another file."
            raise InputError(f"Its games were played with {setting}. {advice}")


def renumbered(games: Iterable[Result], contest: Contest) -> list[Result]:
    """Give games their numbers in this contest, and those that are set aside the numbers after that."""
    schedule, spare = Schedule(contest), count(contest.length + 1)
    in_order = sorted(games, key=lambda it: (it.architect, it.solver, it.size, it.round))
    return sorted(it._replace(number=schedule.number_of(it) or next(spare)) for it in in_order)
