"""Shows a `Knot` in a notebook such as Jupyter."""

from clew.display import Bundle
from clew.drawing.notebook import WIDTH, bundle, image
from clew.drawing.palette import INK, PAPER
from clew.knot.codes import facts
from clew.knot.design import Design, Look, least_contrast
from clew.knot.pictures.viewport import fitted, is_woven, view


def show_knot(design: Design) -> Bundle:
    """Return a picture of the knot with a one-line summary, in the forms that a notebook takes."""
    degree, look = design.degree, design.look
    sight = fitted(degree)
    scale = WIDTH / sight.width
    summary = f"The Sierpiński knot of degree {degree}, with {facts(degree).crossings:,} crossings."
    if not is_woven(look, scale):
        summary += " They are too fine to draw here: knot.render gives them as a file."
    return bundle(summary, image(view(degree, look, sight, scale), paper=paper_for(look)))


def paper_for(look: Look) -> str:
    """Return the background colour. It is never transparent, since a notebook may be dark."""
    return look.paper or max((PAPER, INK), key=lambda paper: least_contrast(look.inks, paper))
