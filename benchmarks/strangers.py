"""The champions beside flood fill, in other people's mazes: those of ten of mazelib's generators."""

import random
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from math import hypot
from statistics import mean

import numpy as np

from benchmarks.champions import SEEDS, Lead, lead
from benchmarks.figure import Figure
from clew.maze.bots import solve
from clew.maze.dice import Dice
from clew.maze.rules import Maze, manhattan

SIZE, APART, GAMES = 20, 13, 1000
FITTED = "BacktrackingGenerator", "Division", "Prims", "Sidewinder", "Wilsons"
HELD_OUT = "AldousBroder", "BinaryTree", "GrowingTree", "HuntAndKill", "Kruskal"


def stranger(generator: str, seed: int) -> Maze:
    """Turned and mirrored at random, with random ends that lie well apart."""
    random.seed(seed)
    np.random.seed(seed)
    module = import_module(f"mazelib.generate.{generator}")
    blocks = getattr(module, generator)(SIZE, SIZE).generate()
    dice = Dice(2**32 + seed)  # With the generator's seed, the start would follow from its root.
    blocks = np.rot90(blocks.T if dice.below(2) else blocks, dice.below(4))
    horizontal, vertical = (
        "".join(map(str, walls.flat)) for walls in (blocks[2:-1:2, 1::2], blocks[1::2, 2:-1:2])
    )
    while True:
        start, end = (divmod(dice.below(SIZE**2), SIZE) for _ in range(2))
        if manhattan(start, end) >= APART:
            return Maze(SIZE, start, end, horizontal, vertical)


def scores(generator: str, seed: int) -> list[float]:
    maze = stranger(generator, seed)
    return [float(solve(maze, solver=it).solver_score) for it in ("pytheas", "theseus", "flood")]


def mean_of(leads: list[Lead]) -> Lead:
    return Lead(mean(it.ratio for it in leads), hypot(*(it.error for it in leads)) / len(leads))


def figures() -> Iterator[Figure]:
    pytheas, theseus = {}, {}
    with ProcessPoolExecutor() as pool:
        for name in (*FITTED, *HELD_OUT):
            games = pool.map(partial(scores, name), SEEDS[:GAMES], chunksize=25)
            new, old, flood = zip(*games, strict=True)
            pytheas[name], theseus[name] = lead(new, flood), lead(old, flood)
            is_level = pytheas[name].ratio + pytheas[name].error >= 1
            what = f"Pytheas over flood fill, {name}"
            yield Figure(
                what, str(pytheas[name]), f"Theseus: {theseus[name]}", "", "≥ 1×", is_level
            )
    for part, names, least in (
        ("the fitted five", FITTED, 0),
        ("the other five", HELD_OUT, 0),
        ("all ten", (*FITTED, *HELD_OUT), 1.13),
    ):
        ours, theirs = (mean_of([leads[name] for name in names]) for leads in (pytheas, theseus))
        target = f"≥ {least}×" if least else ""
        what = f"Pytheas over flood fill, {part}"
        yield Figure(what, str(ours), f"Theseus: {theirs}", "", target, ours.ratio >= least)
