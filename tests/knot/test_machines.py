"""Files for cutters and plotters, as independent programs read them."""

import ctypes
import re
from functools import cache
from io import BytesIO, StringIO
from xml.etree import ElementTree

import ezdxf
import ezdxf.path
import numpy as np
import pypdfium2
import pytest
import resvg_py
import shapely
import vpype
import vpype_cli
from ezdxf import recover
from PIL import Image

from clew import knot
from tests.knot import plain

SVG = "{http://www.w3.org/2000/svg}"
INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
PIXELS_PER_MM = 96 / 25.4
MID_BORDER = 3 * 3**0.5
STRANDS = "#aa0000 #00aa00 #0000aa"


def layer(degree, name, mirror, paint):
    """One layer of the cut style, painted where the challenge's picture has the knot."""
    root = ElementTree.fromstring(knot.render(degree, style="cut", mirror=mirror))
    data, side = root.find(f"{SVG}g[@id='{name}']/{SVG}path").get("d"), plain.side(degree)
    svg = (
        f'<svg xmlns="{SVG[1:-1]}" width="{side}" height="{side}"><path {paint} d="{data}"/></svg>'
    )
    return data, np.array(Image.open(BytesIO(resvg_py.svg_to_bytes(svg, skip_system_fonts=True))))[
        ..., 3
    ]


@cache
def ribbon(degree):
    """The pixels within half a ribbon of any arc."""
    rows, columns = np.indices([plain.side(degree)] * 2) + 0.5
    points, inside = columns + 1j * rows, np.zeros(rows.shape, bool)
    for arc in plain.arcs(degree):
        offsets = points - arc.centre
        near = abs(abs(offsets) - arc.radius) < 4 * 3**0.5
        inside[near] |= (np.angle(offsets[near]) - arc.start) % (2 * np.pi) <= arc.sweep
    return inside


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize(("degree", "crossings"), [(2, 12), (3, 39)])
def test_the_outlines_cover_just_the_ribbon_and_the_engraving_shows_the_weave(
    degree, crossings, mirror
):
    for rule in ("nonzero", "evenodd"):
        data, filled = layer(degree, "cut", mirror, f'fill-rule="{rule}"')
        assert plain.differing_blocks(filled > 127, ribbon(degree)) == 0
    assert data.count("M") == data.count("Z") == crossings + 2
    assert "L" not in data, "a gap at a join"

    data, engraved = layer(degree, "engrave", mirror, 'fill="none" stroke="red"')
    assert len(set(data.split("M")[1:])) == data.count("M") == 2 * crossings

    def follows(ink):
        shifts = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        return np.any([np.roll(ink, shift, (0, 1)) for shift in shifts], axis=0)[
            engraved > 127
        ].all()

    assert follows(plain.ink(degree, mirror))
    assert not follows(plain.ink(degree, not mirror))


def test_the_cut_style_is_flat_cropped_and_as_wide_as_asked():
    svg = knot.render(6, style="cut", size="900mm")
    assert b"<use" not in svg
    assert svg.count(b"Z") == 1092 + 2
    assert len(set(re.findall(rb'stroke="([^"]+)"', knot.render(2, style="cut", ink="blue")))) == 2
    page = pypdfium2.PdfDocument(knot.render(3, format="pdf", style="cut", size="100mm"))[0]
    assert page.get_width() == pytest.approx(100 * 72 / 25.4, abs=0.01)
    picture = page.render(4, fill_color=(0, 0, 0, 0)).to_pil()
    assert picture.getbbox() == pytest.approx((0, 0, *picture.size), abs=1)


def crossings(degree):
    return (3 ** (degree + 1) - 3) // 2


def read_dxf(degree, **options):
    file = knot.render(degree, format="dxf", style="cut", **options)
    return ezdxf.read(StringIO(file.decode("ascii"), newline=None))


def dxf_points(polyline):
    """Rounded, because ezdxf's last point misses its first by a hair, and may cross the line."""
    points = ezdxf.path.make_path(polyline).flattening(0.005)
    return np.round([(it.x, it.y) for it in points], 8)


def dxf_piece(document):
    *holes, outer = map(dxf_points, document.query("LWPOLYLINE[layer=='CUT']"))
    return shapely.Polygon(outer, holes)


def read_svg(file, step=1.0):
    return vpype.read_multilayer_svg(StringIO(file.decode()), step)


def pdf_paths(file):
    """Each path's colour, its width in millimetres, and its outlines' points."""
    raw = pypdfium2.raw
    for path in pypdfium2.PdfDocument(file)[0].get_objects():
        width, x, y = ctypes.c_float(), ctypes.c_float(), ctypes.c_float()
        channels = [ctypes.c_uint() for _ in "rgba"]
        raw.FPDFPageObj_GetStrokeWidth(path, width)
        raw.FPDFPageObj_GetStrokeColor(path, *channels)
        outlines = []
        for i in range(raw.FPDFPath_CountSegments(path)):
            segment = raw.FPDFPath_GetPathSegment(path, i)
            if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
                outlines.append([])
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            outlines[-1].append(complex(x.value, y.value))
        colour = "#" + bytes(it.value for it in channels[:3]).hex()
        yield colour, width.value * path.get_matrix().a * 25.4 / 72, outlines


def test_the_dxf_needs_no_repair_and_states_its_unit_and_layers():
    file = knot.render(3, format="dxf", style="cut", size="100mm")
    document, auditor = recover.read(BytesIO(file))
    assert (auditor.errors, auditor.fixes) == ([], [])
    assert (document.units, document.header["$MEASUREMENT"]) == (ezdxf.units.MM, 1)
    assert [document.layers.get(name).color for name in ("CUT", "ENGRAVE")] == [1, 5]
    lines = list(document.modelspace())
    expected = [("ENGRAVE", False)] * 2 * 39 + [("CUT", True)] * (39 + 2)
    assert [(line.dxf.layer, line.closed) for line in lines] == expected
    assert all(bulge for line in lines if line.closed for (bulge,) in line.get_points("b"))

    tags = file.decode().splitlines()
    pairs = zip(tags[::2], tags[1::2], strict=True)
    seed, *handles = (int(value, 16) for code, value in pairs if int(code) in (5, 105))
    assert len(set(handles)) == len(handles)
    assert seed > max(handles)


@pytest.mark.parametrize("ink", ["blue", "#6e008c", "black"])
def test_the_dxf_layers_differ_in_colour_whatever_the_ink(ink):
    layers = read_dxf(2, ink=ink).layers
    assert layers.get("CUT").color != layers.get("ENGRAVE").color


@pytest.mark.parametrize(
    ("degree", "size", "millimetres"), [(2, "4in", 101.6), (3, "100mm", 100), (4, "960px", 254)]
)
def test_the_dxf_is_one_piece_with_its_holes_first(degree, size, millimetres):
    piece = dxf_piece(read_dxf(degree, size=size))
    assert piece.is_valid
    assert len(piece.interiors) == crossings(degree) + 1
    assert piece.bounds[:3] == pytest.approx((0, 0, millimetres), abs=0.01)


@pytest.mark.parametrize("mirror", [False, True])
def test_the_dxf_is_the_svg_neither_mirrored_nor_upside_down(mirror):
    svg = read_svg(knot.render(2, style="cut", page="A4", mirror=mirror))
    dxf = read_dxf(2, page="A4", mirror=mirror).modelspace()
    assert svg.page_size == pytest.approx((210 * PIXELS_PER_MM, 297 * PIXELS_PER_MM))
    lines = [line / PIXELS_PER_MM for it in svg.layers.values() for line in it]
    for line, polyline in zip(lines, dxf, strict=True):
        upright = shapely.LineString(np.column_stack([line.real, 297 - line.imag]))
        assert upright.hausdorff_distance(shapely.LineString(dxf_points(polyline))) < 0.03


@pytest.mark.parametrize("degree", [2, 3])
def test_svg_and_pdf_engrave_first_and_cut_the_outer_outline_last(degree):
    svg = read_svg(knot.render(degree, style="cut", page="A4"), 5).layers.values()
    from_svg = [(it.property("vp_color").as_hex(), list(it)) for it in svg]
    pdf = pdf_paths(knot.render(degree, style="cut", page="A4", format="pdf"))
    from_pdf = [(colour, outlines) for colour, _, outlines in pdf]
    for (first, engraved), (second, outlines) in (from_svg, from_pdf):
        assert (first, len(engraved)) == ("#0000ff", 2 * crossings(degree))
        assert (second, len(outlines)) == ("#ff0000", crossings(degree) + 2)
        *holes, outer = (np.ptp(np.real(outline)) for outline in outlines)
        assert outer > max(holes)


@pytest.mark.parametrize(
    "options",
    [{}, {"page": "A0"}, *({"size": it} for it in ("8px", "800px", "100mm", "12in", "5m"))],
    ids=str,
)
def test_cut_lines_are_hairlines(options):
    root = ElementTree.fromstring(knot.render(2, style="cut", **options))
    unit = vpype.convert_length(root.get("width")) / float(root.get("viewBox").split()[2])
    widths = [
        float(it.get("stroke-width")) * unit / PIXELS_PER_MM for it in root.iter(f"{SVG}path")
    ]
    pdf = knot.render(2, style="cut", format="pdf", **options)
    widths += [width for _, width, _ in pdf_paths(pdf)]
    assert widths == pytest.approx([0.025] * 4, rel=0.001)


@pytest.mark.parametrize(
    ("options", "colours"),
    [({"ink": "navy"}, ["#000080"]), ({"strands": STRANDS}, STRANDS.split())],
)
def test_the_plot_is_flat_with_a_layer_for_each_pen(options, colours):
    file = knot.render(3, style="plot", size="200mm", **options)
    groups = ElementTree.fromstring(file).findall(f"{SVG}g")
    assert [it.get(f"{INKSCAPE}groupmode") for it in groups] == ["layer"] * len(colours)
    assert b"<use" not in file
    document = read_svg(file)
    assert document.page_size[0] == pytest.approx(200 * PIXELS_PER_MM)
    assert list(document.layers) == list(range(1, len(colours) + 1))
    for pen, colour in zip(document.layers.values(), colours, strict=True):
        assert pen.property("vp_color").as_hex() == colour
        assert pen.property("vp_pen_width") == pytest.approx(0.3 * PIXELS_PER_MM, rel=0.001)
        assert len(pen) == 2 * 39 / len(colours)


@pytest.mark.parametrize("strands", ["", STRANDS])
@pytest.mark.parametrize(("degree", "mirror"), [(2, False), (2, True), (3, True), (4, False)])
def test_the_pen_travels_no_further_than_vpype_would_send_it(degree, mirror, strands):
    document = read_svg(knot.render(degree, style="plot", mirror=mirror, strands=strands), 20)
    ours = document.pen_up_length()
    # Shuffled, because linesort keeps an order that it cannot better.
    for pen in document.layers.values():
        np.random.default_rng(1).shuffle(pen.lines)
    assert ours <= 1.2 * vpype_cli.execute("linesort", document).pen_up_length()


def plot_lines(degree, **options):
    """Each pen's lines, where the challenge's picture has the knot."""
    file = knot.render(degree, style="plot", **options)
    left, top, *_ = map(float, ElementTree.fromstring(file).get("viewBox").split())
    return [[line + complex(left, top) for line in it] for it in read_svg(file).layers.values()]


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("degree", [2, 3])
def test_the_plot_draws_each_strand_of_the_picture_and_nothing_else(degree, mirror):
    picture = plain.strands(degree, mirror)
    for strand, lines in enumerate(plot_lines(degree, mirror=mirror, strands=STRANDS), 1):
        points = np.concatenate(lines)
        assert picture[points.imag.astype(int), points.real.astype(int)].all()
        # The ends of a stroke lie inside the border that it meets.
        inner = np.concatenate([line[4:-4] for line in lines])
        assert (picture[inner.imag.astype(int), inner.real.astype(int)] == strand).all()
        rows, columns = np.nonzero(picture == strand)
        drawn = shapely.MultiLineString([np.column_stack([it.real, it.imag]) for it in lines])
        covered = np.zeros(picture.shape, bool)
        covered[rows, columns] = shapely.contains_xy(drawn.buffer(2), columns + 0.5, rows + 0.5)
        assert plain.differing_blocks(covered, picture == strand) == 0


@pytest.mark.parametrize("degree", [2, 4])
def test_vpype_finds_both_borders_whole_in_the_plot_and_in_the_ordinary_svg(degree):
    ribbon = sum(arc.radius * arc.sweep for arc in plain.arcs(degree))
    # Ribbons cross at an angle whose cosine is a third.
    hidden = crossings(degree) * 2 * MID_BORDER / np.sin(np.arccos(1 / 3))
    for style in ("plot", "ribbon"):
        document = read_svg(knot.render(degree, style=style, paper="none"), 2)
        assert sum(map(len, document.layers.values())) == 2 * crossings(degree)
        assert document.length() == pytest.approx(2 * (ribbon - hidden), rel=0.002)
