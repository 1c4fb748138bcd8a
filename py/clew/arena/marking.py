"""Grades a pupil's maze bots against the lessons in `course.py`, for the page and `clew course`.

A bot is a *solver*, which walks a maze, or an *architect*, which builds one. A lesson sets one of
them a goal in a few mazes. A *shortfall* is a sentence that says how the bot missed that goal, or
`PASSED`, the empty string, if it met it.

Nothing here runs the pupil's code. The functions are generators, which yield what they need and are
sent the reply. `jobs.adapt` joins the two kinds, by having `ask` answer each `Question`:

    mark_pupil → mark_bot → first_shortfall → judge_maze      yields a Question for the bot
                     ↓ each Question
                 TimeoutGuard.ask                             yields RunCode, for our caller's sandbox
"""

from collections.abc import Generator
from typing import TypedDict

from clew import jobs, texts
from clew.arena import course, pupils, referee
from clew.arena.referee import DEFAULT_LIMITS, Answer, Question, Refereeing
from clew.arena.visitor_bot import VisitorBot
from clew.faults import Broken, Log
from clew.guest import FUNCTIONS
from clew.maze.bots import solve
from clew.maze.game import Game
from clew.sandbox import RunCode, RunReport

Shortfalls = dict[str, str]
"""For each lesson, why it is not passed, or "" if it is."""

PASSED = ""
NO_FUNCTION = "It has no function called {}."
MOST_TIMEOUTS = 2
"""A bot that begins with this many time-outs is asked nothing more, since each takes seconds."""


class MarkedPupil(TypedDict):
    """One pupil's row in the table of marks."""

    name: str
    marks: Shortfalls
    reason: str
    """The first failure if no lesson is passed, which usually means a broken file. Otherwise empty."""


def model_answer(lesson: str) -> str:
    """Return the code of a bot that passes a lesson."""
    return texts.packaged("clew.arena", f"answers/{lesson}.txt")


def unattempted() -> Shortfalls:
    """Return the result of a pupil who has written neither function."""
    return {name: NO_FUNCTION.format(FUNCTIONS[it.role]) for name, it in course.LESSONS.items()}


def mark_pupil(bots: list[pupils.PupilBot]) -> Generator[RunCode, list[RunReport], MarkedPupil]:
    """Grade all of one pupil's bots."""
    # A file that cannot be used fails every lesson, except those that a usable bot is then tried on.
    problems = [bot["problem"] for bot in bots if bot["problem"]]
    tried: Shortfalls = dict.fromkeys(course.LESSONS, problems[-1]) if problems else {}
    for bot in bots:
        if not bot["problem"]:
            tried |= yield from mark_bot(VisitorBot(bot["name"], bot["role"], bot["code"]))
    passed_any = PASSED in tried.values()
    reason = "" if passed_any else next(tried[name] for name in course.LESSONS if name in tried)
    return MarkedPupil(name=bots[0]["name"], marks=unattempted() | tried, reason=reason)


def mark_bot(bot: VisitorBot) -> Generator[RunCode, list[RunReport], Shortfalls]:
    """Try a bot on all the lessons for its role."""
    guard = TimeoutGuard(bot)
    shortfalls = {}
    for name, lesson in course.LESSONS.items():
        if lesson.role == bot.role:
            shortfalls[name] = yield from jobs.adapt(first_shortfall(lesson), guard.ask)
    return shortfalls


class TimeoutGuard:
    """Passes questions on to a bot, but gives up on one that has only ever run out of time."""

    def __init__(self, bot: VisitorBot) -> None:
        self._bot = bot
        self._timed_out: list[bool] = []
        """For each question so far, whether the bot ran out of time."""

    def ask(self, question: Question) -> Generator[RunCode, list[RunReport], Answer]:
        if len(self._timed_out) == MOST_TIMEOUTS and all(self._timed_out):
            return Broken("crashed", "It was not started, since it has never answered in time.")
        answer = yield from self._bot.answer_unlogged(question)
        self._timed_out.append(isinstance(answer, Broken) and answer.status == "timeout")
        return answer


def first_shortfall(lesson: course.Lesson) -> Refereeing[str]:
    """Return how a bot misses a lesson's goal in the first maze where it does, or ""."""
    for number, spec in enumerate(lesson.specs, start=1):
        if why := (yield from judge_maze(lesson, spec)):
            return f"Maze {number}: {why}"
    return PASSED


def judge_maze(lesson: course.Lesson, spec: course.MazeSpec) -> Refereeing[str]:
    """Play one of a lesson's mazes. Return how the bot missed the goal, or "" if it met it.

    The workbench, the page's marks and the command all get their verdicts here.
    """
    no_log = Log(0)  # Discards whatever the bot prints.
    if lesson.maze:  # A solver's lesson: we build the maze, and the pupil's bot walks it.
        game = Game(lesson.maze(spec.size, spec.seed))
        failure = yield from referee.request_moves(game, DEFAULT_LIMITS, no_log)
        return failure.cause if failure.status else lesson.judge(game)
    # An architect's lesson: the pupil's bot builds the maze, and a built-in solver walks it.
    built = yield from referee.request_maze(spec.size, spec.seed, DEFAULT_LIMITS.start, no_log)
    return lesson.judge(solve(built.maze, solver=course.OPPONENT)) if built.maze else built.cause
