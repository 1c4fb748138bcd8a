"""The preview is the file: what a page is given to show, against what it downloads, as pixels."""

from base64 import b64decode
from importlib.resources import files
from io import BytesIO
from random import Random

import numpy as np
import pytest
import resvg_py
from PIL import Image
from pypdfium2 import PdfDocument

from clew import knot
from clew.bridge.calls import book, queens
from clew.bridge.calls.knot import describe, picture
from clew.maze.printing.difficulty import GRADES
from publish.knot_schemes import INKS, SCHEMES, THREE_PENS

FRAME = 400
"""The preview's width, in pixels."""
CLOSE = 0.1
"""Renderers round sizes, and smooth edges, each in its own way."""
FONT = str(files("clew.drawing") / "sans" / "sans.ttf")


def of_svg(svg, paper="#ffffff"):
    fonts = {"skip_system_fonts": True, "font_files": [FONT], "sans_serif_family": "ClewSans"}
    png = resvg_py.svg_to_bytes(svg, width=FRAME, dpi=96, background=paper, **fonts)
    return Image.open(BytesIO(png))


def of_pdf(pdf, number=1):
    page = PdfDocument(pdf)[number - 1]
    return page.render(3 * FRAME / page.get_width()).to_pil()


def difference(shown, file):
    """As a share of all that the file has, in blocks of a few pixels."""
    assert shown.height == pytest.approx(file.height * FRAME / file.width, abs=2)
    blocks = FRAME // 8, shown.height // 8
    a, b = (
        np.array(it.convert("RGB").resize(blocks, Image.Resampling.HAMMING), float)
        for it in (shown, file)
    )
    return abs(a - b).sum() / abs(b - b[0, 0]).sum()


def knot_difference(choices):
    told = describe(choices, ["svg"])
    shown = picture(choices, told["sheet"], FRAME / told["sheet"][2])
    assert not shown["is_thickened"]
    options = dict(choices)
    file = knot.render(options.pop("degree"), mirror=options.pop("weave") == "mirror", **options)
    return difference(of_svg(shown["svg"], told["paper"] or "#ffffff"), of_svg(file.decode()))


def random_knot(dice):
    scheme = dice.choice([*INKS.values(), *SCHEMES.values()])._asdict()
    page = dice.choice(
        ["A6", "A5 landscape", f"{dice.randint(500, 1100)}x{dice.randint(400, 800)}"]
    )
    degree, choices = dice.choice(
        [
            (dice.randint(2, 3), scheme | {"size": dice.choice(["", "80mm"])}),
            (dice.randint(2, 6), scheme | {"page": page, "margin": f"{dice.randint(0, 20)}mm"}),
            (dice.randint(7, 12), scheme | {"page": page}),
            (dice.randint(2, 4), {"style": "plot", "page": "A6", "strands": THREE_PENS}),
        ]
    )
    return choices | {"degree": str(degree), "weave": dice.choice(["usual", "mirror"])}


@pytest.mark.parametrize("seed", range(10))
def test_a_knot(seed):
    assert knot_difference(random_knot(Random(seed))) < CLOSE


def test_a_fine_gasket_is_no_brighter_than_its_file():
    choices = {"degree": "12", "style": "strands", "paper": "black", "page": "1920x1080"}
    assert knot_difference(choices | {"weave": "usual"}) < CLOSE


@pytest.mark.parametrize("choices", [{"degree": "12"}, {"degree": "3", "style": "cut"}])
def test_lines_too_thin_to_see_are_said_to_be_thickened_until_they_can_be_seen(choices):
    told = describe(choices | {"size": "200mm"}, ["svg"])
    views = [(told["sheet"], FRAME / told["sheet"][2]), ((*told["focus"], 25, 25), 16)]
    said = [picture(choices | {"size": "200mm"}, *it)["is_thickened"] for it in views]
    assert said == [True, False]


@pytest.mark.parametrize("millimetres", [50, 500])
def test_actual_size_is_the_files(millimetres):
    told = describe({"degree": "3", "style": "cut", "size": f"{millimetres}mm"}, ["svg"])
    assert told["actual_scale"] * told["sheet"][2] == pytest.approx(millimetres * 96 / 25.4, 1e-4)


@pytest.mark.parametrize("seed", range(3))
def test_a_book(seed):
    dice = Random(seed)
    choices = {
        "count": str(dice.randint(1, 7)),
        "easiest": "very-easy",
        "hardest": dice.choice(list(GRADES)[:3]),
        "page": dice.choice(["a4", "letter"]),
        "per-page": dice.choice("1246"),
        "title": dice.choice(["", "Mazes", "Żółw <b> " * 8]),
        "seed": str(seed),
        "grid": ["circle", "hex", "square"][seed],
        "shape": ["none", "mix", "name"][seed],
        "word": ["", "", "Zoë"][seed],
        "story": dice.choice(["none", "mouse"]),
        "cover": dice.choice(["no", "yes"]),
    }
    shown = book.sheet(choices, dice.randint(1, 3))
    file = of_pdf(b64decode(book.file(choices)["base64"]), shown["number"])
    assert difference(of_svg(shown["svg"]), file) < CLOSE


@pytest.mark.parametrize("seed", range(3))
def test_the_queens(seed):
    dice = Random(seed)
    n = dice.randint(1, dice.choice([9, 40, 1000]))
    pair = str(n), str(dice.randint(max(1, n - 30), n))
    shown = queens.board(*pair)["svg"]
    svg, pdf = (b64decode(queens.file(*pair, it)["base64"]) for it in ("svg", "pdf"))
    assert difference(of_svg(shown), of_svg(svg.decode())) == 0
    assert difference(of_svg(shown), of_pdf(pdf)) < CLOSE
