"""The calls of the workbench page, on which a visitor writes a maze bot and watches it play.

The visitor's code has one of two *roles*: an architect builds a maze, and a solver walks through
one. A `Bench` is the page's settings, and its `Setup` is the maze and the solver that they choose.
Either of those may be left to the visitor's code. The settings may instead choose a *lesson*, which
sets a goal for the code to meet in each of several mazes.

A `Work` is a generator that sends the page events, such as an `Update` on the game, before it returns.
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
from clew.bridge.messages import workbench_form as form
from clew.bridge.messages.game_updates import BuiltMaze, Update, as_event, built_maze
from clew.bridge.messages.mazes import parse_maze
from clew.guest import Role
from clew.maze import Game, Maze, grid, rules
from clew.maze.play.challenge import Challenge

LONGEST_LOG, MOST_MARKS = 400_000, 200_000
"""The limits on the characters that a bot may print, and on the marks that it may put on cells."""
GOAL_MET, NOT_PLAYED = "", None


class GameEnding(TypedDict):
    """What the page shows when a run has ended."""

    summary: str
    mistake: Diagnostic | None
    """The error that stopped the run, with its line in the visitor's code."""
    log: list[faults.Note]
    shortfalls: list[str | None]
    """For each maze of a lesson, how the bot missed the goal, or GOAL_MET, or NOT_PLAYED."""


@offered
def preview(bench: form.Bench) -> BuiltMaze:
    """Return the maze to show before a run."""
    setup = form.setup_of(bench)
    if setup.maze:
        return built_maze(setup.maze)
    # The visitor's code is to build it, so show an empty grid with no start or end.
    empty = rules.from_exits(grid.open_field(setup.spec.size), setup.spec.size, start=0, end=0)
    return {**built_maze(empty), "start": -1, "end": -1}


@offered
def play(bench: form.Bench, role: Role, code: str) -> Work[Update, GameEnding]:
    """Run the visitor's code, and send the game to the page as it is played. Then judge any lesson."""
    # A visitor who is writing an architect is shown how a built-in one puts up its walls.
    setup = form.setup_of(bench, animate=role == "architect")
    code_builds, code_solves = setup.maze is None, setup.solver == form.MINE
    # With two built-in bots the code is not run, so it need not be valid.
    if (code_builds or code_solves) and (error := syntax_error(code)):
        return GameEnding(summary="", mistake=error, log=[], shortfalls=[])
    bot = VisitorBot(name="", role=role, code=code, watched=True)
    log = BotLog(LONGEST_LOG, setup.spec.size, MOST_MARKS)
    game_or_error = yield from show_game(setup, bot, log)
    ending = GameEnding(summary="", mistake=None, log=list(log.notes), shortfalls=[])
    if isinstance(game_or_error, Game):
        ending["summary"] = summary(game_or_error, role)
    else:
        ending["mistake"] = game_or_error
    if lesson := form.lesson_of(bench):
        on_screen = form.maze_index_of(bench, lesson)
        ending["shortfalls"] = yield from judge_lesson(lesson, on_screen, bot, ending["mistake"])
    return ending


def show_game(setup: form.Setup, bot: VisitorBot, log: BotLog) -> Work[Update, Game | Diagnostic]:
    """Show the maze and then the game in it. Return the game, or the error that stopped it."""
    if setup.maze:
        yield as_event(built_maze(setup.maze, setup.building))
    built = setup.maze or (yield from build_maze(bot, setup.spec.size, setup.spec.seed, log))
    if not isinstance(built, Maze):  # The visitor's code failed to build one, and this says why.
        return built
    solver = bot if setup.solver == form.MINE else setup.solver
    return (yield from WatchedGame(built, log).play(solver))


def judge_lesson(
    lesson: Lesson, on_screen: int, bot: VisitorBot, error: Diagnostic | None
) -> Work[Update, list[str | None]]:
    """Judge the bot in the maze on screen and then, if it meets the goal there, in all the others."""

    def judge(maze_index: int) -> Work[Update, str]:
        # `adapt` has the page run the bot, unseen, for each question that the judge yields.
        return jobs.adapt(judge_maze(lesson, lesson.specs[maze_index]), bot.answer_unlogged)

    shortfalls: list[str | None] = [NOT_PLAYED] * len(lesson.specs)
    # After an error, playing the maze again would only make the visitor wait.
    shortfalls[on_screen] = error["text"] if error else (yield from judge(on_screen))
    for maze_index in range(len(lesson.specs)):
        if maze_index != on_screen and shortfalls[on_screen] == GOAL_MET:
            shortfalls[maze_index] = yield from judge(maze_index)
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
