"""King of the hill: every architect meets every solver."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clew.arena.contest import Contest, Entrant
from clew.arena.leaderboard import Standing
from clew.arena.played import Result
from clew.arena.results import Results
from clew.display import Bundle, bundle_of

if TYPE_CHECKING:
    from collections.abc import Callable, Collection
    from concurrent.futures import Executor
    from pathlib import Path

__all__ = ["Contest", "Entrant", "Result", "Results", "Standing", "run"]


def run(
    contest: Contest,
    *,
    executor: Executor | None = None,
    file: Path | str | None = None,
    progress: Callable[[float], object] | None = None,
    again: Collection[str] = (),
) -> Results:
    """Play a contest, one game at a time or on any executor. Programs run with your own rights.

    `file` keeps each game as it ends, and games that it already has are not played again, but for
    those of the entrants named in `again`.
    """
    from clew.arena.host.tournament import (
        Tournament,  # A browser has no processes, and its own way.
    )

    names = [again] if isinstance(again, str) else again
    return Tournament(contest, file, names).play(executor, progress)


@bundle_of.register(Results)
def _show_results(results: Results) -> Bundle:
    from clew.arena.notebook import show_results

    return show_results(results)
