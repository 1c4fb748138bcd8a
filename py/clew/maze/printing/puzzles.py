"""The mazes of a book. Each has one solution, and none is easier than the one before."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from math import pow
from typing import NamedTuple

from clew.errors import InputError
from clew.maze.dice import Dice
from clew.maze.printing.difficulty import Way, difficulty, grade_of, grade_of_size, ways_from
from clew.maze.printing.layouts.layout import Layout
from clew.maze.printing.looks import PLAIN, Look, layout_of, suits
from clew.maze.printing.paper_maze import WINDING, PaperMaze, dug

STARTS_TRIED = 3
MOST_WINDING, NEAR_ENOUGH = 0.92, 0.08
CELLS_DUG, MOST_DIGS = 2500, 24
"""The work that is spent on finding one maze of the right difficulty."""
MOST_REPEATS = 100
"""After so many in a row that the book has already, a layout is taken to have no more."""


class Made(NamedTuple):
    maze: PaperMaze
    steps: int
    difficulty: float
    look: Look
    size: int
    """Which says for what age it was made."""


def usual_steps(size: int) -> float:
    """This and `usual_effort` are fitted to what `dug` makes of plain squares."""
    return 1.25 * pow(size, 1.32)


def usual_effort(steps: float) -> float:
    return 1.45 * pow(steps, 1.25)


def plan(
    count: int, smallest: int, largest: int, looks: Sequence[Look]
) -> Iterator[tuple[Look, int]]:
    """Each maze's look and size. The looks take turns, among those that can be had at the size."""
    waiting = list(looks)
    for number in range(count):
        size = round(smallest * (largest / smallest) ** (number / max(1, count - 1)))
        look = next(it for it in waiting if suits(it, size))
        waiting.remove(look)
        waiting.append(look)
        yield look, size


@lru_cache(maxsize=1)
def puzzles(planned: tuple[tuple[Look, int], ...], seed: int) -> tuple[Made, ...]:
    """All different, and the easiest first."""
    dice = Dice(seed)
    chosen: dict[PaperMaze, Made] = {}
    for look, size in planned:
        found = usual_squares(size, dice) if look == PLAIN else nearest(look, size, dice)
        made = next((it for it in islice(found, MOST_REPEATS) if it.maze not in chosen), None)
        if made is None:
            few = f"At size {size} there are too few cells for so many different mazes."
            raise InputError(f"{few} Ask for fewer mazes, or for harder ones.", "count")
        chosen[made.maze] = made
    return tuple(sorted(chosen.values(), key=lambda it: (it.difficulty, it.steps)))


def ways_in(
    layout: Layout, linked: list[list[int]], dice: Dice
) -> Iterator[tuple[int, dict[int, Way]]]:
    """From a few of the starts to each of the ends."""
    for start in dice.shuffled(layout.starts)[:STARTS_TRIED]:
        yield start, ways_from(linked, start, layout.ends)


def usual_squares(size: int, dice: Dice) -> Iterator[Made]:
    """Only those whose difficulty is the usual one for their length, so that both rise together."""
    layout = layout_of(PLAIN, size)
    while True:
        linked = dug(layout, dice)
        for start, ways in ways_in(layout, linked, dice):
            if ends := [end for end, way in ways.items() if is_usual(way, size)]:
                end = min(ends, key=lambda it: abs(ways[it].steps - usual_steps(size)))
                maze = PaperMaze.of(linked, start, end, layout)
                yield Made(maze, ways[end].steps, difficulty(ways[end].effort), PLAIN, size)
                break


def is_usual(way: Way, size: int) -> bool:
    found = difficulty(way.effort)
    grade = grade_of(found)
    fits_length = found == difficulty(usual_effort(way.steps))
    return fits_length and way.steps > size and grade.smallest <= size <= grade.largest


def nearest(look: Look, size: int, dice: Dice) -> Iterator[Made]:
    """Of a few, the nearest in effort to a plain maze of the size."""
    layout, wanted = layout_of(look, size), usual_effort(usual_steps(size))

    def miss(way: Way) -> float:
        """To be of another grade is a great miss."""
        is_of_grade = grade_of(difficulty(way.effort)) == grade_of_size(size)
        return abs(way.effort / wanted - 1) + (0 if is_of_grade else 0.5)

    def ways_dug(winding: float) -> list[tuple[Way, list[list[int]], int, int]]:
        linked = dug(layout, dice, winding)
        tried = ways_in(layout, linked, dice)
        return [(way, linked, start, end) for start, ways in tried for end, way in ways.items()]

    while True:
        found = ways_dug(WINDING)
        for _ in range(max(1, min(MOST_DIGS, CELLS_DUG // len(layout.tiles)))):
            if min(miss(way) for way, *_ in found) < NEAR_ENOUGH:
                break
            is_too_easy = all(way.effort < wanted for way, *_ in found)
            found += ways_dug(MOST_WINDING if is_too_easy else WINDING)
        way, linked, start, end = min(found, key=lambda it: miss(it[0]))
        maze = PaperMaze.of(linked, start, end, layout)
        yield Made(maze, way.steps, difficulty(way.effort), look, size)
