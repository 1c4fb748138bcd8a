"""The calls of the workbench page, on which a visitor writes a maze bot and watches it play.

The visitor's code has one of two *roles*: an architect builds a maze, and a solver walks through
one. A `Bench` is the page's settings. They may choose a *lesson*, which sets a goal for the bot to
meet in each of several mazes. A `Work` is a generator that sends the page events before it returns.
"""

from typing import TypedDict

from clew import faults, jobs, words
from clew.arena.bot_log import BotLog
from clew.arena.course import Lesson, worked_score
from clew.arena.marking import judge_maze
from clew.arena.visitor_bot import Diagnostic, VisitorBot, syntax_error
from clew.bridge import Work, offered
from clew.bridge.adapters.watched_architect import build_maze
from clew.bridge.adapters.watched_game import WatchedGame
from clew.bridge.messages.game_updates import BuiltMaze, Update, as_event, built_maze
from clew.bridge.messages.mazes import parse_maze
from clew.bridge.messages.workbench_form import MINE, Bench, Setup, lesson_of, setup_of, task_of
from clew.guest import Role
from clew.maze import Game, Maze, grid, rules
from clew.maze.play.challenge import Challenge

LONGEST_LOG, MOST_MARKS = 400_000, 200_000
"""The limits on the characters that a bot may print, and on the marks that it may put on cells."""


class GameEnding(TypedDict):
    """What the page shows when a run has ended."""

    summary: str
    mistake: Diagnostic | None
    log: list[faults.Note]
    shortfalls: list[str | None]
    """For each maze of a lesson, how it missed the goal. Empty if it met it, None if not played."""


@offered
def preview(bench: Bench) -> BuiltMaze:
    """Return the maze to show before a run."""
    setup = setup_of(bench)
    if setup.maze:
        return built_maze(setup.maze)
    # The visitor's code is to build it, so show an empty grid with no start or end.
    empty = rules.from_exits(grid.open_field(setup.spec.size), setup.spec.size, start=0, end=0)
    return {**built_maze(empty), "start": -1, "end": -1}


@offered
def play(bench: Bench, role: Role, code: str) -> Work[Update, GameEnding]:
    """Run the visitor's code, and send the game to the page as it is played. Then judge any lesson."""
    setup = setup_of(bench, animate=role == "architect")
    bot = VisitorBot(name="", role=role, code=code, watched=True)
    uses_code = setup.maze is None or setup.solver == MINE
    if uses_code and (error := syntax_error(code)):
        return GameEnding(summary="", mistake=error, log=[], shortfalls=[])
    log = BotLog(LONGEST_LOG, setup.spec.size, MOST_MARKS)
    outcome = yield from show_game(setup, bot, log)
    text, mistake = (summary(outcome, role), None) if isinstance(outcome, Game) else ("", outcome)
    shortfalls = []
    if lesson := lesson_of(bench):
        shortfalls = yield from judge_lesson(lesson, task_of(bench, lesson), bot, mistake)
    return GameEnding(summary=text, mistake=mistake, log=list(log.notes), shortfalls=shortfalls)


def show_game(setup: Setup, bot: VisitorBot, log: BotLog) -> Work[Update, Game | Diagnostic]:
    """Show the maze and then the game in it. Return the game, or the error that stopped it."""
    if setup.maze:
        yield as_event(built_maze(setup.maze, setup.building))
    built = setup.maze or (yield from build_maze(bot, setup.spec.size, setup.spec.seed, log))
    if not isinstance(built, Maze):
        return built
    return (yield from WatchedGame(built, log).play(bot if setup.solver == MINE else setup.solver))


def judge_lesson(
    lesson: Lesson, on_screen: int, bot: VisitorBot, mistake: Diagnostic | None
) -> Work[Update, list[str | None]]:
    """Judge the bot in the maze on screen and then, if it meets the goal there, in all the others."""

    def judge(task: int) -> Work[Update, str]:
        # `adapt` has the page run the bot, unseen, for each question that the judge yields.
        return jobs.adapt(judge_maze(lesson, lesson.specs[task]), bot.answer_unlogged)

    tasks = range(len(lesson.specs))
    # After a mistake, playing the maze again would only make the pupil wait.
    shortfall = mistake["text"] if mistake else (yield from judge(on_screen))
    if shortfall:
        return [shortfall if task == on_screen else None for task in tasks]
    shortfalls: list[str | None] = []
    for task in tasks:
        shortfalls.append("" if task == on_screen else (yield from judge(task)))
    return shortfalls


def summary(game: Game, role: Role) -> str:
    steps = words.counted(game.steps, "step")
    if not game.finished:
        return f"Unfinished after {steps}, which is all that this size allows."
    solved = f"Solved in {steps}. The shortest way has {game.shortest:,}."
    return solved if role == "solver" else f"{solved} The architect scores {worked_score(game)}."


@offered
def link(maze: str) -> str:
    """Return the link for a saved maze."""
    return Challenge(parse_maze(maze)).link


@offered
def place_of(link: str, mazes: list[str]) -> int | None:
    """Return the index of the saved maze that a link holds, or None."""
    linked = str(Challenge.from_link(link).maze)
    return mazes.index(linked) if linked in mazes else None
