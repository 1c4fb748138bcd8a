"""The codes, as spherogram reads them."""

from fractions import Fraction

import pytest
from spherogram import Link

from clew import InputError, knot
from tests.knot import plain


def determinant(pd):
    """Of the colouring matrix, with a row and a column struck out."""
    stretch = {}  # For each edge, the unbroken stretch of the diagram that it lies on.
    for edge in range(1, 2 * len(pd) + 1):
        stretch[edge] = sum(under < edge for under, *_ in pd) % len(pd)
    rows = [[Fraction(0)] * len(pd) for _ in pd]
    for row, edges in zip(rows, pd, strict=True):
        for edge, weight in zip(edges, (1, -1, 1, -1), strict=True):
            row[stretch[edge]] += weight
    rows, product = [row[1:] for row in rows[1:]], 1
    while rows:
        pivot = rows.pop(next(at for at, row in enumerate(rows) if row[0]))
        product *= pivot[0]
        rows = [
            [
                a - row[0] / pivot[0] * b if row[0] and b else a
                for a, b in zip(row[1:], pivot[1:], strict=True)
            ]
            for row in rows
        ]
    return abs(product)


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize(("degree", "crossings"), [(2, 12), (3, 39), (4, 120), (5, 363)])
def test_one_alternating_component_with_the_writhe_that_we_state(degree, crossings, mirror):
    link = Link(knot.code(degree, "pd", mirror=mirror))
    facts = knot.facts(degree, mirror=mirror)
    assert (len(link.link_components), len(link.crossings)) == (1, crossings)
    assert link.is_alternating()
    assert link.is_planar()
    assert (facts.crossings, facts.writhe) == (crossings, link.writhe())
    assert abs(facts.writhe) == 3 * (degree % 2)


@pytest.mark.parametrize("mirror", [False, True])
def test_the_writhe_is_that_of_the_picture(mirror):
    """Which ribbon is on top is read from the pixels: only its borders run through a crossing."""
    ink, way = plain.ink(3, mirror), plain.travel(3)
    writhe = 0
    for arc, clockwise in way:
        for other, other_clockwise in way:
            for at in plain.crossed(arc, other):
                outwards = (at - arc.centre) / plain.RADIUS
                border = at + 3 * 3**0.5 * outwards
                if ink[int(border.imag), int(border.real)]:
                    turn = ((at - other.centre) / outwards).imag
                    writhe += 1 if (turn < 0) == (clockwise == other_clockwise) else -1
    assert writhe == Link(knot.code(3, mirror=mirror)).writhe()


@pytest.mark.parametrize(
    ("degree", "expected"), [(2, 135), (3, 20503125), (4, 119709242282867431640625)]
)
def test_determinants(degree, expected):
    assert determinant(knot.code(degree)) == expected


@pytest.mark.parametrize("degree", [2, 3])
def test_the_three_codes_tell_of_one_diagram(degree):
    dt, gauss = knot.code(degree, "dt"), knot.code(degree, "gauss")
    assert dt == [gauss.index(-name) + 1 for name in gauss[::2]]
    assert {abs(label) % 2 for label in dt} == {0}
    rebuilt = Link(f"DT: [{tuple(dt)}]")
    shape = [sorted(map(len, link.faces())) for link in (rebuilt, Link(knot.code(degree)))]
    assert shape[0] == shape[1]


def test_facts_and_limits():
    assert knot.facts(5)[1:3] == (246, pytest.approx(42184.843, abs=1e-3))
    assert len(knot.code(8)) == 9840
    with pytest.raises(InputError, match="up to degree 8"):
        knot.code(9)
