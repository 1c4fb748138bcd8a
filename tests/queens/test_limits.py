import re
from decimal import Decimal, localcontext
from fractions import Fraction
from math import isqrt

import pytest

from clew import InputError
from clew.queens import coverage, limit

ROOT5 = Fraction(isqrt(5 * 10**1200), 10**600)


@pytest.mark.parametrize("gap", [*range(41), 101, 400])
def test_large_boards_in_all_four_positions_come_to_the_limit(gap):
    share = limit(gap)
    exact = share.rational + share.root5 * ROOT5
    for n in range(2000, 2004):
        board = coverage(n, n - gap)
        assert abs(Fraction(board.covered, board.cells) - exact) < Fraction(1, 10**350)
        assert (float(share), share.percent) == (board.covered / board.cells, board.percent)


def test_the_limits_worked_by_hand():
    assert (limit(0).rational, limit(0).root5, limit(0).in_phi) == (1, 0, "1")
    assert (limit(1).rational, limit(1).root5) == (Fraction(15, 4), Fraction(-5, 4))
    assert isinstance(limit(0).root5, Fraction)


@pytest.mark.parametrize("gap", range(1, 25))
def test_the_formula_in_phi_has_the_limits_value(gap):
    top, _, bottom = limit(gap).in_phi.partition("/")
    with localcontext(prec=60):
        phi = (1 + Decimal(5).sqrt()) / 2
        terms = re.findall(r"(− )?(\d+)(φ?)", top)
        value = sum((-1 if minus else 1) * int(k) * (phi if p else 1) for minus, k, p in terms)
        assert float(value / int(bottom or 1)) == float(limit(gap))


def test_a_limit_too_small_for_a_float_is_still_exact():
    share = limit(11_000)
    assert (float(share), share.percent, repr(share)) == (0, "0.00", "Limit(gap=11000)")
    assert len(share.in_phi) > 2 * 4300


@pytest.mark.parametrize("gap", [-1, 1_000_000, 1.5, True, "wide"])
def test_refusals(gap):
    with pytest.raises(InputError, match="gap must be a whole number from 0 to 999,999"):
        limit(gap)
