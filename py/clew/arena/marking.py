"""Marking a pupil's code against the course. Like the referee, it yields each question for the code."""

from collections.abc import Generator

from clew.arena.contest import Contest, Entrant
from clew.arena.course import LESSONS, OPPONENT, Brief, Lesson
from clew.arena.pupils import PupilBot
from clew.arena.referee import Answer, Question, Refereeing, commissioning, questioning
from clew.arena.visitor_bot import VisitorBot
from clew.faults import Broken, Log
from clew.guest import FUNCTIONS, Role
from clew.jobs import adapt
from clew.maze.bots import solve
from clew.maze.game import Game
from clew.sandbox import RunCode, RunReport
from clew.texts import packaged

Marks = dict[str, str]
"""For each lesson, why it is not passed. Empty if it is."""

ALLOWANCE = Contest().allowance(Entrant("", streaming=True))
MOST_SILENCES = 2
"""Each costs seconds. A bot that begins with so many time-outs is asked no more."""


def model_answer(lesson: str) -> str:
    return packaged("clew.arena", f"answers/{lesson}.txt")


def unattempted() -> Marks:
    return {
        name: f"It has no function called {FUNCTIONS[it.role]}." for name, it in LESSONS.items()
    }


def why_none_passed(marks: Marks) -> str:
    """Return the first reason if no lesson is passed, which usually means a broken file."""
    absent = unattempted()
    reasons = (why for lesson, why in marks.items() if why != absent[lesson])
    return next(reasons, "") if all(marks.values()) else ""


def mark_pupil(bots: list[PupilBot]) -> Generator[RunCode, list[RunReport], Marks]:
    """Mark all of one pupil's bots, yielding each request for the sandbox."""
    found = unattempted()
    for problem in filter(None, (it["problem"] for it in bots)):
        found = dict.fromkeys(found, problem)
    for it in bots:
        if not it["problem"]:
            bot = VisitorBot(it["name"], it["role"], it["code"])
            found |= yield from adapt(marking(bot.role), bot.answer_unlogged)
    return found


def marking(role: Role) -> Refereeing[Marks]:
    """Set one function all the lessons of its role."""
    asked = silences = 0

    def ask(question: Question | None) -> Refereeing[Answer | None]:
        nonlocal asked, silences
        if asked == silences == MOST_SILENCES:
            return Broken("crashed", "It was not started, since it has never answered in time.")
        answer = yield question
        asked += 1
        silences += isinstance(answer, Broken) and answer.status == "timeout"
        return answer

    marks = {}
    for name, lesson in LESSONS.items():
        if lesson.role == role:
            marks[name] = yield from adapt(first_shortfall(lesson), ask)
    return marks


def first_shortfall(lesson: Lesson) -> Refereeing[str]:
    for number, brief in enumerate(lesson.briefs, start=1):
        if why := (yield from judge_maze(lesson, brief)):
            return f"Maze {number}: {why}"
    return ""


def judge_maze(lesson: Lesson, brief: Brief) -> Refereeing[str]:
    """Play one of a lesson's mazes. Return how the bot missed the goal, or "" if it met it.

    The workbench, the page's marks and the command all get their verdicts here.
    """
    if lesson.maze:
        game = Game(lesson.maze(*brief))
        ending = yield from questioning(game, ALLOWANCE, Log(0))
        return ending.cause if ending.status else lesson.judge(game)
    made = yield from commissioning(*brief, ALLOWANCE.start, Log(0))
    return lesson.judge(solve(made.maze, solver=OPPONENT)) if made.maze else made.cause
