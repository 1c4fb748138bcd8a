"""Playing the games that are wanted: one at a time, or on an executor."""

from collections.abc import Iterator
from concurrent.futures import Executor, Future
from queue import SimpleQueue
from typing import Any, NamedTuple

from clew.arena.contest import Contest, Fixture
from clew.arena.host.games import ask_architect, play
from clew.arena.played import Result
from clew.arena.referee import Match, Submission, matches

IN_FLIGHT = 256
"""Games handed to the executor at a time, however long the contest."""


class Wanted(NamedTuple):
    """The games that are still to be played in one maze."""

    fixture: Fixture
    numbers: set[int]
    kept: Submission | None
    """An architect is asked only once for each maze, since it may not give the same one again."""

    def matches(self, contest: Contest, made: Submission) -> list[Match]:
        return [it for it in matches(contest, self.fixture, made) if it.number in self.numbers]


def serial(contest: Contest, work: Iterator[Wanted]) -> Iterator[Result]:
    for wanted in work:
        for match in wanted.matches(contest, wanted.kept or ask_architect(contest, wanted.fixture)):
            yield play(contest, match)


def pooled(contest: Contest, work: Iterator[Wanted], executor: Executor) -> Iterator[Result]:
    running: dict[Future[Any], Wanted | None] = {}
    # Not futures.wait, which locks every future, and leaves them locked if Ctrl-C falls there.
    done: SimpleQueue[Future[Any]] = SimpleQueue()

    def follow(task: Future[Any], built_for: Wanted | None = None) -> None:
        running[task] = built_for
        task.add_done_callback(done.put)

    def send_in_solvers(wanted: Wanted, made: Submission) -> None:
        for match in wanted.matches(contest, made):
            follow(executor.submit(play, contest, match))

    def load() -> int:
        """A maze that is being built counts for the games that will follow."""
        return sum(len(it.numbers) if it else 1 for it in running.values())

    try:
        while True:
            while load() < IN_FLIGHT and (wanted := next(work, None)):
                if wanted.kept:
                    send_in_solvers(wanted, wanted.kept)
                else:
                    follow(executor.submit(ask_architect, contest, wanted.fixture), wanted)
            if not running:
                return
            task = done.get()
            if built_for := running.pop(task):
                send_in_solvers(built_for, task.result())
            else:
                yield task.result()
    finally:
        for task in running:
            task.cancel()
