"""The results of a contest: its games, and the leaderboards that follow from them.

In a contest, *architect* bots build mazes, and every *solver* bot plays one game in each maze. A
*pairing* is one architect against one solver.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from clew import arguments, display
from clew.arena.contest import Contest
from clew.arena.leaderboard import RankedBot, Standing, leaderboard
from clew.arena.played import Result
from clew.guest import ROLES, Role


@dataclass(frozen=True)
class Results(display.Displayed):
    """The games of a contest, with its leaderboards. `run` returns one, and a notebook shows it as
    tables.

    Attributes:
        contest: The `Contest` that was played.
        games: A `Result` for each game, in the order of their numbers.

    Example:
        >>> from clew import arena
        >>> contest = arena.Contest(["ariadne"], ["solvefun", "theseus"], sizes=[15], rounds=3)
        >>> results = arena.run(contest)
        >>> results.places("solver")
        {'theseus': 1, 'solvefun': 2}
        >>> results.pairings["ariadne", "solvefun"] > results.pairings["ariadne", "theseus"]
        True
    """

    contest: Contest
    games: Sequence[Result]

    @cached_property
    def architects(self) -> list[Standing]:
        """The architects' standings, best first."""
        return [it.standing for it in self.leaderboard("architect")]

    @cached_property
    def solvers(self) -> list[Standing]:
        """The solvers' standings, best first."""
        return [it.standing for it in self.leaderboard("solver")]

    @cached_property
    def pairings(self) -> dict[tuple[str, str], float]:
        """The architect's mean score for each (architect, solver) pair of names that has a scored
        game.
        """
        scores = defaultdict(list)
        for game in self.games:
            if (score := game.score("architect")) is not None:
                scores[game.architect, game.solver].append(score)
        return {pair: fmean(its) for pair, its in scores.items()}

    @arguments.checked
    def places(self, role: Role) -> dict[str, int | None]:
        """Return each bot's place by its name, best first.

        Args:
            role: "architect" or "solver".

        Returns:
            Places from 1. Equal scores share a place, and a bot with no scored game has None.

        Raises:
            InputError: If the role is neither.
        """
        return {it.entrant.name: it.place for it in self.leaderboard(role)}

    @arguments.checked
    def leaderboard(self, role: Role) -> list[RankedBot]:
        """Return the bots in a role, best first, each with its `entrant`, `standing` and `place`.

        Args:
            role: "architect" or "solver".

        Raises:
            InputError: If the role is neither.
        """
        return self._leaderboards[role]

    @cached_property
    def _leaderboards(self) -> dict[Role, list[RankedBot]]:
        return {role: leaderboard(role, self.contest.entrants(role), self.games) for role in ROLES}
