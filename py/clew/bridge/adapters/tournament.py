"""Plays a contest for the arena page: *architect* bots build mazes, and *solver* bots walk them.

The referee runs the built-in bots itself. It cannot run a visitor's code, so it yields a question
instead. `adapt` gives each question to `answer_for`, which has the page run the code in a sandbox:

    referee ── question ──► answer_for ── "run this code" ──► page
    referee ◄── answer ──── answer_for ◄── what happened ──── page

A `Work` is a generator that yields such events to the page before it returns.
"""

from functools import partial
from typing import Any, TypedDict

from clew import jobs, sandbox
from clew.arena.bot_log import BotLog
from clew.arena.contest import Contest
from clew.arena.matches import Match, get_maze, matches, play_match
from clew.arena.played import Result
from clew.arena.referee import Question
from clew.arena.visitor_bot import VisitorBot
from clew.bridge.messages.protocol import Work, progress
from clew.faults import Broken, Log
from clew.guest import Role


class Entry(TypedDict):
    """A visitor's bot in a tournament."""

    name: str
    role: Role
    code: str


Visitors = dict[tuple[Role, str], VisitorBot]
"""The visitors' bots, by role and name."""


def play_contest(contest: Contest, entries: list[Entry]) -> Work[None, list[Result]]:
    """Build all the mazes, and then play all the games.

    Each entrant does all its work at once, since a change of entrant needs a new sandbox.
    """
    visitors = {(entry["role"], entry["name"]): VisitorBot(**entry) for entry in entries}
    unplayed = yield from build_mazes(contest, visitors)
    return (yield from play_games(contest, visitors, unplayed))


def build_mazes(contest: Contest, bots: Visitors) -> Work[None, list[Match]]:
    """Get every maze, and return the games that are to be played in them."""
    unplayed = []
    for scheduled in contest.mazes():
        yield progress(0)
        log = Log(sandbox.LONGEST_LOG)
        answer = partial(answer_for, bots.get(("architect", scheduled.architect.name)), log, 0)
        submission = yield from jobs.adapt(get_maze(contest, scheduled, log), answer)
        unplayed += matches(contest, scheduled, submission)
    return unplayed


def play_games(contest: Contest, bots: Visitors, unplayed: list[Match]) -> Work[None, list[Result]]:
    """Play the games, last solver first: any visitor's is listed last, and its sandbox is ready."""
    results: list[Result] = []
    position = {solver.name: at for at, solver in enumerate(contest.solvers)}
    for match in sorted(unplayed, key=lambda match: position[match.solver.name], reverse=True):
        fraction_done = len(results) / contest.length
        yield progress(fraction_done)
        log = BotLog(sandbox.LONGEST_LOG, match.scheduled.size)
        answer = partial(answer_for, bots.get(("solver", match.solver.name)), log, fraction_done)
        results.append((yield from jobs.adapt(play_match(contest, match, log), answer)))
    return results


def answer_for(
    visitor: VisitorBot | None, log: Log, fraction_done: float, question: Question | float
) -> Work[None, Any]:
    """Get a visitor's answer to one of the referee's questions.

    While a built-in bot plays, the referee yields a number now and then. The page is then sent the
    progress, which gives it a chance to cancel.
    """
    if visitor is None or not isinstance(question, Question):
        return (yield progress(fraction_done))
    if question.is_first and visitor.sandboxes_lost >= 2:  # Each stop wastes seconds.
        return Broken("crashed", "It was not started, since it had to be stopped twice in a row.")
    return (yield from visitor.answer(log, question))
