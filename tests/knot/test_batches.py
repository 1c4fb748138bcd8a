from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from clew.drawing import batches
from clew.drawing.shapes import Copy
from clew.drawing.svg import to_svg
from clew.host.pictures import rendered
from clew.knot.reading import read_design
from clew.knot.styles import drawing_of


def painted(drawing):
    return Image.open(BytesIO(rendered(to_svg(drawing)))).convert("RGBA")


def outlines(shapes):
    return sum(
        outlines(it.symbol.shapes) if isinstance(it, Copy) else len(it.outlines) for it in shapes
    )


@pytest.mark.parametrize("sheet", [{"size": "400px"}, {"page": "400x500px"}])
def test_small_batches_painted_in_order_give_the_whole_picture(sheet, monkeypatch):
    monkeypatch.setattr(batches, "MOST_OUTLINES", 300)
    design = read_design(degree=5, fill="gold", strands="red,green,blue", paper="white", **sheet)
    whole = drawing_of(design)
    parts = batches.batches(whole)
    sizes = [outlines(part.shapes) for part in parts]
    assert max(sizes) <= 300 < sum(sizes) == outlines(whole.shapes)
    canvas = painted(parts[0])
    for part in parts[1:]:
        canvas.alpha_composite(painted(part))
    assert np.abs(np.array(canvas, int) - np.array(painted(whole), int)).max() <= 4
