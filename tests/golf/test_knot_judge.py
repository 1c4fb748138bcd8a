"""The judge, on right drawings of many kinds and on near misses made from them."""

import re
from io import BytesIO
from math import dist

import numpy as np
import pytest
from PIL import Image, ImageDraw

from clew import knot
from clew.golf.bitmaps import Pixels
from clew.golf.challenges import example
from clew.golf.knot import compare, judge_picture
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
        assert "ink of a border is missing" in found.flaw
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
        (solid, "cannot be told from the ribbon's middle"),
        (knot.render(2, ink="#eee"), "cannot be told from the paper"),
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
    assert "cannot be told" in finding(borrowed, 2).flaw


def test_a_missing_side_follows_from_the_view_box():
    svg = SVG.replace('height="296"', 'viewBox="0 0 74 37"').encode()
    assert "296 × 148" in finding(svg, 2).flaw


@pytest.mark.parametrize("degree", [2, 3])
@pytest.mark.parametrize("merge", [np.logical_and, np.logical_or])
def test_merged_crossings_are_no_weave(degree, merge):
    merged = merge(plain.ink(degree), plain.ink(degree, True))
    assert finding(png(merged), degree).flaw.startswith("It has no weave")


def changed_entries(degree):
    """Our entry with faults that leave every arc and crossing as it should be."""
    exec(example("knot"), names := {})
    svg = names["f"](degree)
    start, body = svg.removesuffix("</svg>").split(">", 1)
    moves = [
        (0, 4),
        (-2, 0),
        (3, 3),
        (5, 0),
        (0, -7),
        (-10, 2),
        (14, 0),
        (0, 30),
        (64, 0),
        (0, 150),
    ]
    for transform in [
        *(f"translate{it}" for it in moves),
        *(f"scale({it})" for it in (0.5, 0.9, 0.98, 1.02, 1.1)),
        *(f"rotate({it} 0 148)" for it in (1, 3, 10, 60)),
    ]:
        yield f'{start}><g transform="{transform}">{body}</g></svg>'
    for old, widths in [(6, (1, 2, 9, 10, 11, 13)), (14, (7, 9, 20, 30))]:
        yield from (svg.replace(f'width="{old}"', f'width="{it}"') for it in widths)


@pytest.mark.parametrize("paper", [(0, 0, 0, 0), (255, 255, 255, 255)], ids=["clear", "white"])
def test_the_reason_is_true_of_a_moved_or_restroked_entry(paper):
    should_be_ink = plain.ink(2), plain.ink(2, True)
    for svg in changed_entries(2):
        image = Image.new("RGBA", (296, 296), paper)
        image.alpha_composite(Image.frombytes("RGBA", image.size, pixels("svg", svg.encode())[8:]))
        found, rgba = compare(Pixels(*image.size, image.tobytes()), 2), np.array(image).astype(int)
        x, y = map(int, place(found))
        near = np.s_[y - 1 : y + 2, x - 1 : x + 2]
        is_red = (rgba[..., 1] < 64) & (rgba[..., 3] > 191)
        is_paper = abs(rgba - paper).max(axis=2) < 40
        what = found.flaw.partition(" at x")[0]
        if what == "There is ink where there should be none":
            assert not is_paper[near].all()
            assert not all(it[near].all() for it in should_be_ink)
        else:
            assert re.match("Where a border should be|The ink of a border is missing", what)
            assert any(it[near].any() for it in should_be_ink)
            assert not is_red[near].all()
            assert is_paper[near].any() or not what.endswith("paper")
