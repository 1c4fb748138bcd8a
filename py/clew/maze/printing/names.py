"""Fits a child's name, whose letters mazes will fill, to the child's age.

A young child needs few cells and wide passages, so a long name may take several mazes. `parts_of`
splits the name into the fewest parts that fit, and `fitted` finds the rows and cell width for one.

The age is given as a `Grade`, which limits the number of cells and the narrowest passage. Lengths
in letters are in the font's units, which are thousandths of an em.
"""

import re
from functools import lru_cache
from itertools import pairwise, product

from clew.drawing.shapes import Box
from clew.maze.printing import difficulty, sheets
from clew.maze.printing.layouts import glyphs, lattices, typesetting
from clew.maze.printing.looks import Look, cells_for, layout_of

WIDEST_CELL = 98
CELL_WIDTHS = 20, 24, 29, 35, 42, 50, 58, 66, 74, 82, 90, WIDEST_CELL
"""The widths that are tried. A stem is about 170 wide, so wider cells would leave no choices in it."""
ALWAYS_ALLOWED, IN_ONE_LETTER = 38, 42
"""Even the easiest grade allows this many cells, or there would be hardly any wrong turns. A letter
on its own may have more, since the way through it is shorter."""
SHARE_OF_LIMIT = 0.87
"""Routes through letters are long, so a name may have only this share of a shape's cells."""
FILLED_SHARE, GATE_SHARE = 0.9, 0.7
"""For estimates: the share of a letter's area that counts as cells, since some is lost at its edges,
and the width of the narrowest passage as a share of a cell's."""
SHORTEST_ROW = 3
"""The fewest letters on a row, if there are several rows."""
LETTER = re.compile("[{0}]*.[{0}]*".format(re.escape(glyphs.PUNCTUATION)))
"""Matches a letter with the punctuation around it, so "O'Neil" is O', N, e, i and l."""


def parts_of(name: str, grade: difficulty.Grade, sheet: sheets.Sheet) -> list[str]:
    """Return the name as one part if it fits. Otherwise split it into words, or into equal parts."""
    words = re.findall(r"[^ -]+-?", name)  # "Mary-Jane Lee" gives "Mary-", "Jane" and "Lee".
    has_words = len(words) > 1 and all(word.strip(glyphs.PUNCTUATION) for word in words)
    if has_words and not fitted(name, grade, sheet):
        return [part for word in words for part in parts_of(word, grade, sheet)]
    length = len(LETTER.findall(name))
    # Parts have two letters or more. If no such split fits, each letter gets its own maze.
    for count in range(1, length // 2 + 1):
        # The largest part is the likeliest not to fit, so trying it first saves time.
        largest_first = sorted(split(name, count), key=glyphs.area_of, reverse=True)
        if all(fitted(part, grade, sheet) for part in largest_first):
            return list(split(name, count))
    return list(split(name, length))


@lru_cache(maxsize=400)
def fitted(text: str, grade: difficulty.Grade, sheet: sheets.Sheet) -> Look | None:
    """Return a look for the text that is easy enough and wide enough, or None if there is none."""
    allowed = IN_ONE_LETTER if LETTER.fullmatch(text) else ALWAYS_ALLOWED
    most_cells = max(allowed, SHARE_OF_LIMIT * cells_for(grade.largest))

    def is_suitable(cells: float, box: Box, narrowest: float) -> bool:
        return cells <= most_cells and sheet.fit(box, narrowest, grade).is_wide_enough

    # Try the smallest cells first, and each width on more and more rows.
    for width, rows in product(CELL_WIDTHS, ways_to_set(text)):
        # Filling letters with cells is slow, so estimate first. The text's proportions hardly depend
        # on the cells, so one box serves for every width. `cell` is a cell's width in that box.
        box = typesetting.extent(rows, WIDEST_CELL)
        cell = lattices.PITCH * width / WIDEST_CELL
        cells_in_letters = FILLED_SHARE * glyphs.area_of(text) / width**2
        cells_between_rows = (len(rows) - 1) * box.width / cell  # A corridor joins each two rows.
        if is_suitable(cells_in_letters + cells_between_rows, box, GATE_SHARE * cell):
            layout = layout_of(look := Look(rows=rows, cell_width=width), grade.largest)
            if is_suitable(len(layout.tiles), layout.box, layout.narrowest):
                return look
    return None


def ways_to_set(text: str) -> list[tuple[str, ...]]:
    """Return the text on one row, on two, and so on: ("Sophie",) and ("Sop", "hie")."""
    most_rows = max(1, len(LETTER.findall(text)) // SHORTEST_ROW)
    return [split(text, count) for count in range(1, most_rows + 1)]


def split(text: str, count: int) -> tuple[str, ...]:
    """Split the text into this many parts of about equal length, between words where that is near."""
    letters: list[str] = LETTER.findall(text)
    slack = len(letters) // count // 3  # A cut may move by a third of a part's length.
    cuts = []
    for part in range(1, count):
        even = round(part * len(letters) / count)
        near = range(even - slack, even + slack + 1)
        cuts.append(next((cut for cut in near if letters[cut - 1][-1] in " -"), even))
    return tuple("".join(letters[a:b]).strip() for a, b in pairwise([0, *cuts, len(letters)]))
