"""The essay's claims, checked by shapely and networkx on the lines that are drawn."""

from cmath import rect
from itertools import product
from math import dist, radians, sqrt

import networkx
import pytest
import shapely

from clew.bridge.calls import knot_essay as essay
from clew.knot.essay import joins, pascal, radii, weaving, weaving_figures
from clew.knot.ribbon.course import arcs
from clew.knot.ribbon.guide import guide
from clew.knot.ribbon.lines import point_at
from clew.knot.ribbon.pieces import twists_near


def spot(point):
    return round(point[0] + 0.123, 3), round(point[1] + 0.123, 3)


@pytest.mark.parametrize("change", [-6, 0, 4])
def test_the_line_is_whole_at_one_radius_alone(change):
    [line] = [it for it in radii.figure(32 * sqrt(3) + change).shapes if it.role == "ink-line"]
    drawn = [it.parts[0] for it in line.outlines]
    gaps = sorted(dist(drawn[at - 1].point(1), drawn[at].point(0)) for at in range(12))
    assert gaps == pytest.approx([0] * 6 + [2 * abs(change)] * 6, abs=1e-6)


@pytest.mark.parametrize("joined", list(product((False, True), repeat=3)))
def test_loops_are_counted(joined):
    drawn = [arc for loop in joins.loops(joined) for *_, arc in loop]
    ends = networkx.MultiGraph((spot(it.point(0)), spot(it.point(1))) for it in drawn)
    assert {degree for _, degree in ends.degree} == {2}
    count = networkx.number_connected_components(ends)
    assert count == max(1, 3 - sum(joined))
    assert f": {count} loop" in essay.loops(list(joined))["caption"]
    if all(joined):
        assert {spot(it.point(0.5)) for it in drawn} == {spot(it.point(0.5)) for it in arcs(3)}


def test_the_last_join_would_cut_the_ribbon_if_it_did_not_cross():
    drawn = [(spot(arc.point(0)), spot(arc.point(1))) for arc in arcs(3)]
    middle = guide(3).midpoint(0)
    nearest = sorted({end for it in drawn for end in it}, key=lambda it: dist(it, middle))[:2]
    ends = networkx.Graph(drawn)
    arriving = [(end, other) for end in nearest for other in ends[end]]
    ends.remove_nodes_from(nearest)
    loose = [other for _, other in arriving]
    counts = set()
    for partner in loose[1:]:
        rejoined = ends.copy()
        rejoined.add_edges_from([(loose[0], partner), [it for it in loose[1:] if it != partner]])
        counts.add((partner == loose[1], networkx.number_connected_components(rejoined)))
    assert counts == {(True, 1), (False, 1), (False, 2)}


def test_shade_on_the_left_means_over():
    line = shapely.LinearRing([arc.point(it / 60) for arc in weaving.RIBBON for it in range(60)])
    regions = shapely.polygonize([shapely.unary_union(line)]).geoms
    outside = line.envelope.buffer(9).difference(shapely.unary_union(regions))
    faces = [outside, *regions]
    touching = networkx.Graph(
        (a, b)
        for a, b in product(range(14), repeat=2)
        if a < b and faces[a].intersection(faces[b]).length > 1
    )
    depth = networkx.shortest_path_length(touching, 0)
    assert len(faces) == 14 and networkx.is_bipartite(touching)
    for at, passage in enumerate(weaving.PASSAGES):
        here, ahead = (point_at(weaving.RIBBON, passage.place - by) for by in (0.04, 0.03))
        left = shapely.Point(here[0] + ahead[1] - here[1], here[1] - ahead[0] + here[0])
        is_shaded = next(depth[it] % 2 == 1 for it in range(14) if faces[it].contains(left))
        assert is_shaded == weaving.has_shade_on_left(at) == passage.over


def test_the_arrow_is_hollow_on_both_sides_of_every_underpass():
    for passage in weaving.PASSAGES:
        for pixels in (-8, 8):  # The first underpass is nearer than this to the ribbon's start.
            place = passage.place + pixels / weaving.RIBBON[int(passage.place)].length
            arrow = weaving_figures.arrow(place % len(weaving.RIBBON))
            assert (arrow.fill is not None) == passage.over


def test_just_two_weaves_alternate():
    neighbours = networkx.Graph(
        (weaving.CROSSING_OF[weaving.PASSAGES[at - 1]], weaving.CROSSING_OF[passage])
        for at, passage in enumerate(weaving.PASSAGES)
    )
    assert (
        weaving.alternating_weaves() == 2 ** networkx.number_connected_components(neighbours) == 2
    )
    assert "mirror" in essay.weave([True] * 12)["caption"]
    assert "On 4 red stretches" in essay.weave([True] + [False] * 11)["caption"]


@pytest.mark.parametrize("degree", range(2, 8))
def test_pascals_triangle_turned_three_times_gives_every_twist(degree):
    whole = guide(degree)
    centre = complex(*whole.centre)

    def spot(point):
        return round(point.real, 3), round(point.imag, 3)

    level = [complex(*it.at) for it in pascal.digits(degree, 2 ** (degree - 2)) if it.has_twist]
    assert len(level) == (3 ** (degree - 1) - 1) // 2
    turned = [
        (spot(centre + (point - centre) * rect(1, radians(turn))), turn)
        for point in level
        for turn in (0, 120, 240)
    ]
    ours = [(spot(complex(*it.at)), it.turn) for it in twists_near(whole, whole.box)]
    assert sorted(turned) == sorted(ours)
