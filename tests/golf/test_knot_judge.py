"""The judge, on right drawings of many kinds and on near misses made from them."""

import re
from io import BytesIO
from math import dist

import numpy as np
import pytest
from PIL import Image, ImageDraw

from clew import knot
from clew.golf.bitmaps import Pixels
from clew.golf.judge import judge_picture
from clew.golf.pictures import Picture
from clew.host.pictures import pixels, without_outside_links
from tests.knot import plain

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="296" height="296">{}</svg>'


def finding(data, degree):
    judge = judge_picture(data, degree)
    try:
        picture: Picture = next(judge)
        raw = pixels(picture.format, picture.content)
        judge.send(Pixels(int.from_bytes(raw[:4]), int.from_bytes(raw[4:8]), raw[8:]))
    except StopIteration as end:
        return end.value[1]


def png(image):
    file = BytesIO()
    (image if isinstance(image, Image.Image) else Image.fromarray(~image)).save(file, "PNG")
    return file.getvalue()


def drawn(degree, **options):
    return Image.open(BytesIO(knot.render(degree, format="png", **options))).convert("RGBA")


def disc(degree, centre, radius):
    rows, columns = np.indices([plain.side(degree)] * 2) + 0.5
    return abs(columns + 1j * rows - centre) < radius


def place(found):
    return tuple(map(float, re.search(r"x = (\d+), y = (\d+)", found.flaw).groups()))


@pytest.mark.parametrize("degree", [2, 3, 4])
@pytest.mark.parametrize("mirror", [False, True])
def test_either_weave_passes_smooth_or_jagged_and_a_pixel_off(degree, mirror):
    side = plain.side(degree)
    pictures = [png(plain.ink(degree, mirror)), png(plain.ink(degree, mirror)[1:, :-1])]
    pictures += [
        knot.render(degree, mirror=mirror, size=f"{side + off}px") for off in (-1, -0.4, 0, 0.6, 1)
    ]
    assert [finding(picture, degree).flaw for picture in pictures] == [""] * 7


@pytest.mark.parametrize("format", ["svg", "png"])
@pytest.mark.parametrize(
    ("ink", "paper"),
    [
        ("white", "black"),
        ("#f00", "#009600"),
        ("yellow", "white"),
        ("white", "none"),
        ("black", "none"),
    ],
)
def test_any_two_colours_pass(format, ink, paper):
    assert finding(knot.render(2, format=format, ink=ink, paper=paper), 2).flaw == ""


@pytest.mark.parametrize("mode", ["1", "L", "P", "I;16"])
def test_any_kind_of_png_passes(mode):
    grey = np.where(plain.ink(2), 60, 200).astype(np.uint8)
    image = (
        Image.fromarray(grey.astype(np.uint16) * 257) if mode == "I;16" else Image.fromarray(grey)
    )
    assert finding(png(image.convert(mode, dither=Image.Dither.NONE)), 2).flaw == ""


@pytest.mark.parametrize("degree", [2, 3])
def test_each_single_wrong_crossing_is_found(degree):
    arcs = plain.arcs(degree)
    crossings = {
        (round(at.real), round(at.imag)) for a in arcs for b in arcs for at in plain.crossed(a, b)
    }
    assert len(crossings) >= 12
    for x, y in sorted(crossings)[:: 1 if degree == 2 else 5]:
        swapped = np.where(
            disc(degree, complex(x, y), 12.5), plain.ink(degree, True), plain.ink(degree)
        )
        found = finding(png(swapped), degree)
        assert "wrong ribbon is on top" in found.flaw
        assert dist(place(found), (x, y)) < 3


@pytest.mark.parametrize("width", [2, 5])
def test_a_gap_at_any_join_is_found(width):
    whole = drawn(2)
    for arc in plain.arcs(2):
        image, join = whole.copy(), arc.at(arc.sweep)
        across = 9 * (join - arc.centre) / arc.radius
        ends = [(end.real, end.imag) for end in (join - across, join + across)]
        ImageDraw.Draw(image).line(ends, "white", width)
        found = finding(png(image), 2)
        assert "has a gap" in found.flaw
        assert dist(place(found), (join.real, join.imag)) < 12


def test_a_missing_corner_arc_is_found_and_marked():
    top = plain.arcs(4)[0]
    rows = np.indices([plain.side(4)] * 2)[0]
    found = finding(png(plain.ink(4) & (rows > top.centre.imag - 8)), 4)
    assert "corner arc is missing" in found.flaw
    marked = np.array(Image.open(BytesIO(found.picture)).convert("RGB")).astype(int)
    ring = np.argwhere(marked[:, 300:, 0] - marked[:, 300:, 1] > 100)
    assert ring.mean(axis=0) == pytest.approx((place(found)[1], 148), abs=2)


def test_a_solid_ribbon_a_blank_and_a_wrong_size_fail_with_a_picture():
    solid = re.sub(rb'stroke-width="[\d.]+"', b'stroke-width="12"', knot.render(2))
    for picture, cause in [
        (solid, "solid"),
        (knot.render(2, ink="#eee"), "nothing can be told from the paper"),
        (knot.render(2, size="298px"), "298 × 298 px. It must be 296 × 296"),
        (SVG.replace("296", "1e6").encode(), "1e+06 × 1e+06"),
        (png(plain.ink(2))[:16] + (10**6).to_bytes(4) * 2, "1e+06 × 1e+06"),
    ]:
        found = finding(picture, 2)
        assert cause in found.flaw
        assert Image.open(BytesIO(found.picture)).convert("RGB").size == (596, 296)


BOMB = '<g id="a0"/>' + "".join(
    f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 9 + "</g>" for n in range(20)
)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no picture"),
        ("P1 296 296", "no SVG or PNG"),
        ("<svg width=296>", "not well-formed"),
        ("<svg/>", "xmlns"),
        (SVG.replace("296", "100%"), "state its width"),
        (SVG.format(BOMB), "elements"),
        (SVG.format("<g>" * 5000 + "</g>" * 5000), "too deep"),
    ],
    ids=range(7),
)
def test_what_is_no_picture(text, cause):
    assert cause in finding(text.encode(), 2).flaw


def test_an_svg_reads_no_file(tmp_path):
    (tmp_path / "knot.png").write_bytes(png(plain.ink(2)))
    borrowed = SVG.format(f'<image width="296" height="296" href="{tmp_path}/knot.png"/>').encode()
    assert "knot.png" not in without_outside_links(borrowed)
    assert "nothing can be told" in finding(borrowed, 2).flaw


def test_a_missing_side_follows_from_the_view_box():
    svg = SVG.replace('height="296"', 'viewBox="0 0 74 37"').encode()
    assert "296 × 148" in finding(svg, 2).flaw


@pytest.mark.parametrize("degree", [2, 3])
@pytest.mark.parametrize("merge", [np.logical_and, np.logical_or])
def test_merged_crossings_are_no_weave(degree, merge):
    merged = merge(plain.ink(degree), plain.ink(degree, True))
    assert finding(png(merged), degree).flaw.startswith("It has no weave")
