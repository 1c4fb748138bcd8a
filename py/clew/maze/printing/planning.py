"""Plans a book: the look and size of each maze, with the mazes of a name spread through it.

A maze's *look* is its kind of cell, with any outline or letters that it fills. Its *size* is the
number of cells across a plain square maze that is equally hard. A *grade* is a band of sizes.

A name that is too long for one maze is split into *parts*. Here ANNA has two, in a book of 8:

    with plain squares    AN  NA    AN  NA    AN  NA    AN  NA
    with stars            AN  star  NA  star  AN  star  NA  star
"""

from itertools import cycle
from math import ceil
from typing import NamedTuple

from clew.maze.printing.difficulty import grade_of_size
from clew.maze.printing.looks import PLAIN, Look
from clew.maze.printing.names import WIDEST_CELL, fitted, parts_of
from clew.maze.printing.sheets import Sheet


class Planned(NamedTuple):
    """One maze that is to be generated."""

    look: Look
    size: int
    whole_name: str = ""
    """The name, if the maze is only some of its letters."""


def plan(
    count: int, smallest: int, largest: int, looks: list[Look], name: str, sheet: Sheet
) -> tuple[Planned, ...]:
    """Return the plan of each maze. There are more than `count` if the name needs them."""
    if not name:
        return tuple(map(Planned, cycle(looks), growing_sizes(count, smallest, largest)))

    whole_page = sheet._replace(per_page=1)
    # If the user also chose a look, such as stars, it takes turns with the name, as shown above.
    # The book grows if need be, to hold the name once and that look once.
    takes_turns = looks != [PLAIN] and count > 1
    fewest_mazes = len(parts_of(name, grade_of_size(smallest), whole_page)) + int(takes_turns)
    sizes = growing_sizes(max(count, fewest_mazes), smallest, largest)

    parts = spellings(name, sizes[::2] if takes_turns else sizes, whole_page)
    # Spread the parts evenly: 3 among 8 mazes go at 0, 3 and 6. Rounding up never moves a part to an
    # easier grade than it was split for.
    part_at = {ceil(number * len(sizes) / len(parts)): part for number, part in enumerate(parts)}
    named = {at: plan_part(part, name, sizes[at], whole_page) for at, part in part_at.items()}
    others = cycle(looks)  # These fill the places that are left.
    return tuple(named.get(at) or Planned(next(others), size) for at, size in enumerate(sizes))


def plan_part(part: str, name: str, size: int, sheet: Sheet) -> Planned:
    """Plan the maze for one part of a name. If nothing fits, it gets the widest cells."""
    look = fitted(part, grade_of_size(size), sheet) or Look(rows=(part,), cell_width=WIDEST_CELL)
    return Planned(look, size, whole_name="" if part == name else name)


def growing_sizes(count: int, smallest: int, largest: int) -> list[int]:
    """Return sizes that grow geometrically, such as 6, 12 and 24."""
    ratio = largest / smallest
    return [round(smallest * ratio ** (at / max(1, count - 1))) for at in range(count)]


def spellings(name: str, sizes: list[int], sheet: Sheet) -> list[str]:
    """Return the parts of the name once, and then as many more whole times as these mazes hold."""
    parts: list[str] = []
    while len(parts) < len(sizes):
        # A larger maze holds more letters, so each spelling is split afresh.
        spelling = parts_of(name, grade_of_size(sizes[len(parts)]), sheet)
        if parts and len(parts) + len(spelling) > len(sizes):
            break
        parts += spelling
    return parts
