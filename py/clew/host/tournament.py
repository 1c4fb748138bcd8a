"""A whole contest, on any executor, kept in a file as it goes."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from pathlib import Path

from clew.arena import records
from clew.arena.contest import Contest, Fixture
from clew.arena.referee import Submission
from clew.arena.results import Result, Results
from clew.errors import InputError, printable
from clew.host.files import read_start, refusing_os_errors, write_whole
from clew.host.scheduling import Wanted, pooled, serial


def tournament(
    contest: Contest,
    executor: Executor | None,
    file: Path | str | None,
    progress: Callable[[float], object] | None,
) -> Results:
    path = None if file is None else Path(file)
    games = {game.number: game for game in resumed(contest, path)} if path else {}
    work = unfinished(contest, games)
    for game in pooled(contest, work, executor) if executor else serial(contest, work):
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


def unfinished(contest: Contest, games: Mapping[int, Result]) -> Iterator[Wanted]:
    for fixture in contest.fixtures():
        every = range(fixture.first, fixture.first + len(contest.solvers))
        if numbers := {number for number in every if number not in games}:
            yield Wanted(fixture, numbers, kept_submission(contest, fixture, games))
