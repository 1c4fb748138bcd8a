from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew import InputError
from clew.queens import coverage
from clew.queens.answer import count, percentage
from clew.queens.rules import LINES, Block, attacker
from tests.queens import simulation

KNOWN = [
    (8, 4, 309, 714, "43.28"),
    (8, 8, 714, 714, "100.00"),
    (8, 1, 88, 714, "12.32"),
    (4, 1, 10, 15, "66.67"),
    (4, 2, 9, 15, "60.00"),
    (5, 3, 30, 40, "75.00"),
    (5, 1, 19, 40, "47.50"),
    (1, 1, 1, 1, "100.00"),
    (2, 1, 2, 2, "100.00"),
    (20, 10, 2218749, 74049690, "3.00"),
    (25, 1, 325729, 9107509825, "0.00"),
    (50, 45, 78773179434901235413, 256319508074468182850, "30.73"),
]
LIMITS = [95.4915, 77.4575, 64.7451, 47.8347, 30.7324, 19.2029, 12.3319, 7.8333, 4.8661, 3.0119]
margins = st.integers(0, 9)


@pytest.mark.parametrize(("n", "x", "covered", "cells", "percent"), KNOWN)
def test_known_values(n, x, covered, cells, percent):
    answer = coverage(n, x)
    assert (answer.covered, answer.cells, answer.percent) == (covered, cells, percent)
    assert answer.digits == (str(covered), str(cells))


@pytest.mark.parametrize("n", range(1, 13))
def test_every_small_board_agrees_with_counting_cells(n):
    squares = simulation.lay(n)
    board = set().union(*squares)
    for x, queens in enumerate(squares, start=1):
        answer = coverage(n, x)
        assert (answer.covered, answer.cells) == (
            len(simulation.covered(board, queens)),
            len(board),
        )


@given(st.builds(Block, st.integers(1, 6), margins, margins, margins, margins))
def test_any_block_on_any_board_has_a_true_attacker_for_just_its_covered_cells(block):
    board = set(product(range(block.height), range(block.width)))
    queens = {(block.above + r, block.left + c) for r, c in product(range(block.side), repeat=2)}
    covered = simulation.covered(board, queens)
    assert count(block) == (len(covered), len(board))
    assert {cell for cell in board if attacker(block, cell)} == covered
    for cell in covered:
        queen, band = attacker(block, cell)
        down, across = LINES[band]
        assert queen in queens
        assert (queen[0] - cell[0]) * across == (queen[1] - cell[1]) * down


@given(st.integers(1, 3000), st.data())
def test_decimals_and_integers_agree_with_plain_addition(n, data):
    answer = coverage(n, data.draw(st.integers(1, n)))
    a, b = 1, 1
    for _ in range(n - 1):
        a, b = b, a + b
    assert answer.digits == (str(answer.covered), str(a * b))
    assert abs(Fraction(answer.percent) - Fraction(100 * answer.covered, a * b)) <= Fraction(1, 200)


def test_large_boards_depend_only_on_the_gap():
    for gap, limit in enumerate(LIMITS, start=1):
        answer = coverage(1000, 1000 - gap)
        assert 100 * answer.covered / answer.cells == pytest.approx(limit, abs=5e-5)
    for n in range(30, 130):
        assert all(coverage(n, n - g).percent == coverage(300, 300 - g).percent for g in range(30))
    assert coverage(100, 77).percent != "0.00" == coverage(100, 76).percent


def test_halves_round_up():
    assert [percentage(k, 20_000) for k in (1, 3, 5)] == ["0.01", "0.02", "0.03"]


def test_the_largest_board_is_exact_to_its_last_digits():
    a, b = 1, 1
    for _ in range(999_999):
        a, b = b, (a + b) % 10**12
    answer = coverage(1_000_000, 999_995)
    assert answer.percent == "30.73"
    assert (len(answer.digits[1]), answer.digits[1][-12:]) == (417_975, f"{a * b % 10**12:012}")


def test_tiny_coverage_has_a_size():
    assert coverage(25, 1).scientific == "3.6 × 10⁻³"
    answer = coverage(2000, 1)  # Past what a float can hold.
    figures = round(Fraction(100 * answer.covered, answer.cells) * 10**417)
    assert 10 <= figures <= 99
    assert answer.scientific == f"{figures / 10} × 10⁻⁴¹⁶"


@pytest.mark.parametrize("typed", [" 1000 ", "+1000", "\uff11\uff10\uff10\uff10", "1,000", "1e3"])
def test_numbers_are_read_as_meant(typed):
    assert coverage(typed, 1).n == 1000


@pytest.mark.parametrize(
    ("n", "x", "field", "cause"),
    [
        ("8", "9", "x", "from 1 to 8: 9 is more than n"),
        ("0", "1", "n", "from 1 to 1,000,000: 0 is too small"),
        ("8", "-2", "x", "-2 is too small"),
        ("8.5", "1", "n", "decimal part"),
        ("1,00", "1", "n", "decimal part"),
        ("1.000", "1", "n", "decimal part"),
        ("eight", "1", "n", "“eight” is not written in plain digits"),
        ("2²", "1", "n", "plain digits"),
        ("", "1", "n", "empty"),
        ("9" * 5000, "1", "n", "5,000 characters are too many"),
        ("1000001", "1", "n", "1,000,001 is too large"),
        pytest.param(10**5000, 1, "n", "too large", id="huge"),
        (8.0, 1, "n", "not an integer"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_refusals_name_the_cause_and_the_range(n, x, field, cause):
    with pytest.raises(InputError, match="whole number from 1 to") as refusal:
        coverage(n, x)
    assert cause in str(refusal.value)
    assert refusal.value.field == field
