"""Files as other programs meet them: their sizes, and the cut style."""

import json
import re
import shutil
import subprocess
from functools import cache
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL import Image

from clew import InputError, knot
from tests.knot import plain

SVG = "{http://www.w3.org/2000/svg}"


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


@pytest.mark.parametrize("style", ["ribbon", "cut"])
def test_a_physical_size_stands_on_the_root(style):
    assert ElementTree.fromstring(knot.render(3, style=style, size="100mm")).get("width") == "100mm"


def test_a_png_of_physical_size_records_its_resolution():
    png = Image.open(BytesIO(knot.render(3, format="png", size="100mm")))
    assert (png.size, png.info["dpi"]) == ((1181, 1181), pytest.approx((300, 300), abs=0.01))


@pytest.mark.parametrize("program", ["rsvg-convert", "inkscape"])
def test_other_programs_draw_the_same_picture(program, tmp_path):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    (tmp_path / "k.svg").write_bytes(knot.render(5))
    subprocess.run([program, "k.svg", "-o", "k.png"], cwd=tmp_path, check=True, capture_output=True)
    ink = np.array(Image.open(tmp_path / "k.png").convert("L")) < 128
    assert plain.differing_blocks(ink, plain.ink(5)) == 0


@pytest.mark.parametrize(
    ("degree", "options", "cause"),
    [
        (7, {"style": "cut"}, "up to degree 6"),
        (2, {"style": "cut", "format": "png"}, "SVG or PDF"),
        (2, {"size": "16385px", "format": "png"}, "16,384 px"),
        (13, {}, "from 2 to 12"),
        (2, {"ink": '"/><script>'}, "Ink must be"),
    ],
)
def test_refusals(degree, options, cause):
    with pytest.raises(InputError, match=cause):
        knot.render(degree, **options)


def test_the_command_warns_gives_codes_and_keeps_a_file_when_it_fails(clew, tmp_path):
    assert "thinner than 1 mm" in clew("knot", 3, "--style", "cut", "--size", "34mm").err
    assert clew("knot", 3, "--style", "cut", "--size", "35mm").err == ""
    assert "scaled down" in clew("knot", 12, "-o", "k.pdf").err
    assert json.loads(clew("knot", 3, "--code", "pd", "--mirror").out) == knot.code(3, mirror=True)
    before = (tmp_path / "k.pdf").read_bytes()
    clew("knot", 7, "--style", "cut", "-o", "k.pdf", status=2)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]
