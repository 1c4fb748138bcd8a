"""All the games of a contest, and the leaderboards that follow."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from clew.arena.contest import Contest
from clew.arena.leaderboard import Line, Standing, leaderboard
from clew.arena.played import Result
from clew.arguments import checked
from clew.display import Displayed
from clew.guest import Role


@dataclass(frozen=True)
class Results(Displayed):
    contest: Contest
    games: Sequence[Result]
    """In the order of their numbers."""

    @cached_property
    def architects(self) -> list[Standing]:
        """Best first."""
        return [it.standing for it in self.leaderboard("architect")]

    @cached_property
    def solvers(self) -> list[Standing]:
        """Best first."""
        return [it.standing for it in self.leaderboard("solver")]

    @cached_property
    def pairings(self) -> dict[tuple[str, str], float]:
        """The architect's mean score against the solver, where they have played."""
        scores = defaultdict(list)
        for game in self.games:
            if (score := game.score("architect")) is not None:
                scores[game.architect, game.solver].append(score)
        return {pair: fmean(its) for pair, its in scores.items()}

    @checked
    def places(self, role: Role) -> dict[str, int | None]:
        """By name. Equal scores share a place, and a bot with no scored game has none."""
        return {it.entrant.name: it.place for it in self.leaderboard(role)}

    @checked
    def leaderboard(self, role: Role) -> list[Line]:
        return self._leaderboards[role]

    @cached_property
    def _leaderboards(self) -> dict[Role, list[Line]]:
        return {
            "architect": leaderboard("architect", self.contest.architects, self.games),
            "solver": leaderboard("solver", self.contest.solvers, self.games),
        }
