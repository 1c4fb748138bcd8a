"""Measures how hard a printed maze is, and defines the grades from very easy to fiendish.

The maze must have exactly one route between any two cells. It is given as `linked`, which lists the
cells that each cell opens to. The *effort* of a route estimates the work of finding it by eye, and
the *difficulty* is its logarithm.
"""

from collections.abc import Sequence
from math import log2
from typing import NamedTuple

FORK = 2
"""The effort of choosing at a fork, in steps."""


class Grade(NamedTuple):
    """A named band of difficulty, such as "Easy"."""

    word: str
    smallest: int
    largest: int
    """A book's mazes of this grade have sizes from `smallest` to `largest`."""
    below: float
    """The difficulty at which the next grade begins."""
    age: int
    """The youngest age that it suits."""
    narrowest: float
    """The narrowest passage, in millimetres, in which someone of that age can turn a pencil."""


GRADES = {
    "very-easy": Grade("Very easy", 4, 6, 2.4, 3, 10),
    "easy": Grade("Easy", 7, 10, 3.5, 5, 7),
    "medium": Grade("Medium", 11, 16, 4.6, 7, 5),
    "hard": Grade("Hard", 17, 25, 5.7, 9, 3.5),
    "very-hard": Grade("Very hard", 26, 40, 6.7, 12, 3.5),
    "fiendish": Grade("Fiendish", 41, 60, float("inf"), 16, 3.5),
}


class Route(NamedTuple):
    """The measurements of a solution."""

    steps: int
    effort: int
    """Its steps, plus `FORK` for each fork, plus the depth of each wrong turn off it."""


def difficulty(effort: float) -> float:
    """Return the difficulty for an effort: 0 for an effort of 8, and 1 more for each doubling."""
    return round(log2(effort / 8), 1)


def grade_of(difficulty: float) -> Grade:
    return next(grade for grade in GRADES.values() if difficulty < grade.below)


def grade_of_size(size: int) -> Grade:
    return next(grade for grade in GRADES.values() if size <= grade.largest)


def routes_from(
    linked: Sequence[Sequence[int]], start: int, ends: Sequence[int]
) -> dict[int, Route]:
    """Return the measurements of the route from the start to each of these ends."""
    before, order = search(linked, start)
    # The maze is a tree rooted at the start. From the leaves up, find `depth`, the cells on the
    # longest path down from each cell, and `onward`, the sum of the depths of its children.
    depth, onward = [1] * len(linked), [0] * len(linked)
    for cell in reversed(order[1:]):
        parent = before[cell]
        onward[parent] += depth[cell]
        depth[parent] = max(depth[parent], depth[cell] + 1)
    # Then from the start down: on stepping from a parent to one child, its other children are the
    # wrong turns, and their depths add up to the parent's `onward` less this child's depth.
    steps, effort = [0] * len(linked), [0] * len(linked)
    for cell in order[1:]:
        parent = before[cell]
        wrong_turns = onward[parent] - depth[cell]
        steps[cell] = steps[parent] + 1
        effort[cell] = effort[parent] + 1 + (FORK + wrong_turns if wrong_turns else 0)
    return {end: Route(steps[end], effort[end]) for end in ends}


def search(linked: Sequence[Sequence[int]], start: int) -> tuple[list[int], list[int]]:
    """Search breadth first, and return each cell's parent, and the cells in the order reached."""
    before, order = [start] * len(linked), [start]
    for cell in order:
        for onward in linked[cell]:
            if onward != before[cell]:
                before[onward] = cell
                order.append(onward)
    return before, order
