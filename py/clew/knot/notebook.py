"""Shows a `Knot` in a notebook such as Jupyter.

The picture has a fixed width, so an intricate knot is drawn with less detail. `region` is the box of the
knot's coordinates that is shown, and `scale` is pixels for each unit of those.
"""

from clew.display import Bundle
from clew.drawing.notebook import WIDTH, bundle, image
from clew.knot.codes import facts
from clew.knot.design import Design
from clew.knot.pictures.viewport import draw_part, fitted, is_woven, with_inscription


def show_knot(design: Design) -> Bundle:
    """Return a picture of the knot with a one-line summary, in the forms that a notebook takes."""
    degree, look = design.degree, design.look
    region = fitted(degree)
    scale = WIDTH / region.width
    summary = f"The Sierpiński knot of degree {degree}, with {facts(degree).crossings:,} crossings."
    if not is_woven(look, scale):
        summary += " They are too fine to draw here: knot.render gives them as a file."
    picture = with_inscription(draw_part(degree, look, region, scale), design, region)
    return bundle(summary, image(picture, paper=look.backdrop))  # A notebook may be dark or light.
