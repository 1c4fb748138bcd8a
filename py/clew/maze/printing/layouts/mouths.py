"""Finds the *mouths* of a letter: the places where a corridor to the next letter could meet it.

    ######|
    ######x---------  top        The corridor runs along a row of the square grid, at height y.
    ######    y                  Each of its walls meets the letter at the outermost crossing,
    ######x---------  bottom     and the outline between those two is removed.
    ######|

Lengths are in the grid's units, in which a cell is PITCH wide.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from clew.drawing.shapes import Box
from clew.maze.printing.layouts import crossings
from clew.maze.printing.layouts.geometry import Ring, span
from clew.maze.printing.layouts.lattices import PITCH, snapped

HALF_WIDTH = 8.53
"""Half of a corridor's width. It is under half a cell, so the walls are inside one row of the grid.
It is an odd number so that no other wall is at this offset, which is how `letters.py` knows them."""
BLOCKED = 200
"""The cost of a mouth whose corridor would run into an accent or an apostrophe."""


class Mouth(NamedTuple):
    """One place for a corridor to meet a letter. The best sorts first."""

    cost: float
    y: int
    top: crossings.Crossing
    bottom: crossings.Crossing


def mouths(letter: Ring, best_y: float, marks: list[Box], *, at_right: bool) -> Iterator[Mouth]:
    """Yield a mouth for each row of the grid, on the right or the left of a letter's outline.

    `best_y` is the preferred height, and `marks` are the boxes of accents and the like.
    """
    box, edges = Box.around(letter), crossings.edges_of(letter)
    side_x = box.left + box.width if at_right else box.left
    marks_nearby = [mark for mark in marks if abs(mark.centre[0] - side_x) < mark.width + 2 * PITCH]

    def outermost_crossing(y: float) -> crossings.Crossing:
        line = (box.left - 1, y), (box.left + box.width + 1, y)
        return min(crossings.crossings_of(line, edges), key=lambda it: abs(it.point[0] - side_x))

    margin = HALF_WIDTH + 0.1  # Both walls must cross the letter, and not merely touch it.
    for y in range(snapped(box.top + margin), ceil(box.top + box.height - margin), PITCH):
        top, bottom = outermost_crossing(y - HALF_WIDTH), outermost_crossing(y + HALF_WIDTH)
        # A good mouth makes a short corridor, and meets a straight part of the letter.
        extra_length = abs(top.point[0] - side_x) + abs(bottom.point[0] - side_x)
        removed = crossings.stretch(top, bottom) if at_right else crossings.stretch(bottom, top)
        removed_length = sum(map(span, pairwise(removed)))
        cost = extra_length + 2 * removed_length + abs(y - best_y) / 2
        is_blocked = any(abs(it.centre[1] - y) < it.height / 2 + HALF_WIDTH for it in marks_nearby)
        yield Mouth(round(cost + BLOCKED if is_blocked else cost, 3), y, top, bottom)
