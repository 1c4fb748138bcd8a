"""Layouts that spell a name in thick letters made of square cells.

A single corridor, called a bridge, joins each letter to the next, so the solution passes through
them all. The letters' outlines come from the bundled bold font, in thousandths of an em.
"""

import json
from dataclasses import replace
from functools import cache
from itertools import filterfalse, pairwise, product
from math import ceil, floor, sqrt
from typing import NamedTuple

from clew.drawing.paths import bounding_box, parse_path, points_of, spans, transformed
from clew.drawing.shapes import Outline
from clew.maze.grid import Cell
from clew.maze.printing.layouts.lattices import SQUARES
from clew.maze.printing.layouts.layout import Backdrop, Layout, joined, pieces
from clew.maze.rules import manhattan
from clew.texts import packaged

COARSEST = 64
"""The largest cell, in thousandths of an em. Larger cells would close the holes in letters."""
MOST_COLUMNS = 74
"""The most columns that are still wide enough for a pencil, on a landscape sheet."""
GAP, SPACE = 100, 200
"""The gap between letters, and the extra gap between words, in thousandths of an em."""
APOSTROPHES = "'’\u02bc"
"""These get no cells. The last is the Ukrainian apostrophe, which Unicode counts as a letter."""


class Glyph(NamedTuple):
    """A character's outlines, split into the body that is filled with cells and the rest."""

    body: list[Outline]
    marks: list[Outline]
    """Accents and dots, which are drawn as they are."""


class Word(NamedTuple):
    """A word set on the grid: each letter's cells, the accents and dots, and the width in cells."""

    letters: list[list[Cell]]
    marks: list[Outline]
    columns: int


@cache
def thick_glyphs() -> dict[str, str]:
    """Return the path text of each character in the bold font."""
    glyphs: dict[str, str] = json.loads(packaged("clew.drawing", "sans/thick.json"))
    return glyphs


@cache
def glyph_of(character: str) -> Glyph:
    outlines = parse_path(thick_glyphs()[character])
    if character in APOSTROPHES:
        return Glyph([], outlines)
    main = max(outlines, key=lambda it: abs(area(it)))
    box = bounding_box([main])

    def is_body(outline: Outline) -> bool:
        """Whether it is a tall stroke, or a hole in the main one. A hole winds the other way."""
        its = bounding_box([outline])
        if area(outline) * area(main) < 0:
            return box.top < its.centre[1] < box.top + box.height
        return its.height > 0.6 * box.height

    return Glyph(list(filter(is_body, outlines)), list(filterfalse(is_body, outlines)))


def area(outline: Outline) -> float:
    """Return the signed area, whose sign tells which way the outline winds."""
    points = points_of(outline)
    return sum(x * to_y - to_x * y for (x, y), (to_x, to_y) in pairwise([*points, points[0]])) / 2


def set_word(text: str, cell: float) -> Word:
    """Set the text in cells of this size. Letters align to columns, so repeated ones look alike."""
    letters, marks, column = [], [], 0
    for character in text:
        if character == " ":
            column += round(SPACE / cell)
            continue
        glyph = glyph_of(character)
        box, scale = bounding_box(glyph.body or glyph.marks), SQUARES.pitch / cell
        width = max(1, round(box.width / cell))
        left = SQUARES.pitch * (column + (width - 1) / 2) - scale * box.centre[0]
        body, drawn = (transformed(it, scale, (left, SQUARES.pitch / 2)) for it in glyph)
        letters += [in_one_piece(covered(body))] if body else []
        marks += drawn
        column += width + max(1, round(GAP / cell))
    return Word(letters, marks, column - 1)


@cache
def advance(character: str) -> int:
    """Return the columns that a character and the gap after it take, with the largest cells."""
    return set_word(character, COARSEST).columns + 1


def covered(body: list[Outline]) -> list[Cell]:
    """Return the cells whose centres are inside these outlines."""
    box, pitch = bounding_box(body), SQUARES.pitch
    return [
        (row, column)
        for row in range(floor(box.top / pitch), ceil((box.top + box.height) / pitch))
        for left, right in spans(body, row * pitch)
        for column in range(ceil(left / pitch), ceil(right / pitch))
    ]


def in_one_piece(cells: list[Cell]) -> list[Cell]:
    """Return the cells with links added to connect them.

    Thin strokes can break, and ы has two parts.
    """
    first, *others = pieces(SQUARES.layout(cells).neighbours)
    if not others:
        return cells
    rest = [cells[it] for piece in others for it in piece]
    return in_one_piece(sorted({*cells, *shortest_link([cells[it] for it in first], rest)}))


def shortest_link(some: list[Cell], others: list[Cell]) -> list[Cell]:
    """Return the cells that connect the closest cells of two groups, with at most one bend."""
    ends = min(product(some, others), key=lambda it: manhattan(*it))
    (row, column), (to_row, to_column) = ends
    link = {(row, it) for it in range(min(column, to_column), max(column, to_column) + 1)}
    link |= {(it, to_column) for it in range(min(row, to_row), max(row, to_row) + 1)}
    return sorted(link - set(ends))


def bridge(before: list[Cell], after: list[Cell], *, high: bool) -> list[Cell]:
    """Return a short bridge near the letters' top or bottom.

    The outermost row would blur their shapes.
    """

    def in_row(row: int) -> list[Cell]:
        first = max(column for at, column in before if at == row)
        beyond = [column for at, column in after if at == row and column > first]
        return [(row, column) for column in range(first + 1, min(beyond, default=first))]

    rows = sorted({row for row, _ in before} & {row for row, _ in after}, reverse=not high)
    options = [cells for cells in map(in_row, rows) if cells]
    if not options:  # They share no row, as ª and a hyphen do not.
        return shortest_link(before, after)
    return min(options[1 : 1 + ceil(len(options) / 4)] or options, key=len)


def spelled(text: str, least: int) -> Layout:
    """Return a name's layout with about `least` cells, within the limits of legibility and paper."""
    word = set_word(text, COARSEST)
    finer = min(sqrt(least / sum(map(len, word.letters))), MOST_COLUMNS / word.columns)
    if finer > 1:
        word = set_word(text, round(COARSEST / finer))
    bridges = [bridge(*pair, high=at % 2 == 1) for at, pair in enumerate(pairwise(word.letters))]
    in_letters = sorted(cell for letter in word.letters for cell in letter)
    cells = sorted({*in_letters, *(cell for it in bridges for cell in it)})
    number = {cell: at for at, cell in enumerate(cells)}
    first, last = word.letters[0], word.letters[-1]
    layout, pale = SQUARES.layout(cells), joined(SQUARES.layout(in_letters).border)
    in_bridges = [number[cell] for it in bridges for cell in it]
    rails = frozenset(side for cell in in_bridges for side in layout.border_of(cell))
    return replace(
        layout,
        starts=[number[it] for it in sorted(first) if it[0] == min(first)[0]][:2],
        ends=[number[it] for it in sorted(last) if it[0] == max(last)[0]][-2:],
        backdrop=Backdrop([*pale, *word.marks], (), word.marks, rails),
    )
