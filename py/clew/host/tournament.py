"""A whole contest, on any executor, kept in a file as it goes."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from pathlib import Path
from typing import Any

from clew.arena import records
from clew.arena.contest import Contest, Fixture
from clew.arena.referee import Submission, matches
from clew.arena.results import Result, Results
from clew.errors import InputError, printable
from clew.host.files import read_start, refusing_os_errors, write_whole
from clew.host.games import ask_architect, play

IN_FLIGHT = 256
"""Games handed to the executor at a time, however long the contest."""


def tournament(
    contest: Contest,
    executor: Executor | None,
    file: Path | str | None,
    progress: Callable[[float], object] | None,
) -> Results:
    path = None if file is None else Path(file)
    games = {game.number: game for game in resumed(contest, path)} if path else {}
    for game in pooled(contest, games, executor) if executor else serial(contest, games):
        games[game.number] = game
        if path:
            append(path, game)
        if progress:
            progress(len(games) / contest.length)
    results = Results(contest, [games[number] for number in sorted(games)])
    if path:
        write_whole(path, records.write(results))  # In order, however the games came in.
    return results


def resumed(contest: Contest, path: Path) -> list[Result]:
    """The games that the file already has. It is left ready for more."""
    name = printable(str(path))
    with refusing_os_errors("read", path):
        data = read_start(str(path.absolute()), records.LARGEST_FILE) if path.exists() else b""
    try:
        earlier = records.read(data) if data else Results(contest, [])
    except InputError as error:
        raise InputError(f"{name} is left as it is. {error}") from None
    ours, theirs = records.header(contest), records.header(earlier.contest)
    if differing := [key.replace("_", " ") for key in ours if ours[key] != theirs[key]]:
        raise InputError(
            f"{name} holds a contest with other {', '.join(differing)}. Name another file."
        )
    write_whole(path, records.write(earlier))
    return list(earlier.games)


def append(path: Path, game: Result) -> None:
    line = records.line(game)
    with refusing_os_errors("write", path), path.open("ab") as file:
        if file.tell() + len(line) > records.LARGEST_FILE:
            raise InputError("The results file has reached 100 MB, its limit. Play fewer rounds.")
        file.write(line)


def kept_submission(
    contest: Contest, fixture: Fixture, games: Mapping[int, Result]
) -> Submission | None:
    """An architect is asked only once for each maze, since it may not give the same one again."""
    numbers = range(fixture.first, fixture.first + len(contest.solvers))
    if kept := next((games[number] for number in numbers if number in games), None):
        log = tuple(note for note in kept.log if note[0] == 0)
        game = kept.game()
        return Submission(game.maze, "", log) if game else Submission(None, kept.cause, log)
    return None


def unfinished(
    contest: Contest, games: Mapping[int, Result]
) -> Iterator[tuple[Fixture, Submission | None]]:
    for fixture in contest.fixtures():
        if any(fixture.first + at not in games for at in range(len(contest.solvers))):
            yield fixture, kept_submission(contest, fixture, games)


def serial(contest: Contest, games: Mapping[int, Result]) -> Iterator[Result]:
    for fixture, kept in unfinished(contest, games):
        for match in matches(contest, fixture, kept or ask_architect(contest, fixture)):
            if match.number not in games:
                yield play(contest, match)


def pooled(contest: Contest, games: Mapping[int, Result], executor: Executor) -> Iterator[Result]:
    fixtures = unfinished(contest, games)
    running: dict[Future[Any], Fixture | None] = {}

    def send_in_solvers(fixture: Fixture, made: Submission) -> None:
        for match in matches(contest, fixture, made):
            if match.number not in games:
                running[executor.submit(play, contest, match)] = None

    def load() -> int:
        """A maze that is being built counts for the games that will follow."""
        return sum(len(contest.solvers) if it else 1 for it in running.values())

    try:
        while True:
            while load() < IN_FLIGHT and (following := next(fixtures, None)):
                if following[1]:
                    send_in_solvers(following[0], following[1])
                else:
                    running[executor.submit(ask_architect, contest, following[0])] = following[0]
            if not running:
                return
            for task in wait(running, return_when=FIRST_COMPLETED).done:
                if fixture := running.pop(task):
                    send_in_solvers(fixture, task.result())
                else:
                    yield task.result()
    finally:
        for task in running:
            task.cancel()
