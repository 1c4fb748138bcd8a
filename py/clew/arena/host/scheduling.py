"""Plays the missing games of a contest, one at a time or in parallel on an executor.

In a contest, *architect* bots build mazes, and every *solver* bot plays one game in each maze. So
there are two kinds of task: to build a batch of mazes, and to play one game (a `Match`) in a maze
that has been built. A resumed contest already has some of its games, and those are skipped.
"""

from collections.abc import Iterator
from concurrent.futures import Executor, Future
from itertools import islice
from queue import SimpleQueue
from typing import Any, NamedTuple

from clew.arena.contest import Contest, ScheduledMaze
from clew.arena.host.games import SandboxedEntrant, play, submission_for
from clew.arena.matches import Match, matches
from clew.arena.played import Result
from clew.arena.referee import Submission

IN_FLIGHT = 256
"""No further batch is submitted while this many games are unfinished, which bounds the memory used."""
MAZES_IN_BATCH = 30
"""A sandbox is slow to start, so its solver plays in this many mazes before the next has a turn."""


class PendingMaze(NamedTuple):
    """The games that are still to be played in one maze."""

    scheduled: ScheduledMaze
    game_numbers: set[int]
    saved_game: Result | None
    """A game already played in it. Its maze is reused, since an architect may not repeat itself."""


Work = Iterator[PendingMaze]


def play_all(contest: Contest, work: Work, executor: Executor | None) -> Iterator[Result]:
    """Play the games, and yield each result. With no executor, they are played in this thread."""
    if executor:
        return pooled(contest, work, executor)
    return (play(contest, match) for maze in work for match in matches_in(contest, [maze]))


def matches_in(contest: Contest, batch: list[PendingMaze]) -> list[Match]:
    """Get a batch's mazes, and return the games to play in them, one solver after another."""
    games = []
    for scheduled, numbers, saved_game in batch:
        submission = submission_in(saved_game) if saved_game else submission_for(contest, scheduled)
        games += [it for it in matches(contest, scheduled, submission) if it.number in numbers]
    # A game's number, less that of the first game in its maze, is its solver's position.
    return sorted(games, key=lambda game: game.number - game.scheduled.first)


def submission_in(result: Result) -> Submission:
    """Recover what the architect delivered from a game that was played."""
    # What the architect printed is logged as move 0.
    log = tuple((move, text) for move, text in result.log if move == 0)
    game = result.game()
    return Submission(game.maze, "", log) if game else Submission(None, result.cause, log)


def pooled(contest: Contest, work: Work, executor: Executor) -> Iterator[Result]:
    """Build the mazes and play the games on an executor, and yield each result as it arrives.

    Each turn of the loop submits more batches to build, while there is room, and then waits for any
    one task. A finished batch gives its matches, which are submitted in turn. A finished match
    gives its Result. `running` has each unfinished task, with the number of games that it stands
    for.
    """
    kinds = set(map(type, (*contest.architects, *contest.solvers)))
    batch_size = MAZES_IN_BATCH if SandboxedEntrant in kinds else 1
    running: dict[Future[Any], int] = {}  # A batch that is being built counts for all of its games.
    # Not futures.wait, which locks every future, and leaves them locked if Ctrl-C falls there.
    done: SimpleQueue[Future[Any]] = SimpleQueue()

    def follow(task: Future[Any], games: int) -> None:
        running[task] = games
        task.add_done_callback(done.put)

    try:
        while True:
            while sum(running.values()) < IN_FLIGHT and (batch := list(islice(work, batch_size))):
                games = sum(len(maze.game_numbers) for maze in batch)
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
