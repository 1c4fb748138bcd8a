from functools import cache
from io import BytesIO
from itertools import combinations
from math import cos, sin, sqrt

import numpy as np
import pytest
import shapely
import trimesh
from numpy.typing import NDArray

from clew import knot
from clew.drawing import shapes
from clew.knot.machines import sections, solid, stations
from clew.knot.reading import read_design
from clew.knot.ribbon import lines
from tests.knot import plain

Floats = NDArray[np.float64]

STYLES = ["rope", "relief"]
WIDTH = 80
RIBBON = 8 * sqrt(3)


@cache
def file(degree: int, style: str, mirror: bool) -> bytes:
    return knot.render(degree, format="stl", style=style, mirror=mirror, size=f"{WIDTH}mm")


@cache
def model(degree: int, style: str, mirror: bool) -> trimesh.Trimesh:
    return trimesh.load_mesh(BytesIO(file(degree, style, mirror=mirror)), file_type="stl")


def stated(degree: int, style: str, base: str = "") -> solid.Solid:
    return solid.Solid(read_design(degree, style=style, size=f"{WIDTH}mm", base=base))


@cache
def middle_line(degree: int) -> NDArray[np.complex128]:
    """Points along the plain drawing's ribbon, in the order of travel."""
    points = []
    for arc, clockwise in plain.travel(degree):
        angles = np.linspace(0, arc.sweep, round(np.degrees(arc.sweep)) + 1)
        points += [arc.at(angle) for angle in (angles if clockwise else angles[::-1])[:-1]]
    return np.array(points)


def scale(degree: int) -> float:
    return WIDTH / (np.ptp(middle_line(degree).real) + RIBBON)


def on_bed(degree: int, points: NDArray[np.complex128]) -> Floats:
    """Where the drawing's points should be, seen from above with y up."""
    line = middle_line(degree)
    x, y = points.real - line.real.min(), line.imag.max() - points.imag
    return (np.column_stack([x, y]) + RIBBON / 2) * scale(degree)


def pierce(mesh: trimesh.Trimesh, spots: Floats) -> tuple[NDArray[np.intp], Floats, Floats]:
    """Where upright lines through these spots meet the surface, each from the bottom up.

    For each meeting: the spot's index, the height, and how far the surface faces up.
    """
    corners, normals = mesh.triangles, mesh.face_normals
    shadows = shapely.polygons(corners[:, :, :2])
    spot, face = shapely.STRtree(shadows).query(shapely.points(spots), "within")
    corner, normal = corners[face, 0], normals[face]
    z = corner[:, 2] - ((spots[spot] - corner[:, :2]) * normal[:, :2]).sum(axis=1) / normal[:, 2]
    order = np.lexsort((z, spot))
    return spot[order], z[order], normal[order, 2]


def tops(mesh: trimesh.Trimesh, spots: Floats) -> Floats:
    # A line along the ribbon's very middle could slip between two facets.
    spot, z, _ = pierce(mesh, spots + np.array([0.003, 0.007]))
    return np.array([z[spot == index].max() for index in range(len(spots))])


def passages(degree: int, mirror: bool) -> list[tuple[complex, bool]]:
    """A point just clear of each crossing, in the order of travel, and whether it is drawn over."""
    ink, found = plain.ink(degree, mirror), []
    for arc, clockwise in plain.travel(degree):
        points = [point for other in plain.arcs(degree) for point in plain.crossed(arc, other)]
        for point in sorted(points, key=arc.angle, reverse=not clockwise):
            angle = arc.angle(point)
            # The middle of the ribbon that passes under is cut by the other's border.
            middle = [arc.at(angle + along / arc.radius) for along in range(-7, 8)]
            over = not any(ink[int(it.imag), int(it.real)] for it in middle)
            found.append((arc.at(angle + 9 / arc.radius), over))
    return found


@pytest.mark.parametrize(("degree", "style"), [(2, "rope"), (2, "relief"), (4, "rope")])
def test_it_is_one_closed_body_of_the_stated_size(degree: int, style: str) -> None:
    mesh = model(degree, style, mirror=False)
    assert mesh.is_watertight and mesh.is_winding_consistent
    assert mesh.body_count == 1
    assert mesh.volume > 0
    assert mesh.bounds[0, 2] == 0
    assert mesh.extents[0] == pytest.approx(WIDTH, abs=1e-3)
    assert mesh.extents == pytest.approx(stated(degree, style).extent, abs=1e-3)


@pytest.mark.parametrize("style", STYLES)
def test_the_stored_normals_are_those_of_the_facets(style: str) -> None:
    layout = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
    facets = np.frombuffer(file(2, style, mirror=False), layout, offset=84)
    normals, _ = trimesh.triangles.normals(facets["corners"])
    assert np.allclose(facets["normal"], normals, atol=1e-3)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("mirror", [False, True])
def test_it_is_woven_as_drawn(mirror: bool, style: str) -> None:
    points, drawn_over = zip(*passages(2, mirror), strict=True)
    heights = tops(model(2, style, mirror=mirror), on_bed(2, np.array(points)))
    over = np.array(drawn_over)
    assert (over != np.roll(over, 1)).all()
    assert heights[over].min() - heights[~over].max() > 0.4 * RIBBON * scale(2)


def test_the_rope_never_touches_itself() -> None:
    """All round each crossing, a rising line leaves one cord well before it enters the other."""
    arcs = plain.arcs(2)
    crossings = [it for pair in combinations(arcs, 2) for it in plain.crossed(*pair)]
    offsets = [complex(x, y) for x in np.arange(-10.1, 11, 3) for y in np.arange(-10.2, 11, 3)]
    spots = on_bed(2, np.add.outer(crossings, offsets).ravel())
    spot, z, facing = pierce(model(2, "rope", mirror=False), spots)
    entries, exits = slice(0, None, 2), slice(1, None, 2)
    assert (facing[entries] < 0).all() and (facing[exits] > 0).all()
    same_line = spot[entries][1:] == spot[exits][:-1]
    gaps = (z[entries][1:] - z[exits][:-1])[same_line]
    assert gaps.min() == pytest.approx(RIBBON * scale(2) / 4, rel=0.1)


def test_the_rope_is_round_and_as_thick_as_stated() -> None:
    mesh = model(2, "rope", mirror=False)
    diameter = 4 * mesh.volume / mesh.area
    assert diameter == pytest.approx(RIBBON * scale(2), rel=0.012)
    assert stated(2, "rope").thinnest == pytest.approx(RIBBON * scale(2), rel=1e-3)


def test_the_relief_lies_flat_with_no_overhang() -> None:
    mesh = model(2, "relief", mirror=False)
    underside = mesh.face_normals[:, 2] < -1e-6
    assert (mesh.triangles[underside, :, 2] == 0).all()
    ribbon_length = sum(arc.radius * arc.sweep for arc in plain.arcs(2))
    footprint = RIBBON * ribbon_length * scale(2) ** 2
    assert mesh.area_faces[underside].sum() == pytest.approx(footprint, rel=0.01)


def test_the_relief_is_as_thin_as_stated() -> None:
    mesh = model(2, "relief", mirror=False)
    lowest_top = tops(mesh, on_bed(2, middle_line(2))).min()
    # The very lowest is buried in the ribbon that passes over it.
    assert 1 <= lowest_top / stated(2, "relief").thinnest < 1.1


@pytest.mark.parametrize(("degree", "mirror"), [(2, False), (2, True), (4, False)])
def test_a_base_is_a_disc_of_that_thickness_and_one_body_with_the_relief(degree, mirror) -> None:
    stl = knot.render(degree, format="stl", style="relief", size="80mm", base="2mm", mirror=mirror)
    mesh, bare = trimesh.load_mesh(BytesIO(stl), file_type="stl"), model(degree, "relief", mirror)
    assert mesh.is_volume and mesh.body_count == 1
    expected = [[0, 0, 0], [WIDTH, WIDTH, bare.extents[2] + 2]]
    assert mesh.bounds == pytest.approx(np.array(expected), abs=1e-3)
    assert mesh.extents == pytest.approx(stated(degree, "relief", "2mm").extent, abs=1e-3)
    relief = mesh.vertices[mesh.vertices[:, 2] > 2.001, :2]
    assert 0.95 < np.linalg.norm(relief - WIDTH / 2, axis=1).max() / (WIDTH / 2) < 0.98
    lace = bare.volume * (np.ptp(relief[:, 0]) / WIDTH) ** 2
    assert mesh.volume == pytest.approx(np.pi * (WIDTH / 2) ** 2 * 2 + lace, rel=1e-3)
    _, heights, _ = pierce(mesh, np.array([[WIDTH / 2 + 0.3, WIDTH / 2 + 0.7]]))
    assert heights == pytest.approx([0, 2])
    top = (mesh.triangles[:, :, 2] == 2).all(axis=1) & (mesh.face_normals[:, 2] > 0)
    assert mesh.area_faces[top].sum() == pytest.approx(np.pi * (WIDTH / 2) ** 2, rel=2e-3)


def test_degree_5_is_small_enough_and_reports_progress() -> None:
    shares: list[float] = []
    assert len(knot.render(5, format="stl", style="rope", progress=shares.append)) <= 15_000_000
    assert shares == sorted(shares) and shares[0] < 0.1 and 0.9 < shares[-1] <= 1


@pytest.mark.parametrize("style", STYLES)
def test_the_last_digit_of_a_sine_changes_no_byte(
    style: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    expected = file(2, style, mirror=False)
    for module in (sections, stations, lines, shapes):
        monkeypatch.setattr(module, "sin", lambda angle: sin(angle) + 2e-16)
        monkeypatch.setattr(module, "cos", lambda angle: cos(angle) - 2e-16)
    assert knot.render(2, format="stl", style=style, size=f"{WIDTH}mm") == expected
