"""The knot on a page, in colours, and what is said before a file that may disappoint."""

from io import BytesIO

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from clew import InputError, knot
from clew.drawing.length import parse_length
from clew.drawing.page import parse_page
from clew.knot.choices.design import read_design
from clew.knot.files.cautions import warnings
from clew.knot.files.export import IN_PAGE, Export
from tests.knot import plain


def picture(degree, **options):
    return Image.open(BytesIO(knot.render(degree, format="png", **options))).convert("RGB")


def gaps(image):
    """The bare paper to the left, the right, the top and the bottom."""
    rows, columns = (np.array(image.convert("L")) < 250).nonzero()
    return min(columns), image.width - 1 - max(columns), min(rows), image.height - 1 - max(rows)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("a3", "297 × 420 mm"),
        ("LETTER", "8.5 × 11 in"),
        ("A4 landscape", "297 × 210 mm"),
        ("1920x1080", "1,920 × 1,080 px"),
        ("1,920 px × 1,080 px", "1,920 × 1,080 px"),
        ("1920pxX1080px", "1,920 × 1,080 px"),
        ("30 x 40 cm", "300 × 400 mm"),
        ("1m by 70cm", "1,000 × 700 mm"),
        ('24"x36"', "24 × 36 in"),
        ("29,7x42cm", "297 × 420 mm"),
    ],
)
def test_pages_as_people_write_them(text, read):
    assert str(parse_page(text)) == read


def test_the_size_messages_own_examples_are_read():
    assert [parse_length(it).to("mm") for it in ("1m", "264 m")] == [1000, 264_000]
    assert parse_length("1,000,000 px").amount == 1_000_000
    assert b"#663399" in knot.render(2, ink="RebeccaPurple")


@pytest.mark.parametrize(("options", "size"), [({}, (297, 420)), ({"landscape": True}, (420, 297))])
def test_a_poster_is_centred_within_its_margin(options, size):
    [page] = pypdfium2.PdfDocument(
        knot.render(4, format="pdf", page="A3", margin="15mm", **options)
    )
    image = page.render(2 * 25.4 / 72).to_pil()
    left, right, top, bottom = gaps(image)
    assert image.size == pytest.approx((2 * size[0], 2 * size[1]), abs=1)
    assert (left, top) == pytest.approx((right, bottom), abs=2)
    assert min(left, top) == pytest.approx(30, abs=1)


@pytest.mark.parametrize("degree", [2, 7, 8, 10, 12])
def test_every_degree_is_seen_on_a_page(degree):
    image = picture(degree, page="1000x700")
    left, right, top, bottom = gaps(image)
    assert image.size == (1000, 700)
    assert (left, top, top) == pytest.approx((right, bottom, 56), abs=2)
    assert (np.array(image.convert("L")) < 160).mean() > 0.01


def test_a_fill_lies_between_the_borders_and_covers_none():
    red, green, blue = np.array(picture(4, fill="#ff0000")).transpose(2, 0, 1)
    assert plain.differing_blocks(red < 128, plain.ink(4)) == 0
    filled = (red > 128) & (green < 128) & (blue < 128)
    middle = knot.facts(4).length * 4 * 3**0.5
    assert 0.75 * middle < filled.sum() < middle  # Less what passes under.


def test_the_weight_and_the_strands_colours():
    light, heavy = ((255 - np.array(picture(2, weight=it))).sum() for it in (0.5, 1.5))
    assert heavy / light == pytest.approx(3, rel=0.12)
    colours = {it for _, it in picture(2, strands="navy, rgb(0, 128, 0), #f00").getcolors(9999)}
    assert {(0, 0, 128), (0, 128, 0), (255, 0, 0)} <= colours


def test_cut_lines_are_red_unless_a_colour_is_chosen(clew):
    assert b"#ff0000" in knot.render(2, style="cut")
    assert b"#ff0000" not in knot.render(2, style="cut", ink="#000000")
    assert "#ff0000" in clew("knot", 2, "--style", "cut").out
    assert "#000000" in clew("knot", 2, "--style", "cut", "--ink", "#000000").out


def cautions(degree, format="svg", **options):
    return " ".join(warnings(Export(read_design(degree, **options), format)))


def test_a_warning_names_what_would_do_and_that_does():
    assert "Try degree 7, a size of 6,554 px, or a page" in cautions(10, size="1000px")
    assert "too thin" not in cautions(7, size="1000px") + cautions(10, size="6554px")
    assert "too thin" in cautions(8, size="1000px")
    assert "many seconds to open. Degree 10" in cautions(12)
    assert "Browsers cannot show" in cautions(9, "png")
    assert "Try 117 mm" in cautions(5, "stl", style="rope", size="100mm")
    assert (
        cautions(5, "stl", style="rope", size="117mm")
        == cautions(4)
        == cautions(5, page="A3")
        == ""
    )


@pytest.mark.parametrize(
    ("options", "way_on"),
    [
        ({"style": "rope"}, "comes as STL"),
        ({"format": "dxf"}, "DXF is for the cut style"),
        ({"format": "stl"}, "rope or relief"),
        ({"page": "A6", "margin": "60mm"}, r"Up to 47\.2 mm would work"),
        ({"page": "A6", "margin": "15"}, "as in 15mm"),
        ({"page": "A6", "size": "1m"}, r"Up to 88\.2 mm"),
        ({"margin": "5mm"}, "needs a page"),
        ({"landscape": True}, "needs a page"),
        ({"size": "A3"}, "is a page"),
        ({"page": "B5"}, "A0 to A6"),
        ({"strands": "red, blue"}, "three colours"),
        ({"weight": 3}, "0.25 to 2"),
        ({"style": "cut", "fill": "red"}, "ribbon and strands"),
        ({"style": "relief", "format": "stl", "size": "100"}, "such as 100mm"),
    ],
)
def test_refusals_say_what_would_work(options, way_on):
    with pytest.raises(InputError, match=way_on):
        knot.render(3, **options)


def test_limits():
    Export(read_design(5, style="rope"), "stl", IN_PAGE)
    Export(read_design(12, page="5120x2880"), "png", IN_PAGE)
    for design, format, cause in [
        (read_design(6, style="rope"), "stl", "degree 5 on the website"),
        (read_design(2, page="4097x4096"), "png", "SVG and PDF can be that large"),
        (read_design(2, page="8193x100"), "png", "SVG and PDF can be that large"),
    ]:
        with pytest.raises(InputError, match=cause):
            Export(design, format, IN_PAGE)
    with pytest.raises(InputError, match="up to degree 6"):
        read_design(7, style="plot")
