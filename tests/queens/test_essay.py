"""The essay's claims, against the board laid out cell by cell."""

import re
from datetime import date, timedelta
from itertools import product

import pytest

from clew.bridge.calls import queens_essay as essay
from clew.queens import guessing
from tests.queens.simulation import covered, lay
from tests.test_previews import difference, of_svg

BOARDS = [(7, 1), (10, 5), (11, 4), (7, 3), (6, 5)]


def attacked(n, x):
    squares = lay(n)
    board = set().union(*squares)
    return covered(board, squares[x - 1]), board, squares[x - 1]


def test_a_corners_terms_count_its_cells():
    for w, h, s in product((1, 4, 10), (1, 3, 8), (1, 2, 4)):
        cells = set(product(range(h), range(w)))
        band = covered(cells, set(product(range(-s, 0), repeat=2)))
        right = sum(column > row for row, column in cells - band)
        expected = {
            "all": w * h,
            "band": len(band),
            "right": right,
            "below": len(cells - band) - right,
        }
        assert essay.corner(w, h, s)["terms"] == expected


@pytest.mark.parametrize(("n", "x"), [(8, 4), (9, 3), (7, 6), (1, 1)])
def test_the_four_corners_add_up(n, x):
    hit, board, queens = attacked(n, x)
    (top, left), (bottom, right) = min(queens), max(queens)
    sides = (lambda r: r < top, lambda r: r > bottom), (lambda c: c < left, lambda c: c > right)
    corners = [
        sum(sides[0][down](r) and sides[1][across](c) for r, c in hit)
        for down, across in ((0, 0), (0, 1), (1, 1), (1, 0))
    ]
    added = " + ".join(f"{it:,}" for it in corners)
    said = f"has {len(hit) - sum(corners):,}, and the corners add {added}: {len(hit):,} of"
    assert f"{said} {len(board):,}" in essay.total(n, x, 4)["caption"]


def test_with_the_gap_kept_the_picture_stops_changing():
    pictures = {x: of_svg(essay.gap(3, x)["svg"]) for x in (18, 19, 20, 21)}
    assert all(difference(pictures[x], pictures[x + 1]) < 0.1 for x in (18, 19, 20))
    assert difference(pictures[18], of_svg(essay.gap(4, 18)["svg"])) > 0.5


def test_a_day_has_five_boards_for_good_and_a_guess_is_measured():
    assert guessing.boards_of(date(2027, 1, 4)) == BOARDS
    for day in (date(2027, 1, 1) + timedelta(it) for it in range(100)):
        assert len({n - x for n, x in guessing.boards_of(day) if 1 <= x < n <= 12}) == 5
    truths = [100 * len(hit) / len(board) for hit, board, _ in (attacked(*it) for it in BOARDS)]
    asked = essay.guess("2027-01-04", [50], is_asking=True)
    assert "Board 2 of 5" in asked["caption"] and "%" not in asked["caption"]
    assert "rising" not in asked["svg"] and not asked["share"]
    share = essay.guess("2027-01-04", [round(truths[0]), 0, 0, 0, 100], is_asking=True)["share"]
    total = abs(round(truths[0]) - truths[0]) + sum(truths[1:4]) + 100 - truths[4]
    assert re.fullmatch(rf"Clew queens, 2027-01-04: 🟩.{{4}} {total:.0f} points off in all", share)
