"""King of the hill: every architect meets every solver."""

from collections.abc import Callable, Collection
from os import PathLike, fspath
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
    """Any that works as those of `concurrent.futures` do."""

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
    """Play a contest, one game at a time or on any executor. Programs run with your own rights.

    `file` keeps each game as it ends, and games that it already has are not played again, but for
    those of the entrants named in `again`.
    """
    from clew.arena.host.results_file import held  # A browser has no processes, and its own way.
    from clew.arena.host.tournament import Tournament

    path = None if file is None else fspath(file)
    with held(path):
        return Tournament(contest, path, again).play(cast(Any, executor), progress)


@bundle_of.register(Results)
def _show_results(results: Results) -> Bundle:
    from clew.arena.notebook import show_results

    return show_results(results)
