"""A knot, as a notebook shows it."""

from clew.display import Bundle
from clew.drawing.notebook import WIDTH, bundle, image
from clew.drawing.palette import INK, PAPER
from clew.knot.codes import facts
from clew.knot.design import Design, Look, least_contrast
from clew.knot.pictures.viewport import fitted, is_woven, view


def show_knot(design: Design) -> Bundle:
    degree, look = design.degree, design.look
    sight = fitted(degree)
    scale = WIDTH / sight.width
    summary = f"The Sierpiński knot of degree {degree}, with {facts(degree).crossings:,} crossings."
    if not is_woven(look, scale):
        summary += " They are too fine to draw here: knot.render gives them as a file."
    return bundle(summary, image(view(degree, look, sight, scale), paper=paper_for(look)))


def paper_for(look: Look) -> str:
    """A knot with no paper is lent one, since the notebook's own may be light or dark."""
    inks = look.strands or (look.ink,)
    return look.paper or max((PAPER, INK), key=lambda paper: least_contrast(inks, paper))
