"""Takes a contest's mazes and games from the schedule to their results.

An *architect* bot builds a maze, and every *solver* bot plays one game in it. For each maze:

1. `get_maze` returns the architect's `Submission`.
2. `matches` pairs that with each solver.
3. `play_match` plays one of those games, and returns its `Result`.

A built-in bot is simply called. A user's bot, which is one with a `command`, is left to the referee.
That yields each `Question` for the bot to our caller, which sends back the answer. The caller also
writes whatever else the bot prints to `log`.
"""

from collections.abc import Generator
from functools import partial
from typing import Any, NamedTuple

from clew.arena import bot_log, played, referee
from clew.arena.contest import Contest, Entrant, ScheduledMaze
from clew.arena.referee import Ending, Question, Refereeing, Submission
from clew.faults import Log
from clew.maze import Game, bots


class Match(NamedTuple):
    """A game that is still to be played."""

    number: int
    scheduled: ScheduledMaze
    solver: Entrant
    submission: Submission


def get_maze(contest: Contest, scheduled: ScheduledMaze, log: Log) -> Refereeing[Submission]:
    """Get a maze from its architect."""
    architect, size, seed = scheduled.architect, scheduled.size, scheduled.seed
    if not architect.command:
        return Submission(bots.build(size, seed, architect=architect.name))
    return (yield from referee.request_maze(size, seed, contest.time_limits(architect).start, log))


def matches(contest: Contest, scheduled: ScheduledMaze, submission: Submission) -> list[Match]:
    """Return the games to play in one maze, one for each solver."""
    numbered = enumerate(contest.solvers, start=scheduled.first)
    return [Match(number, scheduled, solver, submission) for number, solver in numbered]


def play_match(
    contest: Contest, match: Match, log: bot_log.BotLog
) -> Generator[Question | float, Any, played.Result]:
    """Play one game.

    A built-in solver needs no questions. For it, this yields the fraction done instead, and ignores
    the reply. That gives the caller a chance to cancel.
    """
    number, (architect, size, round, seed, _), solver, submission = match
    # These fields say which game it is. Those that say how it went are added below.
    result = partial(played.Result, number, architect.name, solver.name, size, round, seed)
    if submission.maze is None:
        unplayed = result(steps=0, status="invalid-maze", architect_score=0.0)
        return unplayed._replace(cause=submission.cause, log=submission.log)
    if solver.command:
        game = Game(submission.maze)
        ending = yield from referee.request_moves(game, contest.time_limits(solver), log)
    else:
        game = yield from bots.solving(submission.maze, solver.name)
        ending = Ending()  # A built-in solver cannot fail.
    return result(
        steps=game.scored_steps,
        status=ending.status or ("solved" if game.finished else "unfinished"),
        architect_score=float(game.architect_score),
        cause=ending.cause,
        log=submission.log + log.notes,
        replay=played.packed(game, log.marks),
    )
