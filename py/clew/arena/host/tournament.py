"""A whole contest, on any executor, kept in a file as it goes."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path

from clew.arena.contest import Contest, Entrant
from clew.arena.history import History, Schedule
from clew.arena.host.builds import run_builds
from clew.arena.host.fingerprints import fingerprints_of
from clew.arena.host.results_file import append, read_history, write_history
from clew.arena.host.scheduling import Wanted, pooled, serial
from clew.arena.played import Result
from clew.arena.referee import Submission
from clew.arena.results import Results
from clew.errors import InputError, printable
from clew.host.files import refusing_os_errors


class Tournament:
    """What a contest's file already holds, and the playing of the rest."""

    def __init__(self, contest: Contest, file: Path | str | None, again: Collection[str]) -> None:
        """Hold the file with `results_file.held` for as long as this is in use."""
        self.contest = contest
        self.path = None if file is None else Path(file)
        now = earlier = History(contest)
        try:
            if self.path and has_content(self.path):
                earlier = read_history(str(self.path.absolute()))
                now = History(contest, fingerprints=fingerprints_of(contest))
            self.kept = earlier.grown(now, again)
        except InputError as error:
            if not (self.path and self.path.is_file()):
                raise
            raise InputError(f"{printable(str(file))} is left as it is. {error}") from None
        schedule = Schedule(contest)
        aside = sum(schedule.number_of(it) is None for it in earlier.games)
        self.dropped = aside - self.kept.set_aside
        """Old games of those who play again, for which the contest no longer calls."""
        self._game_in_maze = earlier.mazes_for(now, again)
        self._played = {it.number for it in self.kept.games}

    def play(
        self, executor: Executor | None, progress: Callable[[float], object] | None
    ) -> Results:
        contest, path, games = self.contest, self.path, list(self.kept.games)
        run_builds(self._entrants_at_work())
        if path:
            for role, entrants in fingerprints_of(contest).items():  # A build may change files.
                for name, hashes in entrants.items():
                    self.kept.fingerprints[role].setdefault(name, {}).update(hashes)
            write_history(path, self.kept)
        work, aside = self._wanted(), self.kept.set_aside
        for game in pooled(contest, work, executor) if executor else serial(contest, work):
            games.append(game)
            if path:
                append(path, game)
            if progress:
                progress((len(games) - aside) / contest.length)
        history = replace(self.kept, games=sorted(games))
        if path:
            write_history(path, history)  # In order, however the games came in.
        return history.results

    def _missing(self) -> Iterator[tuple[Wanted, Result | None]]:
        """Each maze with games to be played in it, and a game that shows it, if it has been built."""
        for fixture in self.contest.fixtures():
            every = range(fixture.first, fixture.first + len(self.contest.solvers))
            if numbers := set(every) - self._played:
                maze = fixture.architect.name, fixture.size, fixture.round
                yield Wanted(fixture, numbers, None), self._game_in_maze.get(maze)

    def _wanted(self) -> Iterator[Wanted]:
        for wanted, game in self._missing():
            yield wanted._replace(kept=submission_in(game)) if game else wanted

    def _entrants_at_work(self) -> Iterator[Entrant]:
        for (fixture, numbers, _), game in self._missing():
            if not game:
                yield fixture.architect
            yield from (self.contest.solvers[number - fixture.first] for number in sorted(numbers))


def has_content(path: Path) -> bool:
    with refusing_os_errors("read", path):
        return path.exists() and path.stat().st_size > 0


def submission_in(result: Result) -> Submission:
    log = tuple(note for note in result.log if note[0] == 0)
    game = result.game()
    return Submission(game.maze, "", log) if game else Submission(None, result.cause, log)
