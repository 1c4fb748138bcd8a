"""A name in thick letters. One bridge joins each to the next, so the way goes through them all."""

import json
from dataclasses import replace
from functools import cache
from itertools import filterfalse, pairwise, product
from math import ceil, floor, sqrt
from typing import NamedTuple

from clew.drawing.paths import box_round, moved, outlines_in, points_of, spans
from clew.drawing.shapes import Outline
from clew.maze.grid import Cell
from clew.maze.printing.layouts.lattices import SQUARES
from clew.maze.printing.layouts.layout import Backdrop, Layout, joined, pieces
from clew.maze.rules import manhattan
from clew.texts import packaged

COARSEST = 64
"""A cell, in thousandths of an em. With larger cells, the holes in letters close."""
MOST_COLUMNS = 74
"""Across a sheet on its side, these are as narrow as a pencil allows."""
GAP, SPACE = 100, 200
APOSTROPHES = "'’\u02bc"
"""The last is Ukrainian's, which Unicode counts as a letter."""


class Glyph(NamedTuple):
    body: list[Outline]
    marks: list[Outline]
    """Accents and dots, which are drawn as they are."""


class Word(NamedTuple):
    letters: list[list[Cell]]
    marks: list[Outline]
    columns: int


@cache
def thick_glyphs() -> dict[str, str]:
    glyphs: dict[str, str] = json.loads(packaged("clew.drawing", "sans/thick.json"))
    return glyphs


@cache
def glyph_of(character: str) -> Glyph:
    outlines = outlines_in(thick_glyphs()[character])
    if character in APOSTROPHES:
        return Glyph([], outlines)
    main = max(outlines, key=lambda it: abs(area(it)))
    box = box_round([main])

    def is_body(outline: Outline) -> bool:
        """A hole runs the other way round."""
        its = box_round([outline])
        if area(outline) * area(main) < 0:
            return box.top < its.centre[1] < box.top + box.height
        return its.height > 0.6 * box.height

    return Glyph(list(filter(is_body, outlines)), list(filterfalse(is_body, outlines)))


def area(outline: Outline) -> float:
    points = points_of(outline)
    return sum(x * to_y - to_x * y for (x, y), (to_x, to_y) in pairwise([*points, points[0]])) / 2


def set_word(text: str, cell: float) -> Word:
    """Each letter begins on a column of its own, so that it comes out alike wherever it stands."""
    letters, marks, column = [], [], 0
    for character in text:
        if character == " ":
            column += round(SPACE / cell)
            continue
        glyph = glyph_of(character)
        box, scale = box_round(glyph.body or glyph.marks), SQUARES.pitch / cell
        width = max(1, round(box.width / cell))
        left = SQUARES.pitch * (column + (width - 1) / 2) - scale * box.centre[0]
        body, drawn = (moved(it, scale, (left, SQUARES.pitch / 2)) for it in glyph)
        letters += [in_one_piece(covered(body))] if body else []
        marks += drawn
        column += width + max(1, round(GAP / cell))
    return Word(letters, marks, column - 1)


@cache
def advance(character: str) -> int:
    """The columns that it takes at the coarsest, with the gap after it."""
    return set_word(character, COARSEST).columns + 1


def covered(body: list[Outline]) -> list[Cell]:
    box, pitch = box_round(body), SQUARES.pitch
    return [
        (row, column)
        for row in range(floor(box.top / pitch), ceil((box.top + box.height) / pitch))
        for left, right in spans(body, row * pitch)
        for column in range(ceil(left / pitch), ceil(right / pitch))
    ]


def in_one_piece(cells: list[Cell]) -> list[Cell]:
    """A thin stroke may break, and ы has two parts. Pieces are joined where they are nearest."""
    first, *others = pieces(SQUARES.layout(cells).neighbours)
    if not others:
        return cells
    rest = [cells[it] for piece in others for it in piece]
    return in_one_piece(sorted({*cells, *shortest_link([cells[it] for it in first], rest)}))


def shortest_link(some: list[Cell], others: list[Cell]) -> list[Cell]:
    """The cells between the nearest two, with one bend at most."""
    ends = min(product(some, others), key=lambda it: manhattan(*it))
    (row, column), (to_row, to_column) = ends
    link = {(row, it) for it in range(min(column, to_column), max(column, to_column) + 1)}
    link |= {(it, to_column) for it in range(min(row, to_row), max(row, to_row) + 1)}
    return sorted(link - set(ends))


def bridge(before: list[Cell], after: list[Cell], *, high: bool) -> list[Cell]:
    """A short one, high or low. At the letters' very edge it would blur them."""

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
    """With about this many cells, but never too few to read, nor more than a sheet can take."""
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
    rails = frozenset(
        side for it in bridges for cell in it for side in layout.border_of(number[cell])
    )
    return replace(
        layout,
        starts=[number[it] for it in sorted(first) if it[0] == min(first)[0]][:2],
        ends=[number[it] for it in sorted(last) if it[0] == max(last)[0]][-2:],
        backdrop=Backdrop([*pale, *word.marks], (), word.marks, rails),
    )
