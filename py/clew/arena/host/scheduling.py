"""Playing the games that are wanted: one at a time, or on an executor."""

from collections.abc import Iterator
from concurrent.futures import Executor, Future
from itertools import islice
from queue import SimpleQueue
from typing import Any, NamedTuple

from clew.arena.contest import Contest, Fixture
from clew.arena.host.games import ask_architect, play
from clew.arena.host.sandboxed import SandboxedEntrant
from clew.arena.played import Result
from clew.arena.referee import Match, Submission, matches

IN_FLIGHT = 256
"""Games handed to the executor at a time, however long the contest."""
MAZES_IN_BATCH = 30
"""A sandbox is slow to start, so its solver plays in this many mazes before the next has a turn."""


class Wanted(NamedTuple):
    """The games that are still to be played in one maze."""

    fixture: Fixture
    numbers: set[int]
    kept: Submission | None
    """An architect is asked only once for each maze, since it may not give the same one again."""


def matches_in(contest: Contest, batch: list[Wanted]) -> list[Match]:
    """Get a batch's mazes, and return the games to play in them, one solver after another."""
    games = []
    for fixture, numbers, kept in batch:
        made = kept or ask_architect(contest, fixture)
        games += [it for it in matches(contest, fixture, made) if it.number in numbers]
    return sorted(games, key=lambda game: game.number - game.fixture.first)


def serial(contest: Contest, work: Iterator[Wanted]) -> Iterator[Result]:
    for wanted in work:
        for match in matches_in(contest, [wanted]):
            yield play(contest, match)


def pooled(contest: Contest, work: Iterator[Wanted], executor: Executor) -> Iterator[Result]:
    has_sandbox = any(
        isinstance(it, SandboxedEntrant) for it in (*contest.architects, *contest.solvers)
    )
    batch_size = MAZES_IN_BATCH if has_sandbox else 1
    running: dict[Future[Any], int] = {}  # A batch that is being built counts for all of its games.
    # Not futures.wait, which locks every future, and leaves them locked if Ctrl-C falls there.
    done: SimpleQueue[Future[Any]] = SimpleQueue()

    def follow(task: Future[Any], games: int) -> None:
        running[task] = games
        task.add_done_callback(done.put)

    try:
        while True:
            while sum(running.values()) < IN_FLIGHT and (batch := list(islice(work, batch_size))):
                games = sum(len(it.numbers) for it in batch)
                follow(executor.submit(matches_in, contest, batch), games)
            if not running:
                return
            running.pop(task := done.get())
            if isinstance(outcome := task.result(), Result):
                yield outcome
            else:
                for match in outcome:
                    follow(executor.submit(play, contest, match), 1)
    finally:
        for task in running:
            task.cancel()
