"""The puzzles of free play: a quick maze or a Tally of any difficulty and seed. None needs a guess.

People keep and share their addresses, so a difficulty and seed must always give the same maze.
"""

from typing import NamedTuple

from clew.maze.bots import build
from clew.maze.play.aids import AidName
from clew.maze.play.tally.making import make
from clew.maze.rules import SEED, Maze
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
DIFFICULTY = Choice(
    "difficulty", "Difficulty", {it: it.title() for it in RECIPES}, "medium", "How hard it is"
)
AID_OF: dict[str, AidName] = {"quick": "thread", "tally": "numbers"}


def puzzle(kind: str, difficulty: str, seed: int | str) -> Maze:
    """Return a puzzle. Raise an InputError if there is no such kind, difficulty or seed."""
    kind, recipe = KIND.read(kind), RECIPES[DIFFICULTY.read(difficulty)]
    if kind == "tally":
        return make(recipe.sizes[kind], recipe.reasons, SEED.read(seed))
    return build(recipe.sizes[kind], seed, architect="daedalus")


def nearest_difficulty(kind: str, size: int) -> str:
    """Return the difficulty whose puzzles are nearest to this size."""
    return min(RECIPES, key=lambda it: abs(RECIPES[it].sizes[kind] - size))
