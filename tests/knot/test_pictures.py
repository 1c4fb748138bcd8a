"""Our PNG, SVG and PDF, each against a drawing that shares no code with them."""

from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import pairwise

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL import Image

from clew.drawing.pdf import to_pdf
from clew.drawing.png import with_resolution
from clew.drawing.shapes import Box, Copy, Drawing, Path
from clew.drawing.svg import to_svg
from clew.jobs import finish
from clew.knot.design import Look
from clew.knot.pictures.whole import drawing
from clew.knot.raster.grid import png
from clew.knot.ribbon.guide import picture_size
from tests.knot import plain
from tests.knot.plain import differing_blocks

RED_GREEN_BLUE = ("#ff0000", "#00ff00", "#0000ff")

each_format = pytest.mark.parametrize("format", ["png", "svg", "pdf"])
each_weave = pytest.mark.parametrize("mirror", [False, True])


def opened(file: bytes) -> Image.Image:
    return Image.open(BytesIO(file))


def through_resvg(picture: Drawing, width: int) -> Image.Image:
    return opened(resvg_py.svg_to_bytes(to_svg(picture), width=width, skip_system_fonts=True))


def through_pdfium(picture: Drawing, width: int) -> Image.Image:
    page = pypdfium2.PdfDocument(to_pdf(picture))[0]
    # pdfium rounds the size up.
    return page.render((width - 0.01) / page.get_width(), fill_color=(0, 0, 0, 0)).to_pil()


RENDERERS = {"svg": through_resvg, "pdf": through_pdfium}


@cache
def pixels(format: str, degree: int, look: Look) -> np.ndarray:
    if format == "png":
        image = opened(finish(png(degree, look)))
    else:
        image = RENDERERS[format](drawing(degree, look), picture_size(degree))
    return np.array(image.convert("RGBA"))


def dark(image: np.ndarray) -> np.ndarray:
    return image[..., 0] < 128


def deep_inside(ink: np.ndarray) -> np.ndarray:
    """The pixels whose eight neighbours are inked too."""
    shifts = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    return np.logical_and.reduce([np.roll(ink, shift, (0, 1)) for shift in shifts])


@each_format
@each_weave
@pytest.mark.parametrize("degree", [2, 3, 4, 5])
def test_the_picture_follows_the_rules(format, degree, mirror):
    image = pixels(format, degree, Look(mirror=mirror))
    assert differing_blocks(dark(image), plain.ink(degree, mirror)) == 0


@each_format
def test_the_comparison_tells_the_weaves_apart(format):
    assert differing_blocks(dark(pixels(format, 2, Look())), plain.ink(2, mirror=True)) > 100


@each_format
@pytest.mark.parametrize(("degree", "mirror"), [(2, False), (3, True), (4, False), (5, True)])
def test_each_strand_has_its_colour(format, degree, mirror):
    image = pixels(format, degree, Look(paper="#000000", strands=RED_GREEN_BLUE, mirror=mirror))
    for strand in range(3):
        expected = plain.strands(degree, mirror) == strand + 1
        assert differing_blocks(image[..., strand] >= 128, expected) == 0


@each_format
@each_weave
@pytest.mark.parametrize("strands", [None, RED_GREEN_BLUE])
def test_transparent_paper_shows_everywhere_but_under_ink(format, strands, mirror):
    opacity = pixels(format, 4, Look(paper=None, strands=strands, mirror=mirror))[..., 3]
    ink = plain.ink(4, mirror)
    assert differing_blocks(opacity >= 128, ink) == 0
    assert opacity[deep_inside(~ink)].max() == 0
    assert opacity[deep_inside(ink)].min() > 225, "a seam shows at a join"


@pytest.mark.parametrize("format", RENDERERS)
@pytest.mark.parametrize(("strands", "mirror"), [(None, False), (RED_GREEN_BLUE, True)])
def test_no_join_shows_when_enlarged(format, strands, mirror):
    picture = drawing(4, Look(paper=None, strands=strands, mirror=mirror))
    opacity = np.array(RENDERERS[format](picture, 2 * picture_size(4)).convert("RGBA"))[..., 3]
    assert opacity[deep_inside(opacity > 160)].min() > 235


@each_format
def test_ink_and_paper_are_the_colours_asked_for(format):
    image = pixels(format, 2, Look(ink="#102a70", paper="#fdf0d0"))
    assert tuple(image[5, 5]) == (0xFD, 0xF0, 0xD0, 255)
    assert tuple(np.median(image[deep_inside(plain.ink(2))], axis=0)) == (0x10, 0x2A, 0x70, 255)


def test_a_deep_nest_agrees_with_the_raster():
    look, window = Look(paper="#000000", strands=RED_GREEN_BLUE), Box(1900, 3000, 900, 600)
    vector = np.array(through_resvg(replace(drawing(6, look), box=window), 900))
    raster = np.array(opened(finish(png(6, look))).crop((1900, 3000, 2800, 3600)).convert("RGB"))
    for strand in range(3):
        assert raster[..., strand].any()
        assert differing_blocks(vector[..., strand] >= 128, raster[..., strand] >= 128) == 0


@each_weave
@pytest.mark.parametrize("strands", [None, RED_GREEN_BLUE])
def test_symbols_stay_in_their_bounds(strands, mirror):
    for symbol in drawing(4, Look(strands=strands, mirror=mirror)).symbols():
        box = symbol.bounds.grown(20)
        image = through_resvg(Drawing("", box, [Copy(symbol)]), round(box.width))
        left, top, right, bottom = image.getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 19


@pytest.mark.parametrize(
    ("look", "roles"),
    [
        (Look(), {"paper", ""}),
        (Look(themed=True), {"paper", "ink-line"}),
        (
            Look(paper=None, strands=RED_GREEN_BLUE, themed=True),
            {"strand-1", "strand-2", "strand-3"},
        ),
    ],
)
def test_roles(look, roles):
    whole = drawing(4, look)
    shapes = [*whole.shapes, *(shape for symbol in whole.symbols() for shape in symbol.shapes)]
    assert {shape.role for shape in shapes if isinstance(shape, Path)} == roles


@pytest.mark.parametrize("strands", [None, RED_GREEN_BLUE])
def test_degree_12_is_a_small_file(strands):
    picture = drawing(12, Look(strands=strands))
    assert len(to_svg(picture).encode()) <= 32_000
    assert len(to_pdf(picture)) <= (20_000 if strands else 16_000)


def test_a_degree_8_png_is_small_and_tells_its_progress():
    shares: list[float] = []
    file = finish(png(8), shares.append)
    assert len(file) <= 1_000_000
    assert file[16:25] == picture_size(8).to_bytes(4) * 2 + bytes([4])
    assert all(0 < b - a < 0.01 for a, b in pairwise([0, *shares]))
    assert 0.99 < shares[-1] <= 1


@pytest.mark.parametrize("mode", ["P", "RGBA"])
def test_a_resolution_replaces_any_other_and_leaves_the_pixels(mode):
    image, file = opened(finish(png(2))).convert(mode), BytesIO()
    image.save(file, "png", dpi=(72, 72))
    marked = with_resolution(file.getvalue(), 300)
    assert marked.count(b"pHYs") == 1
    assert opened(marked).info["dpi"] == pytest.approx((300, 300), abs=0.02)
    assert opened(marked).tobytes() == image.tobytes()
