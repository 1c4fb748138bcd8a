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

from clew.maze.printing.difficulty import Grade, grade_of_size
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

    # If other looks were chosen, they get at least one maze, and the name gets every other one.
    whole_page = sheet._replace(per_page=1)
    takes_turns = looks != [PLAIN] and count > 1
    fewest = len(parts_of(name, grade_of_size(smallest), whole_page)) + (1 if takes_turns else 0)
    sizes = growing_sizes(max(count, fewest), smallest, largest)
    grades = [grade_of_size(size) for size in sizes]
    parts = spellings(name, grades[::2] if takes_turns else grades, whole_page)

    # Spread the parts evenly. Rounding up never moves one to an easier grade than it was split for.
    named = {}
    for number, part in enumerate(parts):
        at = ceil(number * len(sizes) / len(parts))
        look = fitted(part, grades[at], whole_page) or Look(rows=(part,), cell_width=WIDEST_CELL)
        named[at] = Planned(look, sizes[at], "" if part == name else name)
    others = cycle(looks)
    return tuple(named.get(at) or Planned(next(others), size) for at, size in enumerate(sizes))


def growing_sizes(count: int, smallest: int, largest: int) -> list[int]:
    """Return sizes that grow geometrically, such as 6, 12 and 24."""
    ratio = largest / smallest
    return [round(smallest * ratio ** (at / max(1, count - 1))) for at in range(count)]


def spellings(name: str, grades: list[Grade], sheet: Sheet) -> list[str]:
    """Spell the name once, and then as many more whole times as fit in mazes of these grades."""
    parts = parts_of(name, grades[0], sheet)
    while len(parts) < len(grades):
        more = parts_of(name, grades[len(parts)], sheet)  # A harder grade may need fewer parts.
        if len(parts) + len(more) > len(grades):
            break
        parts += more
    return parts
