"""How hard a maze with one solution is on paper, where all of it is in sight."""

from math import log2
from typing import NamedTuple

from clew.maze.grid import Exits, strides

FORK = 2
"""Making a choice is as much work as this many steps."""


class Grade(NamedTuple):
    word: str
    smallest: int
    largest: int
    """The sizes in which a book has such mazes."""
    below: float
    """The difficulty at which the next grade begins."""


GRADES = {
    "very-easy": Grade("Very easy", 4, 6, 2.4),
    "easy": Grade("Easy", 7, 10, 3.5),
    "medium": Grade("Medium", 11, 16, 4.6),
    "hard": Grade("Hard", 17, 25, 5.7),
    "very-hard": Grade("Very hard", 26, 40, 6.7),
    "fiendish": Grade("Fiendish", 41, 60, float("inf")),
}


class Way(NamedTuple):
    """A solution, measured."""

    steps: int
    effort: int
    """Its steps, its forks, and the depth of each wrong turn that leaves it."""


def difficulty(effort: float) -> float:
    """One more for each doubling of the effort."""
    return round(log2(effort / 8), 1)


def grade_of(difficulty: float) -> Grade:
    return next(grade for grade in GRADES.values() if difficulty < grade.below)


def ways_from(exits: Exits, size: int, start: int, ends: range) -> dict[int, Way]:
    """The way to each of these ends."""
    around, before, order = strides(size), {start: start}, [start]
    for cell in order:
        for stride in around[exits[cell]]:
            if cell + stride not in before:
                before[cell + stride] = cell
                order.append(cell + stride)
    # For each cell: how deep a turn into it runs, and the sum of that over its openings onward.
    depth, onward = [1] * len(exits), [0] * len(exits)
    for cell in reversed(order[1:]):
        back = before[cell]
        onward[back] += depth[cell]
        depth[back] = max(depth[back], depth[cell] + 1)
    steps, effort = [0] * len(exits), [0] * len(exits)
    for cell in order[1:]:
        back = before[cell]
        astray = onward[back] - depth[cell]
        steps[cell] = steps[back] + 1
        effort[cell] = effort[back] + 1 + (FORK + astray if astray else 0)
    return {end: Way(steps[end], effort[end]) for end in ends}
