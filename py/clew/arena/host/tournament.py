"""Runs a whole contest for the command or the library, resuming from its results file if it has
one.

In a contest, *architect* bots build mazes, and every *solver* bot plays one game in each maze. A
bot in either role is an *entrant*. The results file has a line for each game, so only the games
that it lacks are played. `again` names the entrants whose earlier games are to be discarded. An
entrant's *build* is a command, such as a compiler, that runs before it plays.

A `History` is the content of a results file. Its *fingerprints* are hashes of the entrants' files,
which show whether a bot has changed. A game is *set aside* if it stays in the file but is not part
of this contest. A run goes like this:

1. `__init__` reads the file, and works out which games are `kept`.
2. `play` runs the builds of the entrants that have work to do, and rewrites the file.
3. It appends each game as it ends, so that an interrupted run loses little.
4. It rewrites the file once more, with the games in order.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path

from clew.arena.contest import Contest, Entrant
from clew.arena.history import History, Schedule
from clew.arena.host.fingerprints import fingerprints_of
from clew.arena.host.results_file import append, read_history, write_history
from clew.arena.host.scheduling import PendingMaze, pooled, serial
from clew.arena.results import Results
from clew.errors import InputError, printable, quoted
from clew.faults import Broken, tail
from clew.host.files import refusing_os_errors
from clew.host.running.programs import Runner

BUILD_SECONDS, MOST_BUILD_OUTPUT = 600, 20_000_000


class Tournament:
    """One run of a contest. Creating it reads the games already in the file, and `play` plays the
    rest.
    """

    def __init__(self, contest: Contest, file: Path | str | None, again: Collection[str]) -> None:
        """The caller must lock the file with `results_file.held` for as long as this is in use."""
        self.contest = contest
        self.path = None if file is None else Path(file)
        now = earlier = History(contest)
        try:
            if self.path and has_content(self.path):
                earlier = read_history(str(self.path.absolute()))
                now = History(contest, fingerprints=fingerprints_of(contest))
            self.kept = earlier.updated(now, again)
        except InputError as error:
            if not (self.path and self.path.is_file()):
                raise
            raise InputError(f"{printable(str(file))} is left as it is. {error}") from None
        schedule = Schedule(contest)
        aside = sum(schedule.number_of(it) is None for it in earlier.games)
        self.dropped = aside - self.kept.set_aside
        """The number of games that `again` removed, and that this contest will not replay."""
        self._game_in_maze = earlier.mazes_for(now, again)
        self._played = {it.number for it in self.kept.games}

    def play(
        self, executor: Executor | None, progress: Callable[[float], object] | None
    ) -> Results:
        """Run the entrants' builds, play the missing games, and save each one as it ends."""
        contest, path, games = self.contest, self.path, list(self.kept.games)
        run_builds(self._entrants_at_work())
        if path:
            for role, entrants in fingerprints_of(contest).items():  # A build may change files.
                for name, hashes in entrants.items():
                    self.kept.fingerprints[role].setdefault(name, {}).update(hashes)
            write_history(path, self.kept)
        work, aside = self._pending(), self.kept.set_aside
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

    def _pending(self) -> Iterator[PendingMaze]:
        """Yield each maze in which games remain to be played."""
        for it in self.contest.mazes():
            if numbers := set(range(it.first, it.first + len(self.contest.solvers))) - self._played:
                earlier = self._game_in_maze.get((it.architect.name, it.size, it.round))
                yield PendingMaze(it, numbers, earlier)

    def _entrants_at_work(self) -> Iterator[Entrant]:
        """Yield the entrants that will have to run, with repeats."""
        for maze, numbers, earlier in self._pending():
            if not earlier:
                yield maze.architect
            yield from (self.contest.solvers[number - maze.first] for number in sorted(numbers))


def has_content(path: Path) -> bool:
    with refusing_os_errors("read", path):
        return path.exists() and path.stat().st_size > 0


def run_builds(entrants: Iterable[Entrant]) -> None:
    """Run each build command once. A failure stops the contest, so that it is not saved as crashes."""
    for entrant in {(it.folder, it.build): it for it in entrants if it.build}.values():
        with Runner(entrant.build, entrant.folder, MOST_BUILD_OUTPUT) as build:
            try:
                build.run("", BUILD_SECONDS)
            except Broken as broken:
                is_late = broken.status == "timeout"
                cause = f"It took more than {BUILD_SECONDS} s." if is_late else broken
                failed = f"The build of {quoted(entrant.name)} failed, so nothing was played."
                raise InputError("\n".join([f"{failed} {cause}", *tail(str(build.log))])) from None
