"""Files as other programs meet them: their sizes, and what is refused."""

import json
import re
import subprocess
import zlib
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from clew import InputError, knot, maze, queens
from tests.knot import plain


@pytest.mark.parametrize("style", ["ribbon", "cut"])
def test_a_physical_size_stands_on_the_root(style):
    assert ElementTree.fromstring(knot.render(3, style=style, size="100mm")).get("width") == "100mm"


def test_a_png_of_physical_size_records_its_resolution():
    png = Image.open(BytesIO(knot.render(3, format="png", size="100mm")))
    assert (png.size, png.info["dpi"]) == ((1181, 1181), pytest.approx((300, 300), abs=0.01))


@pytest.mark.parametrize(
    ("pdf", "words"),
    [
        (lambda: knot.render(2, format="pdf"), set()),
        (lambda: maze.render(maze.build(15, 1), format="pdf"), {"S", "E"}),
        (lambda: queens.render(5, 3, format="pdf"), set("#12345,side")),
    ],
)
def test_a_pdf_declares_only_fonts_that_it_holds(pdf, words):
    file = pdf()
    streams = re.findall(rb"stream\n(.*?)\nendstream", file, re.DOTALL)
    objects = file + b"".join(map(zlib.decompress, streams))
    declared = set(re.findall(rb"/BaseFont ?/(\w+)", objects))
    assert len(declared) == objects.count(b"/FontFile2") == (1 if words else 0)
    text = pypdfium2.PdfDocument(file)[0].get_textpage().get_text_range()
    assert set(text) - set(" \r\n") == words


def test_librsvg_draws_the_same_picture(tmp_path):
    (tmp_path / "k.svg").write_bytes(knot.render(5))
    subprocess.run(["rsvg-convert", "k.svg", "-o", "k.png"], cwd=tmp_path, check=True)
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
