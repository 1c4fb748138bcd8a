"""A wider or narrower ribbon, compared with shapely's buffer of the independently drawn knot."""

from functools import cache
from io import BytesIO

import numpy as np
import pypdfium2
import pytest
import shapely
import trimesh
from PIL import Image

from clew import InputError, knot
from clew.bridge.calls.knot import describe, picture
from clew.host.pictures import rendered
from clew.knot.ribbon.guide import guide
from tests.knot import plain
from tests.knot.test_machines import dxf_piece, dxf_points, plot_lines, read_dxf

RIBBON, BORDER = 8 * 3**0.5, 2 * 3**0.5


@cache
def middle_line(degree):
    points = []
    for arc, clockwise in plain.travel(degree):
        angles = np.linspace(0, arc.sweep, round(np.degrees(arc.sweep)) + 1)
        points += [arc.at(angle) for angle in (angles if clockwise else angles[::-1])[:-1]]
    return shapely.LinearRing([(it.real, it.imag) for it in points])


@cache
def band(degree, width):
    """The points within half of this width of the middle line."""
    return middle_line(degree).buffer(width / 2)


def in_millimetres(shape, size):
    """The shape as a machine has it: this wide, with y up, and its corner at the origin."""
    left, _, right, bottom = shape.bounds
    return shapely.transform(
        shape, lambda it: (it - (left, bottom)) * (1, -1) * size / (right - left)
    )


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize(
    ("ribbon", "holes"), [(0.5, 40), (1.3, 40), (1.6, 40), (1.68, 37), (1.7, 37), (2, 37)]
)
def test_a_cut_is_the_buffered_middle_line_in_true_arcs(ribbon, holes, mirror):
    document = read_dxf(3, size="300mm", ribbon=ribbon, mirror=mirror)
    piece, expected = dxf_piece(document), in_millimetres(band(3, ribbon * RIBBON), 300)
    assert piece.is_valid and len(piece.interiors) == holes
    assert piece.symmetric_difference(expected).area < 0.001 * expected.area
    cuts = document.query("LWPOLYLINE[layer=='CUT']")
    assert all(line.closed and all(bulge for (bulge,) in line.get_points("b")) for line in cuts)

    # Each engraved line stays on the piece, and ends on a cut or on another engraved line.
    engraved = [shapely.LineString(dxf_points(it)) for it in document.query("*[layer=='ENGRAVE']")]
    assert shapely.contains(expected.buffer(0.05), engraved).all()
    for line in engraved:
        others = [piece.boundary, *(it for it in engraved if it is not line)]
        assert all(shapely.distance(end, others).min() < 0.01 for end in line.boundary.geoms)


@pytest.mark.parametrize(("size", "holes"), [(100, 37), (200, 40)])
def test_holes_under_half_a_millimetre_are_not_cut(size, holes):
    every = in_millimetres(band(3, 1.55 * RIBBON), size).interiors
    assert sum(not shapely.Polygon(it).buffer(-0.25).is_empty for it in every) == holes
    assert len(dxf_piece(read_dxf(3, size=f"{size}mm", ribbon=1.55)).interiors) == holes


def mask_of(shape, side):
    rows, columns = np.indices((side, side)) + 0.5
    return shapely.contains_xy(shape, columns, rows)


@pytest.mark.parametrize("strands", ["", "#000 #100 #001"])
@pytest.mark.parametrize(("ribbon", "mirror"), [(0.5, False), (1.5, True), (2, False), (2, True)])
def test_a_picture_covers_the_ribbon_and_its_borders_are_the_plotted_lines(ribbon, mirror, strands):
    """The plot finds its line ends by intersecting circles, and the picture by bisection."""
    options = {"ribbon": ribbon, "mirror": mirror}
    file = knot.render(3, format="png", fill="white", paper=None, strands=strands, **options)
    pixels, side = np.array(Image.open(BytesIO(file)).convert("RGBA")), plain.side(3)
    covered = pixels[..., 3] > 127
    assert plain.differing_blocks(covered, mask_of(band(3, ribbon * RIBBON), side)) == 0
    [lines] = plot_lines(3, **options)
    assert len(lines) == 2 * 39
    drawn = shapely.MultiLineString([np.column_stack([it.real, it.imag]) for it in lines])
    inked = drawn.buffer(min(ribbon, ribbon**0.5) * BORDER / 2)
    assert plain.differing_blocks(covered & (pixels[..., 1] < 128), mask_of(inked, side)) == 0


def test_a_pdf_clips_nothing_from_the_widest_and_heaviest_ribbon():
    options = {"ribbon": 2, "weight": 2, "size": "1183px"}
    page = pypdfium2.PdfDocument(knot.render(4, format="pdf", **options))[0]
    from_pdf = page.render(4 / 3).to_pil().crop((0, 0, 1183, 1183))
    from_svg = Image.open(BytesIO(knot.render(4, format="png", **options)))
    assert (
        plain.differing_blocks(*(np.array(it.convert("L")) < 128 for it in (from_pdf, from_svg)))
        == 0
    )


@pytest.mark.parametrize("ribbon", [0.5, 2])
def test_a_relief_is_watertight_and_stands_on_the_buffered_middle_line(ribbon):
    stl = knot.render(2, format="stl", style="relief", size="90mm", ribbon=ribbon)
    mesh = trimesh.load_mesh(BytesIO(stl), file_type="stl")
    assert mesh.is_volume and mesh.body_count == 1
    underside = mesh.triangles[mesh.face_normals[:, 2] < -0.999, :, :2]
    expected = in_millimetres(band(2, ribbon * RIBBON), 90)
    footprint = shapely.union_all(shapely.polygons(underside))
    assert footprint.symmetric_difference(expected).area < 0.005 * expected.area


@pytest.mark.parametrize("ribbon", [0.5, 2])
def test_degree_12_stays_under_32_kb(ribbon):
    assert len(knot.render(12, ribbon=ribbon, style="strands", fill="gold")) < 32_000
    assert len(knot.render(12, ribbon=ribbon, text="Ada Lovelace\n10 December 1815")) < 32_000


@pytest.mark.parametrize("ribbon", [0.49, 2.01, "wide", "", -1, float("nan")])
def test_a_width_out_of_range_is_refused(ribbon):
    with pytest.raises(InputError, match=r"Ribbon width must be a number from 0\.5 to 2"):
        knot.render(2, ribbon=ribbon)


def test_a_fragile_ribbon_gets_the_least_width_that_is_enough():
    choices = {"degree": "5", "style": "cut", "size": "100mm", "ribbon": "1"}
    assert describe(choices, ["svg"])["warnings"][0].endswith("or a ribbon of 1.5.")
    assert describe(choices | {"ribbon": "1.4"}, ["svg"])["warnings"]
    assert not describe(choices | {"ribbon": "1.5"}, ["svg"])["warnings"]


def test_a_view_of_only_the_edge_of_a_wide_and_heavy_ribbon_is_not_empty():
    # The ribbon's middle line touches the triangle's base here, and its ink reaches 16.3 below.
    x, y = guide(4).child(1).child(2).midpoint(0)
    sight = (x + 30, y + 14.5, 4, 4)
    svg = picture({"degree": "4", "ribbon": "2", "weight": "2"}, sight, 100)["svg"]
    assert Image.open(BytesIO(rendered(svg))).convert("RGBA").getchannel("A").getbbox()


def test_the_preview_shows_a_cut_as_a_solid_piece_and_a_light_ink_on_dark():
    cut = {"degree": "2", "style": "cut"}
    described = describe(cut, ["svg"])
    assert described["paper"]
    assert 'fill="#' in picture(cut, described["fitted"], 1)["svg"]
    for ink, is_dark in (("white", True), ("navy", False)):
        assert describe({"degree": "2", "ink": ink, "paper": "none"}, ["svg"])["is_dark"] == is_dark
