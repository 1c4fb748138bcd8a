"""The calls behind the interactive figures that explain the knot, in the essay on its page.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. A *twist* is the piece of weave where two sub-triangles touch. A weave *alternates* if
the ribbon goes over and under in turn.

Each call takes the state of a figure's controls, and returns its picture and caption.
"""

from clew.bridge import Captioned, offered
from clew.drawing.svg import to_svg
from clew.knot.essay import joins, pascal, radii, weaving, weaving_figures
from clew.knot.ribbon.course import RADIUS
from clew.words import counted


@offered
def twists(rows: int, turns: int) -> Captioned:
    """Draw the twists that some rows of Pascal's triangle give, turned up to twice, and count them."""
    degree = pascal.DEGREE
    count = sum(it.has_twist for it in pascal.digits(degree, rows))
    caption = f"{counted(rows, 'row')}: {counted(count, 'twist')}."
    if turns:
        caption += f" Turned {'once' if turns == 1 else 'twice'}: {(turns + 1) * count}."
    if (rows, turns) == (2 ** (degree - 2), 2):
        caption += f" This is the knot of degree {degree}."
    figure = pascal.figure(rows, turns)
    return {"svg": to_svg(figure, prefix="pascal-"), "caption": caption}


@offered
def radius(change: int) -> Captioned:
    """Draw the knot with `change` added to its arcs' radius, to show that only 32√3 joins up."""
    chosen = RADIUS + change
    if change:
        fate = f"{'overlap' if change > 0 else 'part'} by {abs(2 * chosen - 2 * RADIUS):.0f}"
        caption = f"At radius {chosen:.1f}, the circles {fate}. The red steps break the line."
    else:
        caption = f"At radius 32√3 = {chosen:.1f}, the circles just touch, and the line is whole."
    return {"svg": to_svg(radii.figure(chosen)), "caption": caption}


@offered
def loops(joined: list[bool]) -> Captioned:
    """Draw three small knots, joined at the chosen corners, and count the loops that result."""
    found = joins.loops(joined)
    caption = f"{counted(sum(joined), 'join')}: {counted(len(found), 'loop')}."
    if all(joined):
        caption += f" This is the knot of degree {joins.DEGREE}."
    return {"svg": to_svg(joins.figure(found)), "caption": caption}


@offered
def bead(place: float) -> Captioned:
    """Draw an arrow `place` arcs along the ribbon, and say whether it next goes over or under."""
    coming = weaving.next_passage(place)
    side = "left" if weaving.has_shade_on_left(coming) else "right"
    way = "over" if weaving.PASSAGES[coming].over else "under"
    rule = f"as the arrow travels, the shade is on its {side}, so it goes {way}"
    caption = f"Pass {coming + 1} of {len(weaving.PASSAGES)}: {rule}."
    return {"svg": to_svg(weaving_figures.with_arrow(place)), "caption": caption}


@offered
def weave(turned: list[bool]) -> Captioned:
    """Draw the knot with the chosen crossings flipped, and say whether it still alternates."""
    if faults := len(weaving.repeated_passages(weaving.over_flags(turned))):
        caption = f"On {faults} red stretches, it goes over twice or under twice."
    else:
        caption = f"It alternates, in the {'mirror' if turned[0] else 'usual'} weave. "
        caption += f"Of {2 ** len(turned):,} weaves, just {weaving.alternating_weaves()} do: "
        caption += "this one, and the one with every crossing changed."
    return {"svg": to_svg(weaving_figures.with_flips(turned)), "caption": caption}
