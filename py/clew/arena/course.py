"""The lessons of a course that teaches how to write a maze bot in Python.

Maze bots have two roles: an *architect* builds a maze, and a *solver* walks through it without
seeing it in advance. A pupil writes one on the *workbench* page. Each lesson has a goal, which the
bot must meet in every one of the lesson's mazes.

The first part of this file builds those mazes and checks the goals. A check returns a sentence
about what is wrong, or "" if the goal is met. `LESSONS`, at the end, lists the lessons in order.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from clew.guest import Role
from clew.maze.bots import build, solve
from clew.maze.dice import Dice
from clew.maze.game import STAY, Game
from clew.maze.grid import DOWN, RIGHT, index, open_field, set_wall
from clew.maze.rules import Maze, from_exits, score_text
from clew.words import counted

OPPONENT = "solvefun"
"""The built-in solver that walks the mazes of a pupil's architect."""


class MazeSpec(NamedTuple):
    """The size and the seed from which one of a lesson's mazes is built."""

    size: int
    seed: int


class Lesson(NamedTuple):
    """A task for a pupil's solver or architect."""

    title: str
    goal: str
    hint: str
    specs: list[MazeSpec]
    shortfall: Callable[[Game], str]
    """Returns how a game that reached the end still misses the goal, or "" if it meets it."""
    maze: Callable[[int, int], Maze] | None = None
    """Builds a maze from a size and a seed. None if the pupil's architect is to do that."""

    @property
    def role(self) -> Role:
        return "solver" if self.maze else "architect"

    def judge(self, game: Game) -> str:
        """Return why a game that is over misses the goal, or "" if it meets it."""
        if STAY in game.moves:
            return f"Its answer to move {game.moves.index(STAY) + 1:,} was not one of its choices."
        if not game.finished:
            return f"It did not reach the end in the {counted(game.steps, 'step')} allowed."
        return self.shortfall(game)


def corridor(size: int, seed: int) -> Maze:
    """Build a short corridor with no branches, which even a random walk almost surely gets through."""
    cells = [index(cell, size) for cell in build(size, seed).shortest_path()[:6]]
    exits = bytearray(size * size)
    for first, second in map(sorted, pairwise(cells)):
        set_wall(exits, size, first, RIGHT if second == first + 1 else DOWN, built=False)
    return from_exits(exits, size, cells[0], cells[-1])


def field(size: int, seed: int) -> Maze:
    """Build a maze with no inner walls, whose start and end are far apart."""
    dice = Dice(seed)
    start = dice.below(2 * size)
    return from_exits(open_field(size), size, *dice.shuffled([start, size * size - 1 - start]))


def within(times: int, game: Game) -> str:
    """The goal of taking at most this many times the steps of the shortest path."""
    most = times * game.shortest
    if game.steps <= most:
        return ""
    return f"It took {counted(game.steps, 'step')}, and may take {most}."


def no_passage_thrice(game: Game) -> str:
    """The goal of using no passage more than twice."""
    passages = Counter(tuple(sorted(pair)) for pair in pairwise(game.cells))
    [((one, other), times)] = passages.most_common(1)
    return f"It went between {one} and {other} {times} times." if times > 2 else ""


def beats_solvefun(game: Game) -> str:
    """The goal of taking fewer steps than the built-in SolveFun, and no passage more than twice."""
    theirs = solve(game.maze, solver=OPPONENT).steps
    if game.steps < theirs:
        return no_passage_thrice(game)
    return f"It took {counted(game.steps, 'step')}, and SolveFun takes {theirs}."


def fills_half(game: Game) -> str:
    """The goal of building a maze whose shortest path has a step for every two of its cells."""
    least = game.maze.size**2 // 2  # Rounded down: 12 steps, which visit 13 cells, pass for 25.
    if game.shortest >= least:
        return ""
    return f"The shortest way has {counted(game.shortest, 'step')}, and must have {least}."


def scores_five(game: Game) -> str:
    """The goal of building a maze that earns its architect a score of 5."""
    return f"It must score 5, and scores {worked_score(game)}." if game.architect_score < 5 else ""


def worked_score(game: Game) -> str:
    """Return the architect's score as text, with the division that gave it."""
    maze, walls = game.maze, counted(game.maze.wall_count, "wall")
    divisor = walls
    if maze.distance > maze.wall_count:
        divisor = f"{maze.distance}, the distance from start to end, which is more than {walls}"
    steps = counted(game.scored_steps, "step")
    return f"{score_text(game.architect_score)}: {steps} divided by {divisor}"


def specs(size: int, *seeds: int) -> list[MazeSpec]:
    return [MazeSpec(size, seed) for seed in seeds]


LESSONS = {
    "any-way": Lesson(
        "Take any way",
        "Reach the end of a short corridor.",
        "Always taking the first choice leads straight back. "
        "Import random, and let random.choice(view.choices) decide.",
        specs(7, 1, 2, 3, 4),
        lambda game: "",
        corridor,
    ),
    "head": Lesson(
        "Head for the end",
        "Cross an empty field without a wasted step.",
        "A cell is (row, column). Work out how many rows and columns each choice is from "
        "view.end, and take the nearest: min(view.choices, key=…) can pick it.",
        specs(7, 1, 2, 3, 4),
        partial(within, 1),
        field,
    ),
    "remember": Lesson(
        "Remember",
        "Reach the end, though walls stand in the way.",
        "A dictionary outside move lasts for the whole game. Count your visits to each cell, "
        "and take the choice with the fewest. To see the counts, call view.mark(cell, count).",
        specs(9, 1, 2, 3, 4),
        lambda game: "",
        partial(build, architect="sparse"),
    ),
    "back-up": Lesson(
        "Back up",
        "Reach the end, and take no passage more than twice.",
        "Keep a list of the way that you came. While there is a new cell to try, add your own "
        "to the list and go on. When there is none, pop the last one and go back to it.",
        specs(9, 1, 2, 3, 4),
        no_passage_thrice,
        partial(build, architect="loops"),
    ),
    "plan": Lesson(
        "Plan",
        "Find the hidden door in at most four times the steps of the shortest way.",
        "Before each move, number the cells by their steps from the end, as if there were no "
        "walls but those that you have seen. Keep the numbers in a dictionary: view.end has 0. "
        "Begin a list with view.end, and go through it as it grows. "
        "Where a cell’s neighbour has no number yet, and "
        "view.wall(cell, neighbour) is not True, give it the cell’s number plus 1, and add it to "
        "the list. Then take the choice with the lowest number.",
        specs(11, 1, 2, 3, 4),
        partial(within, 4),
        partial(build, architect="ariadne"),
    ),
    "beat-solvefun": Lesson(
        "Beat SolveFun",
        "Take fewer steps than SolveFun, and no passage more than twice.",
        "A bot that only plans keeps changing its mind, and walks the same passages again. "
        "So back up as in lesson 4. Before each move, search from the end as in lesson 5, but only "
        "through cells that you have not stood on. A choice that this does not reach cannot lead "
        "to the end: leave it out. Of the rest, take the fewest rows and columns from the end, as "
        "in lesson 2. In a tie, take the one that comes first in view.choices, as SolveFun does.",
        # Following the hint wins these by either measure of distance, and planning alone does not.
        specs(13, 526, 329, 21, 25, 165),
        beats_solvefun,
        partial(build, architect="bushy"),
    ),
    "long-way": Lesson(
        "The long way round",
        "Make the shortest way at least half as long as the maze has cells.",
        "Put a wall under every row, with a gap at the left and the right by turns. "
        "Start at the top, and end at the bottom.",
        [MazeSpec(size, 1) for size in (5, 8, 15)],
        fills_half,
    ),
    "few-walls": Lesson(
        "Few walls, many steps",
        "Score 5. That is SolveFun’s steps divided by your walls, "
        "or by the distance from start to end (rows plus columns) if that is more.",
        "The border is free. Put the end against it, near a corner, and wall in all but one side. "
        "Start next to the end, behind a wall, and watch which way round SolveFun tries first.",
        [MazeSpec(size, 1) for size in (15, 20, 25)],
        scores_five,
    ),
}
