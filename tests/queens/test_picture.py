from dataclasses import replace
from io import BytesIO

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from clew import queens
from clew.bridge.calls.queens import board as board_call
from clew.bridge.calls.queens import point
from clew.drawing.files import vector_file
from clew.drawing.shapes import Copy, Label
from clew.host.pictures import rendered
from clew.queens.picture import HEADROOM, drawing, layout
from tests.queens import simulation


def pixels(n, x, format):
    board = drawing(n, x)
    unnumbered = [shape for shape in board.shapes if not isinstance(shape, Label)]
    file = vector_file(replace(board, shapes=unnumbered), format)
    if format == "pdf":
        return np.array(pypdfium2.PdfDocument(file)[0].render(scale=4 / 3).to_pil().convert("RGB"))
    return np.array(Image.open(BytesIO(rendered(file.decode()))).convert("RGB"))


@pytest.mark.parametrize("format", ["svg", "pdf"])
@pytest.mark.parametrize(("n", "x"), [(8, 4), (8, 1), (7, 5), (6, 2)])
def test_just_the_covered_cells_are_coloured(n, x, format):
    squares = simulation.lay(n)
    board = set().union(*squares)
    side = 640 / (1 + max(map(max, board)))
    picture = pixels(n, x, format).astype(int)

    def coloured(row, column):
        top, left = (round(4 + side * (at + 0.15)) for at in (row, column))
        top += HEADROOM
        patch = picture[top : top + round(0.7 * side), left : left + round(0.7 * side)]
        return np.mean(patch.min(axis=2) > 235) < 0.55  # A queen's crown is white.

    assert {cell for cell in board if coloured(*cell)} == simulation.covered(board, squares[x - 1])


def test_a_small_board_has_one_tint_for_straight_lines_and_one_for_diagonals():
    squares = simulation.lay(5)
    board, picture = set().union(*squares), pixels(5, 3, "svg")
    rows, columns = map(set, zip(*squares[2], strict=True))
    tints = {True: set(), False: set()}
    for row, column in simulation.covered(board, squares[2]) - set(squares[2]):
        patch = picture[HEADROOM + 4 + 80 * row :, 4 + 80 * column :][:80, :80]
        tints[row in rows or column in columns].add(tuple(np.median(patch, axis=(0, 1))))
    assert len(tints[True]) == len(tints[False]) == 1
    assert tints[True] != tints[False]


@pytest.mark.parametrize(("n", "x"), [(1, 1), (5, 3), (8, 4), (8, 8)])
def test_a_queen_stands_on_each_cell_of_square_x(n, x):
    panel = layout(n, x)[0].panel
    rows = [shape for shape in drawing(n, x).shapes if isinstance(shape, Copy)]
    middles = [
        (row.at[0] + row.scale * (queen.at[0] + 50), row.at[1] + row.scale * 50)
        for row in rows
        for queen in row.symbol.shapes
    ]
    assert sorted(map(panel.cell_at, middles)) == sorted(simulation.lay(n)[x - 1])


def test_each_square_is_labelled_with_its_side():
    panel = layout(7, 4)[0].panel
    labels = [shape for shape in drawing(7, 4).shapes if isinstance(shape, Label)]
    sides = {panel.cell_at(it.at): int(it.text) for it in labels if it.text.isdigit()}
    assert sorted(sides.values()) == [1, 1, 2, 5, 8, 13]
    for cell, side in sides.items():
        assert [len(it) for it in simulation.lay(7) if cell in it] == [side**2]
    assert labels[-1].text == "#4, side 3"


def test_pointing_names_each_cells_square_and_says_whether_it_is_covered():
    squares = simulation.lay(6)
    covered = simulation.covered(set().union(*squares), squares[2])
    for number, square in enumerate(squares, start=1):
        for row, column in square:
            found = point(6, 3, ((column + 0.5) * 640 / 13, (row + 0.5) * 640 / 13))
            assert found["square"] == number
            assert ("No queen" not in found["caption"]) == ((row, column) in covered)


def test_square_x_can_always_be_seen_and_the_file_does_not_grow():
    for n in (*range(1, 30), 61, 1000, 999_999, 1_000_000):
        for x in {1, (n + 1) // 2, max(1, n - 7), n}:
            assert layout(n, x)[-1].panel.queens_box.width >= 14
            assert len(queens.render(n, x)) < 26_000


@pytest.mark.parametrize("n", [1, 8, 31, 61, 62, 63, 64, 2001])
def test_the_chart_has_the_exact_answers(n):
    bars = board_call(str(n), "1")["trend"]
    assert [bar["percent"] for bar in bars] == [queens.coverage(n, it["x"]).percent for it in bars]


def test_the_charts_limits():
    limits = [bar["limit"] for bar in reversed(board_call("100", "1")["trend"])]
    assert limits[:6] == ["100.00", "95.49", "77.46", "64.75", "47.83", "30.73"]
    assert limits[23:] == ["0.01", "0.00"]
