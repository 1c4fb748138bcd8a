"""Playing a contest in a page, where the programs are visitors' code."""

from collections.abc import Iterator
from functools import partial
from typing import TypedDict

from clew.arena.bot_log import BotLog
from clew.arena.contest import Contest
from clew.arena.played import Result
from clew.arena.referee import Answer, Match, Question, building, matches, playing
from clew.arena.visitor_bot import VisitorBot
from clew.bridge.messages.protocol import Progress, Work, progress
from clew.faults import Broken, Log
from clew.guest import Role
from clew.jobs import adapt
from clew.sandbox import LONGEST_LOG

MOST_SANDBOXES_LOST = 2
"""Each time-out costs seconds, and a new sandbox. After so many in a row, a bot plays no more."""


class Entry(TypedDict):
    name: str
    role: Role
    code: str


class PageTournament:
    """Each entrant does all of its work in one go, since each needs a sandbox of its own."""

    def __init__(self, contest: Contest, entries: list[Entry]) -> None:
        self.contest = contest
        self.bots = {(it["role"], it["name"]): VisitorBot(**it) for it in entries}
        self.games: list[Result] = []

    def play(self) -> Work[None, list[Result]]:
        contest, waiting = self.contest, []
        for fixture in contest.fixtures():
            yield self.progress()
            bot, log = self.bots.get(("architect", fixture.architect.name)), Log(LONGEST_LOG)
            made = yield from adapt(building(contest, fixture, log), partial(self.answer, bot, log))
            waiting += matches(contest, fixture, made)
        for match in self.in_turn(waiting):
            yield self.progress()
            bot = self.bots.get(("solver", match.solver.name))
            notes = BotLog(LONGEST_LOG, match.fixture.size)
            answer = partial(self.answer, bot, notes)
            self.games.append((yield from adapt(playing(contest, match, notes), answer)))
        return self.games

    def in_turn(self, waiting: list[Match]) -> Iterator[Match]:
        """The last solver first: that is the visitor's, for which a sandbox is ready."""
        count = len(self.contest.solvers)
        for turn in reversed(range(count)):
            yield from waiting[turn::count]

    def answer(
        self, bot: VisitorBot | None, log: Log, question: Question | None
    ) -> Work[None, Answer | None]:
        if bot is None or question is None:
            yield self.progress()
            return None
        if question.is_first and bot.sandboxes_lost >= MOST_SANDBOXES_LOST:
            return Broken(
                "crashed", "It was not started, since it had to be stopped twice in a row."
            )
        return (yield from bot.answer(log, question))

    def progress(self) -> Progress:
        return progress(len(self.games) / self.contest.length)
