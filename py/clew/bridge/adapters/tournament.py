"""Plays a contest for the arena page, with visitors' code running in the page's sandbox.

In a contest, *architect* bots build mazes, and every *solver* bot plays one game in each maze. The
*referee* (`arena/referee.py`) runs a game without starting any program: it yields each question for
a bot, and is sent the answer. Here each question for a visitor's bot becomes an event that asks the
page to run its code, in a confined Python called the *sandbox*.

`adapt(work, reply)` runs the generator `work`, and gets the reply to each thing that it yields from
the generator `reply`, whose own yields go on to the caller. Here `work` is the referee, and `reply`
is `answer` for one bot. `Work` is the type of a generator that yields events to the page.
"""

from functools import partial
from typing import Any, TypedDict

from clew.arena.bot_log import BotLog
from clew.arena.contest import Contest
from clew.arena.played import Result
from clew.arena.referee import Match, Question, get_maze, matches, play_match
from clew.arena.visitor_bot import VisitorBot
from clew.bridge.messages.protocol import Work, progress
from clew.faults import Broken, Log
from clew.guest import Role
from clew.jobs import adapt
from clew.sandbox import LONGEST_LOG

MOST_SANDBOXES_LOST = 2
"""A bot that is stopped this often in a row plays no more, since each stop wastes seconds."""
NOT_STARTED = "It was not started, since it had to be stopped twice in a row."


class Entry(TypedDict):
    """A visitor's bot in a tournament."""

    name: str
    role: Role
    code: str


def play_contest(contest: Contest, entries: list[Entry]) -> Work[None, list[Result]]:
    """Build all the mazes, and then play all the games.

    Each entrant does all its work at once, since a change of entrant needs a new sandbox.
    """
    bots = {(it["role"], it["name"]): VisitorBot(**it) for it in entries}
    waiting, games = list[Match](), list[Result]()

    def answer(role: Role, name: str, log: Log, question: Question | None) -> Work[None, Any]:
        if question is None:  # A built-in solver is playing.
            return (yield progress(len(games) / contest.length))
        if question.is_first and bots[role, name].sandboxes_lost >= MOST_SANDBOXES_LOST:
            return Broken("crashed", NOT_STARTED)
        return (yield from bots[role, name].answer(log, question))

    for scheduled in contest.mazes():
        yield progress(0)
        log = Log(LONGEST_LOG)
        ask = partial(answer, "architect", scheduled.architect.name, log)
        submission = yield from adapt(get_maze(contest, scheduled, log), ask)
        waiting += matches(contest, scheduled, submission)
    # The last solver plays first. It is the visitor's, for which a sandbox is ready. (`number -
    # first` is a solver's position in the contest's list.)
    for match in sorted(waiting, key=lambda it: it.scheduled.first - it.number):
        yield progress(len(games) / contest.length)
        log = BotLog(LONGEST_LOG, match.scheduled.size)
        ask = partial(answer, "solver", match.solver.name, log)
        games.append((yield from adapt(play_match(contest, match, log), ask)))
    return games
