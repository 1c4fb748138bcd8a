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
from clew.drawing.shapes import Label
from clew.host.pictures import rendered
from clew.queens.picture import drawing, layout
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
        patch = picture[top : top + round(0.7 * side), left : left + round(0.7 * side)]
        return np.mean(patch.min(axis=2) > 235) < 0.1

    assert {cell for cell in board if coloured(*cell)} == simulation.covered(board, squares[x - 1])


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
            assert layout(n, x)[-1].panel.queens.width >= 14
            assert len(queens.render(n, x)) < 26_000


@pytest.mark.parametrize("n", [1, 8, 31, 61, 62, 63, 64, 2001])
def test_the_chart_has_the_exact_answers(n):
    bars = board_call(str(n), "1")["trend"]
    assert [bar["percent"] for bar in bars] == [queens.coverage(n, it["x"]).percent for it in bars]


def test_the_charts_limits():
    limits = [bar["limit"] for bar in reversed(board_call("100", "1")["trend"])]
    assert limits[:6] == ["100.00", "95.49", "77.46", "64.75", "47.83", "30.73"]
    assert limits[23:] == ["0.01", "0.00"]
