"""The settings of the workbench page, on which a visitor writes a maze bot and watches it play.

An *architect* is a bot that builds mazes, and a *solver* is one that walks through them. The visitor
chooses one of each, or else a *lesson*, which has several mazes of its own. `setup_of` reads that
choice.
"""

from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypedDict

from clew.arena.course import LESSONS, OPPONENT, Lesson, MazeSpec
from clew.errors import InputError
from clew.maze import bots, rules
from clew.maze.building import Building, watch
from clew.maze.play.challenge import Challenge
from clew.maze.rules import SEED, Maze
from clew.parameters import Choice, Whole

MINE, DRAWN, NO_LESSON = "mine", "drawn", "none"
"""Menu values that mean the visitor's code, a maze from the designer, and no lesson."""
MAZE_SOURCES = {MINE: "My code", **bots.ARCHITECT.titles, DRAWN: "A drawn maze"}
ARCHITECT = replace(bots.ARCHITECT, titles=MAZE_SOURCES)
SOLVER = replace(bots.SOLVER, titles={MINE: "My code", **bots.SOLVER.titles}, default=MINE)
SIZE = replace(rules.SIZE, low=3, default=7)
LESSON_TITLES = {NO_LESSON: "None"} | {name: lesson.title for name, lesson in LESSONS.items()}
LESSON = Choice("lesson", "Lesson", LESSON_TITLES, default=NO_LESSON, help="A step of the course")
TASK = Whole("task", "The maze's number", 1, 9, default=1, help="Which of a lesson's mazes to show")
PARAMETERS = ARCHITECT, SOLVER, SIZE, SEED, LESSON, TASK
DEFAULT_BENCH = {field.name: str(field.default) for field in PARAMETERS} | {"drawn": ""}


class Bench(TypedDict):
    """The text of each field. If a lesson is chosen, all but `lesson` and `task` are ignored."""

    architect: str
    solver: str
    size: str
    seed: str
    lesson: str
    task: str
    """Which of the lesson's mazes is on screen, counting from 1."""
    drawn: str
    """The link of a maze from the designer."""


class Setup(NamedTuple):
    """The maze and the solver that the settings ask for."""

    spec: MazeSpec
    """The maze's size and seed."""
    maze: Maze | None
    """None if the visitor's code is to build it."""
    solver: str
    building: Building | None = None
    """The order in which the maze's walls were built, if that is to be animated."""


def setup_of(bench: Bench, *, animate: bool = False) -> Setup:
    """Read the settings. With `animate`, record how a built-in architect builds its maze."""
    if lesson := lesson_of(bench):
        return lesson_setup(lesson, maze_index_of(bench, lesson))
    architect, solver = ARCHITECT.read(bench["architect"]), SOLVER.read(bench["solver"])
    if architect == DRAWN:
        maze = drawn_maze(bench["drawn"])
        return Setup(MazeSpec(maze.size, seed=0), maze, solver)
    spec = MazeSpec(SIZE.read(bench["size"]), SEED.read(bench["seed"]))
    if architect == MINE:
        return Setup(spec, None, solver)
    build = partial(bots.build, spec.size, spec.seed, architect=architect)
    maze, building = watch(build) if animate else (build(), None)
    return Setup(spec, maze, solver, building)


def lesson_of(bench: Bench) -> Lesson | None:
    return LESSONS.get(LESSON.read(bench["lesson"]))


def maze_index_of(bench: Bench, lesson: Lesson) -> int:
    """Return the index of the lesson's maze that is on screen."""
    return replace(TASK, high=len(lesson.specs)).read(bench["task"]) - 1


def lesson_setup(lesson: Lesson, maze_index: int) -> Setup:
    """A lesson either supplies a maze for the visitor to solve, or a solver for the visitor's maze."""
    spec = lesson.specs[maze_index]
    return Setup(spec, lesson.maze(*spec), MINE) if lesson.maze else Setup(spec, None, OPPONENT)


def drawn_maze(link: str) -> Maze:
    if not link:
        raise InputError("Your shelf has no maze yet. Draw one in the designer.", ARCHITECT.name)
    return Challenge.from_link(link).maze
