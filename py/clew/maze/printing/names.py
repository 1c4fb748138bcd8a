"""Fits a name to an age: splits it into parts, a maze for each, and sets each part on rows.

A book can have mazes in the shape of a child's name. A young child needs wide passages, so a long
name may not fit on one page. A *grade* is a band of difficulty, such as "Easy", which has an age
and a least width of passage. A maze's *look* is its kind of cell, with any outline or letters that
it fills. Its *size* is the number of cells across a plain square maze that is equally hard. Here a
`Look` gives the rows of letters and the width of their cells.

A part must be no harder than its grade, and its passages must be wide enough on a page of its own.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import sqrt

from clew.maze.printing.difficulty import grade_of_size
from clew.maze.printing.layouts.cells import NARROWEST
from clew.maze.printing.layouts.glyphs import PUNCTUATION, area_of
from clew.maze.printing.layouts.letters import extent
from clew.maze.printing.looks import Look, cells_for, layout_of
from clew.maze.printing.sheets import Sheet

CELLS = 20, 24, 29, 35, 42, 50, 58, 66, 74, 82, 90, 98
"""The widths that a letter's cells may have, in thousandths of an em. A stem is about 170 wide, so
with larger cells a letter would be one corridor, with no choices."""
FEWEST_CELLS = 42
"""A letter with less area than this many cells has few wrong turns, since it is long and thin."""
SHORTEST_ROW = 3
LETTER = re.compile("[{0}]*.[{0}]*".format(re.escape(PUNCTUATION)))
"""Matches a letter with the punctuation around it."""


def splits(text: str, count: int) -> tuple[str, ...]:
    """Split the text into this many parts of about equal length, between words where that is near."""
    letters: list[str] = LETTER.findall(text)
    # A cut may move by up to a third of a part's length, to fall after a space or a hyphen.
    slack, cuts = len(letters) // count // 3, []
    for part in range(1, count):
        even = round(part * len(letters) / count)
        near = range(even - slack, even + slack + 1)
        cuts.append(next((it for it in near if letters[it - 1][-1] in " -"), even))
    return tuple("".join(letters[a:b]).strip() for a, b in pairwise([0, *cuts, len(letters)]))


def rows_for(text: str) -> Iterator[tuple[str, ...]]:
    """Yield the ways to set the text, on one row first."""
    most = max(1, len(LETTER.findall(text)) // SHORTEST_ROW)
    return (splits(text, count) for count in range(1, most + 1))


@lru_cache(maxsize=400)
def fitted(text: str, size: int, sheet: Sheet) -> Look | None:
    """Return a look for the text that suits this size and is wide enough, or None if there is none."""
    # `most` is the most cells allowed. It is below the grade's usual limit, since routes through
    # letters are long. We aim for a quarter more cells than the size suggests, because some are lost
    # at the letters' edges, and `wanted` is the width of cell that gives that many.
    grade = grade_of_size(size)
    most = max(1.2 * FEWEST_CELLS, 0.87 * cells_for(grade.largest))
    wanted = sqrt(area_of(text) / max(FEWEST_CELLS, min(1.25 * cells_for(size), most)))
    nearest = min(CELLS, key=lambda it: abs(it - wanted))
    # Try that width and then wider ones, each on more and more rows, until the printed passages are
    # wide enough. `sheet.fit` gives the printed width, in millimetres, of a maze's narrowest place.
    for cell in CELLS[CELLS.index(nearest) :]:
        for rows in rows_for(text):
            # Setting the letters is much quicker than filling them, and rules out most.
            box = extent(rows, CELLS[-1])
            if sheet.fit(box, NARROWEST * cell / CELLS[-1], grade)[0] >= grade.narrowest:
                layout = layout_of(look := Look(rows=rows, cell=cell), size)
                width, _ = sheet.fit(layout.box, layout.narrowest, grade)
                if width >= grade.narrowest and len(layout.tiles) <= most:
                    return look
    return None


def parts_of(name: str, size: int, sheet: Sheet) -> list[tuple[str, Look]]:
    """Return the fewest parts in which the name suits mazes of this size, each with its look."""
    letters = len(LETTER.findall(name))
    words = re.findall(r"[^ -]+-?", name)
    most_area = cells_for(grade_of_size(size).largest) * CELLS[-1] ** 2
    # Try the whole name first. If it does not fit and has several words, treat each word alone.
    # Otherwise try 2, 3 or more equal parts, and as a last resort one letter for each maze.
    for count in range(1, letters // 2 + 1):
        if count > 1 and len(words) > 1 and all(it.strip(PUNCTUATION) for it in words):
            return [part for word in words for part in parts_of(word, size, sheet)]
        parts = splits(name, count)
        if max(map(area_of, parts)) <= most_area and all(fitted(it, size, sheet) for it in parts):
            break
    else:
        parts = splits(name, letters)
    return [(it, fitted(it, size, sheet) or Look(rows=(it,), cell=CELLS[-1])) for it in parts]


def cover_look(name: str) -> Look:
    """Return the look of the whole name, on the rows that make it largest in a square."""
    # Minimise the longer side of the text's box, with a penalty of 15% for each row.
    rows = min(rows_for(name), key=lambda it: max(extent(it, CELLS[-1])[2:]) * 1.15 ** len(it))
    return Look(rows=rows, cell=CELLS[-3])
