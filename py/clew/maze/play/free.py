"""The puzzles of "Free play", the page on which a visitor can play as many mazes as they like.

There are two kinds, and neither needs a guess. A *quick* maze is an ordinary one whose walls appear
as the player reaches them. A *Tally* also has a number on each row and column, which rules out the
wrong branch at each fork. `tally/reasons.py` lists the six arguments by which it can do so, from 1,
the easiest to see, to 6, which needs a look one step ahead.

People keep and share their addresses, so a difficulty and seed must always give the same maze.
"""

from typing import NamedTuple

from clew.maze import Maze, bots, rules
from clew.maze.play.aids import AidName
from clew.maze.play.tally.making import make
from clew.parameters import Choice


class Recipe(NamedTuple):
    """What one difficulty asks of the generators."""

    sizes: dict[str, int]
    """The size of each kind of puzzle."""
    reasons: tuple[int, ...]
    """The `Reason` number of each fork that a Tally aims for."""


RECIPES = {
    "easy": Recipe({"quick": 9, "tally": 6}, (1, 2, 2, 3, 3, 3)),
    "medium": Recipe({"quick": 13, "tally": 7}, (1, 2, 3, 3, 3, 4, 4, 4)),
    "hard": Recipe({"quick": 16, "tally": 8}, (2, 3, 3, 4, 4, 4, 5, 5, 5, 5)),
    # All six reasons, but only two look-aheads, because a run of them is tedious.
    "expert": Recipe({"quick": 19, "tally": 9}, (1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6)),
}
KIND = Choice("kind", "Puzzle", {"quick": "Quick", "tally": "Tally"}, "quick", "Which puzzle")
DIFFICULTY_TITLES = {name: name.title() for name in RECIPES}
DIFFICULTY = Choice("difficulty", "Difficulty", DIFFICULTY_TITLES, "medium", "How hard it is")
AID_OF: dict[str, AidName] = {"quick": "thread", "tally": "numbers"}
"""The name of the hints (the *aid*) that each kind of puzzle is played with."""


def puzzle(kind: str, difficulty: str, seed: int | str) -> Maze:
    """Return a puzzle. Raise an InputError if there is no such kind, difficulty or seed."""
    kind, recipe = KIND.read(kind), RECIPES[DIFFICULTY.read(difficulty)]
    if kind == "tally":
        return make(recipe.sizes[kind], recipe.reasons, rules.SEED.read(seed))
    return bots.build(recipe.sizes[kind], seed, architect="daedalus")


def nearest_difficulty(kind: str, size: int) -> str:
    """Return the difficulty whose puzzles are nearest to this size."""
    return min(RECIPES, key=lambda it: abs(RECIPES[it].sizes[kind] - size))
