"""Runs a contest between maze bots for the command or the library, and saves it in a results file.

Only the games that the file lacks are played. A run goes like this:

1. `load` reads the file, and finds the games that can be kept (see `resuming.py`).
2. `play` runs any entrant's `build` command, such as a compiler, and rewrites the file.
3. It appends each game as it ends, so that an interrupted run loses little.
4. It rewrites the file once more, with the games in order.

The caller must hold `results_file.locked` throughout. With no file, nothing is read or saved.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path

from clew.arena.contest import Contest, Entrant
from clew.arena.history import History
from clew.arena.host import fingerprints, results_file, scheduling
from clew.arena.host.resuming import Resumed, resume
from clew.arena.results import Results
from clew.errors import InputError, printable, quoted
from clew.faults import Broken, tail
from clew.guest import ROLES
from clew.host.files import refusing_os_errors
from clew.host.running.programs import Runner

BUILD_SECONDS, MOST_BUILD_OUTPUT = 600, 20_000_000

Progress = Callable[[float], object] | None
"""Is told the fraction of the contest that is done."""


def load(path: Path | None, contest: Contest, again: Collection[str]) -> Resumed:
    """Return what a contest can take over from its results file, which may not exist yet.

    `again` names the entrants whose saved games are to be discarded.
    """
    if path is None or not has_content(path):
        return resume(History(contest), contest, again)
    try:
        return resume(results_file.read_history(str(path.absolute())), contest, again)
    except InputError as error:
        raise InputError(f"{printable(str(path))} is left as it is. {error}") from None


def has_content(path: Path) -> bool:
    with refusing_os_errors("read", path):
        return path.exists() and path.stat().st_size > 0


def play(path: Path | None, resumed: Resumed, pool: Executor | None, progress: Progress) -> Results:
    """Play the missing games, and save each one as it ends."""
    history, contest = resumed.history, resumed.history.contest
    compile_bots(entrants_needed(resumed))
    if path:
        add_fingerprints(history)  # Only now, since compiling may change an entrant's files.
        results_file.write_history(path, history)
    # The file may also keep games that the contest no longer calls for. They are not progress.
    already_done, new_games = len(history.results.games), []
    for game in scheduling.play_all(contest, pending(resumed), pool):
        new_games.append(game)
        if path:
            results_file.append(path, game)
        if progress:
            progress((already_done + len(new_games)) / contest.length)
    finished = replace(history, games=sorted(history.games + new_games))
    if path:
        results_file.write_history(path, finished)
    return finished.results


def pending(resumed: Resumed) -> Iterator[scheduling.PendingMaze]:
    """Yield each maze in which games remain to be played."""
    contest = resumed.history.contest
    played = {game.number for game in resumed.history.games}
    for maze in contest.mazes():
        if missing := set(range(maze.first, maze.first + len(contest.solvers))) - played:
            saved_game = resumed.reusable_mazes.get((maze.architect.name, maze.size, maze.round))
            yield scheduling.PendingMaze(maze, missing, saved_game)


def entrants_needed(resumed: Resumed) -> Iterator[Entrant]:
    """Yield the entrants that will have to run, with repeats."""
    solvers = resumed.history.contest.solvers  # A maze's games are numbered in their order.
    for maze, missing, saved_game in pending(resumed):
        if not saved_game:  # Otherwise the maze is taken from that game.
            yield maze.architect
        yield from (solvers[number - maze.first] for number in sorted(missing))


def add_fingerprints(history: History) -> None:
    """Record hashes of the code of every entrant that is not built in."""
    for role in ROLES:
        for bot in (it for it in history.contest.entrants(role) if it.command):
            history.fingerprints[role].setdefault(bot.name, {}).update(fingerprints.hashes_of(bot))


def compile_bots(entrants: Iterable[Entrant]) -> None:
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
