"""The content of a results file: a contest between maze bots, and the games played so far.

An organiser may add or remove entrants (the bots), sizes and rounds, and run the contest again with
the same file. Games that the contest no longer calls for are *set aside*: they stay in the file,
but are not in the tables.
"""

from dataclasses import dataclass, field

from clew.arena.contest import Contest, Entrant
from clew.arena.played import Result
from clew.arena.results import Results
from clew.guest import ROLES, Role

MOST_KEPT = 1_000_000
"""The most games in one file, including those that are set aside."""

Fingerprints = dict[Role, dict[str, dict[str, str]]]
"""By role and entrant's name, the hash of its function or of each of its files."""


class Schedule:
    """The number of each game that a contest calls for."""

    def __init__(self, contest: Contest) -> None:
        self._first = {(it.architect.name, it.size, it.round): it.first for it in contest.mazes()}
        """For each maze, the number of its first game. The others follow in the solvers' order."""
        self._solver_index = {solver.name: at for at, solver in enumerate(contest.solvers)}

    def number_of(self, game: Result) -> int | None:
        """Return a game's number in this contest, or None if the contest does not call for it."""
        first = self._first.get((game.architect, game.size, game.round))
        index = self._solver_index.get(game.solver)
        return None if first is None or index is None else first + index


@dataclass(frozen=True)
class History:
    """The content of a results file."""

    contest: Contest
    games: list[Result] = field(default_factory=list)
    """In order of their numbers. Games that are set aside are numbered after all the others."""
    withdrawn: dict[Role, list[Entrant]] = field(default_factory=lambda: {it: [] for it in ROLES})
    """Entrants that have left the contest, but still have games here."""
    fingerprints: Fingerprints = field(default_factory=lambda: {role: {} for role in ROLES})
    """The hashes of the code that played the games."""

    @property
    def results(self) -> Results:
        """The games that the contest calls for."""
        return Results(self.contest, [it for it in self.games if it.number <= self.contest.length])

    @property
    def set_aside(self) -> int:
        """The number of games that the contest does not call for."""
        return sum(it.number > self.contest.length for it in self.games)

    def entrants(self, role: Role) -> list[Entrant]:
        """Return the entrants in a role, including those that have withdrawn."""
        return [*self.contest.entrants(role), *self.withdrawn[role]]
