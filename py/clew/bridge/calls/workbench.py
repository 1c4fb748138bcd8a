"""For the workbench: one bot in one maze, or in the mazes of a lesson."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypedDict

from clew.arena.course import LESSONS, OPPONENT, Brief, Lesson, worked_score
from clew.arena.marking import judge_maze
from clew.arena.visitor_bot import Mistake, VisitorBot, syntax_error
from clew.bridge import offered
from clew.bridge.adapters.watched_game import BuiltMaze, Update, WatchedGame, built_maze, telling
from clew.bridge.messages.mazes import parsed
from clew.bridge.messages.protocol import Work
from clew.errors import InputError
from clew.faults import Note
from clew.guest import Role
from clew.jobs import adapt
from clew.maze import bots, rules
from clew.maze.building import watch
from clew.maze.game import Game
from clew.maze.grid import open_field
from clew.maze.play.challenge import Challenge
from clew.maze.rules import SEED, Maze
from clew.parameters import Choice, Whole
from clew.words import counted

MINE, DRAWN, NO_LESSON = "mine", "drawn", "none"
ARCHITECT = replace(
    bots.ARCHITECT, titles={MINE: "My code", **bots.ARCHITECT.titles, DRAWN: "A drawn maze"}
)
SOLVER = replace(bots.SOLVER, titles={MINE: "My code", **bots.SOLVER.titles}, default=MINE)
SIZE = replace(rules.SIZE, low=3, default=7)
LESSON = Choice(
    "lesson",
    "Lesson",
    {NO_LESSON: "None", **{name: lesson.title for name, lesson in LESSONS.items()}},
    NO_LESSON,
    "A step of the course",
)
TASK = Whole("task", "The maze's number", 1, 9, 1, "Which of a lesson's mazes to show")
PARAMETERS = ARCHITECT, SOLVER, SIZE, SEED, LESSON, TASK


class Bench(TypedDict):
    """The text of each parameter. A lesson overrules all but `task`."""

    architect: str
    solver: str
    size: str
    seed: str
    lesson: str
    task: str
    drawn: str
    """The link of a maze from the designer."""


class GameEnding(TypedDict):
    summary: str
    mistake: Mistake | None
    log: list[Note]
    shortfalls: list[str | None]
    """For each maze of a lesson, how it missed the goal. Empty if it met it, None if not played."""


class Setting(NamedTuple):
    brief: Brief
    maze: Maze | None
    """None if the visitor's code is to build it."""
    solver: str


def lesson_of(bench: Bench) -> Lesson | None:
    return LESSONS.get(LESSON.read(bench["lesson"]))


def task_of(bench: Bench, lesson: Lesson) -> int:
    return replace(TASK, high=len(lesson.briefs)).read(bench["task"]) - 1


def setting_of(bench: Bench) -> Setting:
    if lesson := lesson_of(bench):
        brief = lesson.briefs[task_of(bench, lesson)]
        if lesson.maze:
            return Setting(brief, lesson.maze(*brief), MINE)
        return Setting(brief, None, OPPONENT)
    architect, solver = ARCHITECT.read(bench["architect"]), SOLVER.read(bench["solver"])
    if architect == DRAWN:
        if not bench["drawn"]:
            raise InputError(
                "Your shelf has no maze yet. Draw one in the designer.", ARCHITECT.name
            )
        maze = Challenge.from_link(bench["drawn"]).maze
        return Setting(Brief(maze.size, 0), maze, solver)
    brief = Brief(SIZE.read(bench["size"]), SEED.read(bench["seed"]))
    if architect == MINE:
        return Setting(brief, None, solver)
    return Setting(brief, bots.build(*brief, architect=architect), solver)


@offered
def preview(bench: Bench) -> BuiltMaze:
    """The maze before anything has run. One that the visitor's code will build has no ends yet."""
    (size, _), maze, _ = setting_of(bench)
    if maze:
        return built_maze(maze)
    return {**built_maze(rules.from_exits(open_field(size), size, 0, 0)), "start": -1, "end": -1}


@offered
def play(bench: Bench, role: Role, code: str) -> Work[Update, GameEnding]:
    """A lesson's other mazes are played too, unseen, once the goal is met in the one on show."""
    lesson, building = lesson_of(bench), None
    if role == "architect" and not lesson:  # Then a built-in architect's work is watched too.
        setting, building = watch(partial(setting_of, bench))
    else:
        setting = setting_of(bench)
    bot = VisitorBot("", role, code, watched=True)
    if (setting.maze is None or setting.solver == MINE) and (mistake := syntax_error(code)):
        return {"summary": "", "mistake": mistake, "log": [], "shortfalls": []}
    if setting.maze:
        yield telling(built_maze(setting.maze, building))
    watched = WatchedGame(setting.brief.size)
    game = yield from play_out(watched, setting, bot)
    shortfalls: list[str | None] = []
    if lesson:
        shortfalls = [None] * len(lesson.briefs)
        shown = task_of(bench, lesson)
        if watched.mistake:  # Playing it again would only make the pupil wait.
            shortfalls[shown] = watched.mistake["text"]
        for task in sorted(range(len(shortfalls)), key=lambda it: it != shown):
            if not shortfalls[shown]:
                judging = judge_maze(lesson, lesson.briefs[task])
                shortfalls[task] = yield from adapt(judging, bot.answer_unlogged)
    return {
        "summary": summary(game, role) if game and not watched.mistake else "",
        "mistake": watched.mistake,
        "log": list(watched.log.notes),
        "shortfalls": shortfalls,
    }


def play_out(watched: WatchedGame, setting: Setting, bot: VisitorBot) -> Work[Update, Game | None]:
    maze = setting.maze or (yield from watched.commission(bot, *setting.brief))
    if maze is None:
        return None
    return (yield from watched.play(maze, bot if setting.solver == MINE else setting.solver))


def summary(game: Game, role: Role) -> str:
    if not game.finished:
        return (
            f"Unfinished after {counted(game.steps, 'step')}, which is all that this size allows."
        )
    solved = f"Solved in {counted(game.steps, 'step')}. The shortest way has {game.shortest:,}."
    if role == "solver":
        return solved
    return f"{solved} The architect scores {worked_score(game)}."


@offered
def link(maze: str) -> str:
    """The link of a maze on the shelf."""
    return Challenge(parsed(maze)).link


@offered
def place_of(link: str, mazes: list[str]) -> int | None:
    """Which of the mazes on the shelf a link holds."""
    linked = str(Challenge.from_link(link).maze)
    return mazes.index(linked) if linked in mazes else None
