"""Plans a book: the look and size of each maze, with the mazes of a name spread through it.

The book is of mazes to print, from easy to hard. A maze's *look* is its kind of cell, with any
outline or letters that it fills. Its *size* is the number of cells across a plain square maze that
is equally hard. If a name is given, some mazes fill its letters, and a long name is split into
*parts*, one maze for each.
"""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from clew.maze.printing.looks import PLAIN, Look
from clew.maze.printing.names import fitted, parts_of
from clew.maze.printing.sheets import Sheet


class Planned(NamedTuple):
    """One maze that is to be generated."""

    look: Look
    size: int
    part_of: str = ""
    """The whole name, if the maze is only some of its letters."""


def plan(
    count: int, smallest: int, largest: int, looks: Sequence[Look], name: str, sheet: Sheet
) -> tuple[Planned, ...]:
    """Return the plan of each maze. Sizes grow geometrically, and the looks take turns.

    A name is spelled as many whole times as fit in the book, or in half of it if there are other
    looks. If it does not fit even once, the book gets more mazes than `count`.
    """
    # A name is fitted to a whole page. `stride` is how many of the book's mazes each part accounts
    # for: 1 if the name may take them all, or 2 if every other maze is left for the other looks.
    sheet, stride = sheet._replace(per_page=1), 1 if looks == [PLAIN] or count == 1 else 2
    if name:
        count = max(count, len(parts_of(name, smallest, sheet)) + stride - 1)
    ratio = largest / smallest
    sizes = [round(smallest * ratio ** (at / max(1, count - 1))) for at in range(count)]
    # Spell the name again and again, each time split to suit the size reached by then. Stop when
    # another whole spelling would run past the end of the book.
    parts: list[tuple[str, Look]] = []
    while name and stride * len(parts) < count:
        more = parts_of(name, sizes[stride * len(parts)], sheet)
        if parts and stride * (len(parts) + len(more) - 1) >= count:
            break
        parts += more
    # Spread the parts evenly through the book. That may move a part to a larger size, so fit it
    # again. The other looks then fill the remaining positions in turn.
    planned = {}
    for number, (text, look) in enumerate(parts):
        at = number * count // len(parts)
        look = fitted(text, sizes[at], sheet) or look
        planned[at] = Planned(look, sizes[at], "" if text == name else name)
    others = cycle(looks)
    return tuple(planned.get(at) or Planned(next(others), size) for at, size in enumerate(sizes))
