"""The knot on a page, in colours, and what is said before a file that may disappoint."""

from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from clew import InputError, knot
from clew.bridge.calls.knot import describe
from clew.drawing.length import parse_length
from clew.drawing.page import parse_page
from clew.knot.export import checked_export, warnings
from clew.knot.options import STRANDS
from clew.knot.platforms import HOST, WEBSITE
from clew.knot.reading import DEFAULTS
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
        ("1m by 70cm", "1000 × 700 mm"),
        ('24"x36"', "24 × 36 in"),
        ("29,7x42cm", "297 × 420 mm"),
    ],
)
def test_pages_as_people_write_them(text, read):
    assert str(parse_page(text)) == read


def test_the_size_messages_own_examples_are_read():
    assert [parse_length(it).to("mm") for it in ("1m", "264 m")] == [1000, 264_000]
    assert [parse_length(it, smallest=0).amount for it in ("0,500", ",500", "0,500 in")] == [
        0.5
    ] * 3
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


@pytest.mark.parametrize(
    "typed",
    [
        "darkred teal rgb(1,2,3)",
        "darkred rgb(0, 128, 128) #010203",
        "rgb(139 0 0) teal #010203",
        "dark red, teal RGB(1, 2, 3)",
        "rgb(139,0,0);rgb(0,128,128) rgb(1,2,3),",
    ],
)
def test_the_commas_and_spaces_inside_rgb_do_not_separate_strands(typed):
    assert STRANDS.read(typed) == ("#8b0000", "#008080", "#010203")


def test_cut_lines_are_red_unless_a_colour_is_chosen(clew):
    assert b"#ff0000" in knot.render(2, style="cut")
    assert b"#ff0000" not in knot.render(2, style="cut", ink="#000000")
    assert "#ff0000" in clew("knot", 2, "--style", "cut").out
    assert "#000000" in clew("knot", 2, "--style", "cut", "--ink", "#000000").out


def export(degree, format="svg", platform=HOST, **options):
    return checked_export(DEFAULTS | options | {"degree": degree, "format": format}, platform)


def cautions(degree, format="svg", **options):
    return " ".join(warnings(export(degree, format, **options)))


def test_a_warning_names_what_would_do_and_that_does():
    assert "Try degree 7, or a size of 6,554 px, or a page" in cautions(10, size="1000px")
    assert "too thin" not in cautions(7, size="1000px") + cautions(10, size="6554px")
    assert "too thin" in cautions(8, size="1000px")
    assert "many seconds to open. Try degree 10" in cautions(12)
    assert "Browsers cannot show" in cautions(9, "png")
    assert "Try a size of 117 mm" in cautions(5, "stl", style="rope", size="100mm")
    assert "raft" in cautions(3, "stl", style="rope")
    assert cautions(3, "stl", style="relief") == cautions(4) == cautions(5, page="A3") == ""


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"style": "cut", "size": "200"}, "a size of 200 mm"),
        ({"style": "plot", "size": "5"}, "a size of 5 mm"),
        ({"style": "plot", "page": "300x400"}, "a page of 300x400 cm, or a page of 300x400 mm"),
        ({"format": "pdf", "page": "50x70"}, "a page of 50x70 cm"),
        ({"format": "pdf", "page": "5 by 7"}, "a page of 5 by 7 cm"),
        ({"format": "pdf", "size": "200"}, "a size of 200 mm"),
        ({"page": "A4", "size": "90", "margin": "9"}, "a size of 90 mm with a margin of 9 mm"),
    ],
)
def test_a_bare_number_is_refused_where_the_result_is_physical(options, advice):
    with pytest.raises(InputError, match=f"needs a unit.* Try {advice}"):
        knot.render(2, **options)


def test_a_bare_number_is_pixels_on_a_screen():
    assert export(2, size="200").dimensions == "200 × 200 px"
    assert export(2, "png", page="500x700", margin="20").dimensions == "500 × 700 px"
    assert export(2, "pdf", page="A4", margin="0").dimensions == "210 × 297 mm"


def test_the_page_refuses_a_poster_with_no_unit_but_not_a_picture():
    with pytest.raises(InputError, match="The page needs a unit"):
        describe({"degree": "2", "page": "50x70"}, ["pdf", "svg", "png"])
    captions = describe({"degree": "2", "size": "200"}, ["svg", "pdf"])["formats"]
    assert captions == {"svg": "200 × 200 px", "pdf": "Not without a unit: use SVG"}


@pytest.mark.parametrize("style", ["cut", "plot"])
@pytest.mark.parametrize("options", [{}, {"size": "960px"}, {"page": "960x960px"}], ids=str)
def test_a_cut_or_a_plot_always_has_a_physical_unit(style, options):
    root = ElementTree.fromstring(knot.render(2, style=style, **options))
    pixels = 960 if options else float(root.get("viewBox").split()[2])
    assert root.get("height").endswith("mm")
    assert float(root.get("width").removesuffix("mm")) == pytest.approx(pixels * 25.4 / 96, 1e-4)


def test_the_page_offers_a_poster_at_the_resolution_that_fits():
    assert export(4, "png", WEBSITE, page="A3").dimensions == "3,438 × 4,861 px at 294 dpi"
    assert export(4, "png", WEBSITE, page="A4").dimensions.endswith("300 dpi")
    assert export(4, "png", page="A3").dimensions.endswith("300 dpi")


@pytest.mark.parametrize(
    ("options", "way_on"),
    [
        ({"style": "rope"}, "comes as STL"),
        ({"format": "dxf"}, "the cut style"),
        ({"format": "stl"}, "the rope style, or the relief style"),
        ({"page": "A6", "margin": "60mm"}, r"a margin of 47\.2 mm"),
        ({"page": "A6", "margin": "15"}, "a margin of 15 mm"),
        ({"page": "A6", "size": "1m"}, r"a size of 88\.2 mm"),
        ({"margin": "5mm"}, "needs a page"),
        ({"landscape": True}, "needs a page"),
        ({"size": "A3"}, "is a page"),
        ({"page": "B5"}, "A0 to A6"),
        ({"strands": "red, blue"}, "three colours"),
        ({"weight": 3}, "0.25 to 2"),
        ({"style": "cut", "fill": "red"}, "takes no fill"),
        ({"style": "relief", "format": "stl", "size": "100"}, "a size of 100 mm"),
        ({"style": "rope", "format": "stl", "base": "2mm"}, "the relief style"),
        ({"style": "relief", "format": "stl", "base": "2"}, "has no unit"),
        ({"style": "relief", "format": "stl", "base": "6cm"}, "to 50 mm"),
    ],
)
def test_refusals_say_what_would_work(options, way_on):
    with pytest.raises(InputError, match=way_on):
        knot.render(3, **options)


def test_limits():
    export(5, "stl", WEBSITE, style="rope")
    export(12, "png", WEBSITE, page="5120x2880")
    for degree, format, options, cause in [
        (6, "stl", {"style": "rope"}, "degree 5 on the website"),
        (7, "stl", {"style": "rope"}, "degree 5 on the website"),
        (2, "png", {"page": "4097x4096"}, "4,096 px square"),
        (2, "png", {"page": "8193x100"}, "4,096 px square"),
        (7, "svg", {"style": "plot"}, "up to degree 6"),
    ]:
        with pytest.raises(InputError, match=cause):
            export(degree, format, WEBSITE, **options)
