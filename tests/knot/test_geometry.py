from collections import Counter
from math import dist, pi, radians, sqrt

import numpy as np
import pytest
import spherogram

from clew.drawing.shapes import Arc, Box
from clew.knot.ribbon.course import arcs, course
from clew.knot.ribbon.crossings import Crossing, Passage, crossings, passages
from clew.knot.ribbon.guide import CORNERS, guide, picture_size
from clew.knot.ribbon.pieces import loops, twists_near
from tests.knot import plain

DEGREES = [2, 3, 4, 5]
WEAVES = [False, True]


def heading(arc: Arc, share: float) -> complex:
    spoke = complex(*arc.point(share)) - complex(*arc.centre)
    return spoke / arc.radius * (1j if arc.sweep > 0 else -1j)


def is_right_handed(crossing: Crossing, ribbon: list[Arc]) -> bool:
    over, under = (heading(ribbon[int(p.place)], p.place % 1) for p in crossing)
    return (under / over).imag < 0


def link(degree: int) -> spherogram.Link:
    ribbon, way = arcs(degree), list(passages(degree))

    def edges(passage: Passage) -> tuple[int, int]:
        return way.index(passage), (way.index(passage) + 1) % len(way)

    def code(crossing: Crossing) -> tuple[int, ...]:
        (a, c), (b, d) = edges(crossing.under), edges(crossing.over)
        return (a, d, c, b) if is_right_handed(crossing, ribbon) else (a, b, c, d)

    return spherogram.Link([code(crossing) for crossing in crossings(degree)])


def test_sides():
    known = [296, 592, 1183, 2365, 4730, 9460, 18919, 37838, 75675, 151349, 302698]
    assert [picture_size(degree) for degree in range(2, 13)] == known


@pytest.mark.parametrize(
    ("degree", "arc_count", "crossing_count", "length"),
    [(2, 12, 12, 1439.654), (3, 30, 39, 4573.9), (4, 84, 120, 13976.636), (5, 246, 363, 42184.843)],
)
def test_known_counts_and_lengths(degree, arc_count, crossing_count, length):
    assert len(arcs(degree)) == arc_count
    assert len(crossings(degree)) == crossing_count
    measured = sum(arc.radius * radians(abs(arc.sweep)) for arc in arcs(degree))
    assert measured == pytest.approx(length, abs=0.001)
    assert measured == pytest.approx(pi * (32 * sqrt(3) * (3**degree + 1) - 96))


@pytest.mark.parametrize("degree", [3, 4, 5])
def test_the_angles_that_arcs_span(degree):
    spans = Counter(round(abs(arc.sweep), 6) for arc in arcs(degree))
    assert spans[90] == 6
    assert set(spans) == {90, 120, 180, 240}


@pytest.mark.parametrize("degree", DEGREES)
def test_the_ribbon_is_closed_and_smooth(degree):
    ribbon = arcs(degree)
    for arc, following in zip(ribbon, ribbon[1:] + ribbon[:1], strict=True):
        assert dist(arc.point(1), following.point(0)) < 1e-9
        assert heading(arc, 1) == pytest.approx(heading(following, 0))


@pytest.mark.parametrize("degree", [2, 3, 4])
def test_arcs_are_those_of_the_plain_drawing(degree):
    def rounded(*values: float) -> tuple[float, ...]:
        return tuple(round(value, 4) for value in values)

    middles = [(arc.at(arc.sweep / 2), arc.sweep) for arc in plain.arcs(degree)]
    expected = {rounded(middle.real, middle.imag, sweep) for middle, sweep in middles}
    assert {rounded(*a.point(0.5), radians(abs(a.sweep))) for a in arcs(degree)} == expected


@pytest.mark.parametrize("mirror", WEAVES)
@pytest.mark.parametrize("degree", DEGREES)
def test_over_and_under_take_turns(degree, mirror):
    way = list(passages(degree, mirror))
    assert [passage.place for passage in way] == sorted(passage.place for passage in way)
    assert all(a.over != b.over for a, b in zip(way, way[1:] + way[:1], strict=True))


@pytest.mark.parametrize("degree", DEGREES)
def test_writhe(degree):
    def writhe(mirror: bool) -> int:
        ribbon = arcs(degree)
        return sum(1 if is_right_handed(c, ribbon) else -1 for c in crossings(degree, mirror))

    assert abs(writhe(False)) == 3 * (degree % 2)
    assert writhe(True) == -writhe(False)


@pytest.mark.parametrize(("degree", "determinant"), [(2, 135), (3, 20503125)])
def test_it_is_the_known_knot(degree, determinant):
    knot = link(degree)
    assert len(knot.link_components) == 1
    assert knot.is_alternating()
    assert knot.is_planar()
    colouring = np.zeros((len(knot.crossings),) * 2)
    bridges = {crossing.over: i for i, crossing in enumerate(crossings(degree))}
    way = list(passages(degree))
    for row, crossing in enumerate(crossings(degree)):
        at = way.index(crossing.under)
        colouring[row, row] += 2
        for neighbour in way[at - 1], way[(at + 1) % len(way)]:
            colouring[row, bridges[neighbour]] -= 1
    assert round(abs(np.linalg.det(colouring[1:, 1:]))) == determinant


@pytest.mark.parametrize("degree", DEGREES)
def test_each_strand_runs_between_the_corners_of_its_side(degree):
    whole = guide(degree)
    for strand in CORNERS:
        first, *_, last = (arc for bend, arc in course(degree) if bend.strand == strand)
        assert dist(first.centre, whole.corner((strand + 1) % 3)) < 65
        assert dist(last.centre, whole.corner((strand + 2) % 3)) < 65


@pytest.mark.parametrize("degree", DEGREES)
def test_the_knot_is_twists_and_three_loops(degree):
    whole = guide(degree)
    kinds = Counter(piece.kind for piece in loops(whole) + twists_near(whole, whole.box))
    assert kinds == {"twist": (3**degree - 3) // 2, "loop": 3}


def test_a_small_view_of_a_huge_knot_needs_few_twists():
    x, y = guide(12).midpoint(0)
    near = list(twists_near(guide(12), Box(x - 200, y - 200, 400, 400)))
    assert (x, y) in [piece.at for piece in near]
    assert len(near) < 100
