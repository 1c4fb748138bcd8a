"""The calls that the workbench makes. That is the page where a visitor writes a bot and watches it
play.

The bot plays in one maze of the visitor's choice, or in the mazes of a lesson.

An *architect* is a bot that builds mazes, and a *solver* is one that walks through them. The
visitor's code plays one of those *roles*. A lesson sets a goal for it to meet in several mazes, and
the *task* is the number of the one on screen.

A page's JavaScript can call each function that is marked `@offered`, and the TypedDicts describe
the JSON that is exchanged. A `Work` is a generator that sends the page events, such as progress,
before it returns.
"""

from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypedDict

from clew.arena.course import LESSONS, OPPONENT, Lesson, MazeSpec, worked_score
from clew.arena.marking import judge_maze
from clew.arena.visitor_bot import Diagnostic, VisitorBot, syntax_error
from clew.bridge import offered
from clew.bridge.adapters.watched_game import BuiltMaze, Update, WatchedGame, built_maze, send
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
"""Menu values that mean the visitor's code, a maze from the designer, and no lesson."""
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
    """The page's settings, as the text of each field. With a lesson, only `task` matters besides."""

    architect: str
    solver: str
    size: str
    seed: str
    lesson: str
    task: str
    drawn: str
    """The link of a maze from the designer."""


class GameEnding(TypedDict):
    """What the page shows when a run has ended."""

    summary: str
    mistake: Diagnostic | None
    log: list[Note]
    shortfalls: list[str | None]
    """For each maze of a lesson, how it missed the goal. Empty if it met it, None if not played."""


class Setup(NamedTuple):
    """The maze and the solver that the settings ask for."""

    spec: MazeSpec
    maze: Maze | None
    """None if the visitor's code is to build it."""
    solver: str


def lesson_of(bench: Bench) -> Lesson | None:
    return LESSONS.get(LESSON.read(bench["lesson"]))


def task_of(bench: Bench, lesson: Lesson) -> int:
    """Return the index of the lesson's maze that is on screen."""
    return replace(TASK, high=len(lesson.specs)).read(bench["task"]) - 1


def setup_of(bench: Bench) -> Setup:
    if lesson := lesson_of(bench):
        spec = lesson.specs[task_of(bench, lesson)]
        if lesson.maze:
            return Setup(spec, lesson.maze(*spec), MINE)
        return Setup(spec, None, OPPONENT)
    architect, solver = ARCHITECT.read(bench["architect"]), SOLVER.read(bench["solver"])
    if architect == DRAWN:
        if not bench["drawn"]:
            raise InputError(
                "Your shelf has no maze yet. Draw one in the designer.", ARCHITECT.name
            )
        maze = Challenge.from_link(bench["drawn"]).maze
        return Setup(MazeSpec(maze.size, 0), maze, solver)
    spec = MazeSpec(SIZE.read(bench["size"]), SEED.read(bench["seed"]))
    if architect == MINE:
        return Setup(spec, None, solver)
    return Setup(spec, bots.build(*spec, architect=architect), solver)


@offered
def preview(bench: Bench) -> BuiltMaze:
    """Return the maze to show before a run. If the visitor's code is to build it, it is empty."""
    (size, _), maze, _ = setup_of(bench)
    if maze:
        return built_maze(maze)
    return {**built_maze(rules.from_exits(open_field(size), size, 0, 0)), "start": -1, "end": -1}


@offered
def play(bench: Bench, role: Role, code: str) -> Work[Update, GameEnding]:
    """Run the visitor's code, and send the game to the page as it is played.

    In a lesson, if the goal is met in the maze on screen, the other mazes are then played unseen.

    It yields the maze, then batches of moves, and between those, requests that the page run the
    visitor's code. `adapt` answers each question that the lesson's judge yields with such a
    request.
    """
    lesson, building = lesson_of(bench), None
    if role == "architect" and not lesson:  # Then a built-in architect's work is watched too.
        # `watch` also returns the order in which the walls were built, for the page to animate.
        setup, building = watch(partial(setup_of, bench))
    else:
        setup = setup_of(bench)
    bot = VisitorBot("", role, code, watched=True)
    if (setup.maze is None or setup.solver == MINE) and (mistake := syntax_error(code)):
        return {"summary": "", "mistake": mistake, "log": [], "shortfalls": []}
    if setup.maze:
        yield send(built_maze(setup.maze, building))
    watched = WatchedGame(setup.spec.size)
    game = yield from play_out(watched, setup, bot)
    shortfalls: list[str | None] = []
    if lesson:
        shortfalls = [None] * len(lesson.specs)
        shown = task_of(bench, lesson)
        if watched.mistake:  # Playing it again would only make the pupil wait.
            shortfalls[shown] = watched.mistake["text"]
        # Judge the maze on screen first. If it has a shortfall, skip all the others.
        for task in sorted(range(len(shortfalls)), key=lambda it: it != shown):
            if not shortfalls[shown]:
                judging = judge_maze(lesson, lesson.specs[task])
                shortfalls[task] = yield from adapt(judging, bot.answer_unlogged)
    return {
        "summary": summary(game, role) if game and not watched.mistake else "",
        "mistake": watched.mistake,
        "log": list(watched.log.notes),
        "shortfalls": shortfalls,
    }


def play_out(watched: WatchedGame, setup: Setup, bot: VisitorBot) -> Work[Update, Game | None]:
    """Get the maze and play it. Return None if the visitor's architect gave no valid maze."""
    maze = setup.maze or (yield from watched.get_maze(bot, *setup.spec))
    if maze is None:
        return None
    return (yield from watched.play(maze, bot if setup.solver == MINE else setup.solver))


def summary(game: Game, role: Role) -> str:
    if not game.finished:
        steps = counted(game.steps, "step")
        return f"Unfinished after {steps}, which is all that this size allows."
    solved = f"Solved in {counted(game.steps, 'step')}. The shortest way has {game.shortest:,}."
    if role == "solver":
        return solved
    return f"{solved} The architect scores {worked_score(game)}."


@offered
def link(maze: str) -> str:
    """Return the link for a saved maze."""
    return Challenge(parsed(maze)).link


@offered
def place_of(link: str, mazes: list[str]) -> int | None:
    """Return the index of the saved maze that a link holds, or None."""
    linked = str(Challenge.from_link(link).maze)
    return mazes.index(linked) if linked in mazes else None
