"""Measures how hard a printed maze is, and defines the grades from very easy to fiendish.

The *effort* of a route estimates the work of finding it by eye. It is the route's steps, plus FORK
for each fork on it, plus the depth of each wrong turn:

    S - . - . - E      3 steps, 1 fork and a wrong turn of depth 2 make an effort of 3 + 2 + 2.
        |
        . - .

The *difficulty* is the logarithm of the effort. A maze's *size* is the number of cells across a
plain square maze that is equally hard. Every maze has exactly one route between any two cells.
"""

from collections.abc import Iterable, Sequence
from math import log2
from typing import NamedTuple

Links = Sequence[Sequence[int]]
"""A maze, as the cells that each cell opens to. Cells are numbered from 0."""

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


def difficulty(effort: float) -> float:
    """Return the difficulty for an effort: 0 for an effort of 8, and 1 more for each doubling."""
    return round(log2(effort / 8), 1)


def grade_of(difficulty: float) -> Grade:
    return next(grade for grade in GRADES.values() if difficulty < grade.below)


def grade_of_size(size: int) -> Grade:
    return next(grade for grade in GRADES.values() if size <= grade.largest)


class Route(NamedTuple):
    """One possible solution of a maze, and its measurements."""

    linked: Links
    start: int
    end: int
    steps: int
    effort: int


def routes_from(linked: Links, start: int, ends: Iterable[int]) -> list[Route]:
    """Return the route from the start to each of these ends."""
    parents, order = search(linked, start)
    # The maze is a tree rooted at the start. From the leaves up, find each cell's depth, which is
    # the number of cells on the longest path down from it, and the sum of its children's depths.
    depth, childrens_depths = [1] * len(linked), [0] * len(linked)
    for cell in reversed(order[1:]):
        parent = parents[cell]
        childrens_depths[parent] += depth[cell]
        depth[parent] = max(depth[parent], depth[cell] + 1)
    # Then go down from the start. On stepping to one child, the other children are wrong turns.
    steps, effort = [0] * len(linked), [0] * len(linked)
    for cell in order[1:]:
        parent = parents[cell]
        wrong_turns = childrens_depths[parent] - depth[cell]
        steps[cell] = steps[parent] + 1
        effort[cell] = effort[parent] + 1 + (FORK + wrong_turns if wrong_turns else 0)
    return [Route(linked, start, end, steps[end], effort[end]) for end in ends]


def search(linked: Links, start: int) -> tuple[list[int], list[int]]:
    """Search breadth first, and return each cell's parent, and the cells in the order reached."""
    parents, order = [start] * len(linked), [start]
    for cell in order:
        for neighbour in linked[cell]:
            if neighbour != parents[cell]:
                parents[neighbour] = cell
                order.append(neighbour)
    return parents, order
