"""Contests between maze bots, in which every architect meets every solver.

An architect builds a maze, and a solver walks it, seeing only the walls next to the cells that it
has visited. The architect scores the solver's steps divided by the number of walls, or by the
distance from start to end if that is more. The solver scores the reciprocal. Describe a `Contest`,
give it to `run`, and read the `Results`.

Example:
    >>> from clew import arena
    >>> contest = arena.Contest(["ariadne"], ["solvefun", "theseus"], sizes=[15], rounds=3)
    >>> [standing.name for standing in arena.run(contest).solvers]
    ['theseus', 'solvefun']
"""

from collections.abc import Callable, Collection
from os import PathLike
from typing import Any, Protocol, cast, runtime_checkable

from clew.arena.contest import Contest, Entrant
from clew.arena.leaderboard import Standing
from clew.arena.played import Result
from clew.arena.results import Results
from clew.arguments import checked
from clew.display import Bundle, bundle_of

__all__ = ["Contest", "Entrant", "Result", "Results", "Standing", "run"]


@runtime_checkable
class Executor(Protocol):
    """Anything with a `submit` method like that of the executors in `concurrent.futures`."""

    def submit(self, function: Callable[..., Any], /, *arguments: Any) -> Any: ...


@checked
def run(
    contest: Contest,
    *,
    executor: Executor | None = None,
    file: PathLike[str] | str | None = None,
    progress: Callable[[float], object] | None = None,
    again: Collection[str] = (),
) -> Results:
    """Play a contest, and return its results.

    Entrants' programs and functions run with your own rights, in no sandbox. A bot that crashes or
    runs out of time loses that game, and the contest goes on.

    Args:
        contest: The entrants and the settings.
        executor: A `concurrent.futures` executor to play on. By default, one game is played at a
            time, in this thread.
        file: A results file, to which each game is added as it ends. Games that it already holds
            are not played again.
        progress: A function to call after each game, with the fraction of the contest that is done.
        again: The names of entrants whose games in `file` are discarded and played again.

    Returns:
        The `Results`, with every game and both leaderboards.

    Raises:
        InputError: If an argument has the wrong type, a name in `again` is not entered, or an
            entrant's build fails. Also if `file` is damaged, in use or cannot be written, or if its
            games were played with another seed, other time-outs or another version of a bot.

    Example:
        >>> from clew import arena
        >>> results = arena.run(arena.Contest(["loops"], ["flood"], sizes=[15], rounds=2))
        >>> [game.status for game in results.games]
        ['solved', 'solved']
    """
    # The browser loads this file, but has no `host` folder and no need of `pathlib`.
    from pathlib import Path

    from clew.arena.host import results_file, tournament

    path = None if file is None else Path(file)
    with results_file.locked(path):
        resumed = tournament.load(path, contest, again)
        return tournament.play(path, resumed, cast(Any, executor), progress)


@bundle_of.register(Results)
def _show_results(results: Results) -> Bundle:
    from clew.arena.notebook import show_results

    return show_results(results)
