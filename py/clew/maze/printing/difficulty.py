"""How hard a maze with one solution is on paper, where all of it is in sight."""

from collections.abc import Sequence
from math import log2
from typing import NamedTuple

FORK = 2
"""Making a choice is as much work as this many steps."""


class Grade(NamedTuple):
    word: str
    smallest: int
    largest: int
    """The sizes in which a book has such mazes."""
    below: float
    """The difficulty at which the next grade begins."""
    age: int
    """The youngest that it suits."""
    narrowest: float
    """Millimetres: the cell in which a pen can still turn, at that age."""


GRADES = {
    "very-easy": Grade("Very easy", 4, 6, 2.4, 3, 10),
    "easy": Grade("Easy", 7, 10, 3.5, 5, 7),
    "medium": Grade("Medium", 11, 16, 4.6, 7, 5),
    "hard": Grade("Hard", 17, 25, 5.7, 9, 3.5),
    "very-hard": Grade("Very hard", 26, 40, 6.7, 12, 3.5),
    "fiendish": Grade("Fiendish", 41, 60, float("inf"), 16, 3.5),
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


def grade_of_size(size: int) -> Grade:
    return next(grade for grade in GRADES.values() if size <= grade.largest)


def ways_from(linked: Sequence[Sequence[int]], start: int, ends: Sequence[int]) -> dict[int, Way]:
    """The way to each of these ends, given the cells to which each cell opens."""
    before, order = search(linked, start)
    # For each cell: how deep a turn into it runs, and the sum of that over its openings onward.
    depth, onward = [1] * len(linked), [0] * len(linked)
    for cell in reversed(order[1:]):
        back = before[cell]
        onward[back] += depth[cell]
        depth[back] = max(depth[back], depth[cell] + 1)
    steps, effort = [0] * len(linked), [0] * len(linked)
    for cell in order[1:]:
        back = before[cell]
        astray = onward[back] - depth[cell]
        steps[cell] = steps[back] + 1
        effort[cell] = effort[back] + 1 + (FORK + astray if astray else 0)
    return {end: Way(steps[end], effort[end]) for end in ends}


def search(linked: Sequence[Sequence[int]], start: int) -> tuple[list[int], list[int]]:
    """For each cell, the one before it on the way from the start; and all the cells, nearest first."""
    before, order = [start] * len(linked), [start]
    for cell in order:
        for onward in linked[cell]:
            if onward != before[cell]:
                before[onward] = cell
                order.append(onward)
    return before, order
