"""Tests a pupil's maze bots against the lessons in `course.py`, for the page and for `clew course`.

A bot is a *solver*, which walks a maze, or an *architect*, which builds one. A *lesson* sets one of
them a goal in a few mazes. To *mark* means to grade, as a teacher does. A *shortfall* is a sentence
that says how a bot missed a lesson's goal, or "" if it met it.

Nothing here runs the pupil's code. The functions are nested generators, which yield what they need
and are sent the reply. For example, to get one move from a solver:

1. `judge_maze` has the *referee* (which enforces the rules) yield the solver's view as a
`Question`.
2. `marking` passes that on, unless the bot has only ever timed out.
3. `mark_pupil` turns it into a `RunCode` request, and yields that to our caller.
4. The caller runs the code in a sandbox, and its report travels back down as an `Answer`.

`adapt(work, reply)` joins two such layers. It runs the generator `work`, and gets the reply to each
of its questions from the generator `reply`, whose own yields go on to the caller. `Refereeing[T]`
is the type of a generator that yields questions and returns a T.
"""

from collections.abc import Generator
from typing import TypedDict

from clew.arena import referee
from clew.arena.course import LESSONS, OPPONENT, Lesson, MazeSpec
from clew.arena.pupils import PupilBot
from clew.arena.referee import DEFAULT_LIMITS, Answer, Question, Refereeing
from clew.arena.visitor_bot import VisitorBot
from clew.faults import Broken, Log
from clew.guest import FUNCTIONS, Role
from clew.jobs import adapt
from clew.maze.bots import solve
from clew.maze.game import Game
from clew.sandbox import RunCode, RunReport
from clew.texts import packaged

Shortfalls = dict[str, str]
"""For each lesson, why it is not passed, or "" if it is."""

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
    return packaged("clew.arena", f"answers/{lesson}.txt")


def unattempted() -> Shortfalls:
    """Return the result of a pupil who has written neither function."""
    return {
        name: f"It has no function called {FUNCTIONS[it.role]}." for name, it in LESSONS.items()
    }


def mark_pupil(bots: list[PupilBot]) -> Generator[RunCode, list[RunReport], MarkedPupil]:
    """Mark all of one pupil's bots, yielding each request for the sandbox."""
    marks: Shortfalls = {}
    # A file that cannot be used fails every lesson, except those that a usable bot is then tried
    # on.
    for problem in filter(None, (it["problem"] for it in bots)):
        marks = dict.fromkeys(LESSONS, problem)
    for it in bots:
        if not it["problem"]:
            bot = VisitorBot(it["name"], it["role"], it["code"])
            marks |= yield from adapt(marking(bot.role), bot.answer_unlogged)
    reasons = [marks[lesson] for lesson in LESSONS if lesson in marks]
    reason = reasons[0] if all(reasons) else ""
    return MarkedPupil(name=bots[0]["name"], marks=unattempted() | marks, reason=reason)


def marking(role: Role) -> Refereeing[Shortfalls]:
    """Try one function on all the lessons for its role."""
    asked = timeouts = 0

    def ask(question: Question) -> Refereeing[Answer]:
        nonlocal asked, timeouts
        if asked == timeouts == MOST_TIMEOUTS:
            return Broken("crashed", "It was not started, since it has never answered in time.")
        # The answer is the bot's text, or `Broken` if it crashed or ran out of time.
        answer = yield question
        asked += 1
        timeouts += isinstance(answer, Broken) and answer.status == "timeout"
        return answer

    marks = {}
    for name, lesson in LESSONS.items():
        if lesson.role == role:
            marks[name] = yield from adapt(first_shortfall(lesson), ask)
    return marks


def first_shortfall(lesson: Lesson) -> Refereeing[str]:
    """Return how a bot misses a lesson's goal in the first maze where it does, or ""."""
    for number, spec in enumerate(lesson.specs, start=1):
        if why := (yield from judge_maze(lesson, spec)):
            return f"Maze {number}: {why}"
    return ""


def judge_maze(lesson: Lesson, spec: MazeSpec) -> Refereeing[str]:
    """Play one of a lesson's mazes. Return how the bot missed the goal, or "" if it met it.

    The workbench, the page's marks and the command all get their verdicts here.
    """
    # `spec` is a size and a seed. A solver's lesson has its own function, `maze`, to build from
    # them. `Log(0)` is a log with no room, which discards whatever the bot prints.
    if lesson.maze:
        game = Game(lesson.maze(*spec))
        ending = yield from referee.request_moves(game, DEFAULT_LIMITS, Log(0))
        # `status` is set only if the solver crashed or ran out of time.
        return ending.cause if ending.status else lesson.judge(game)
    # In an architect's lesson the pupil's bot builds the maze, and a built-in solver walks it.
    made = yield from referee.request_maze(*spec, DEFAULT_LIMITS.start, Log(0))
    return lesson.judge(solve(made.maze, solver=OPPONENT)) if made.maze else made.cause
