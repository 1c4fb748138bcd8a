"""Draws the heading of a page of mazes. Lengths and font sizes are in millimetres.

    Title            Name __________      On a page of answers, the word "Answers" replaces "Name".

    A title that is too long for that
                     Name __________

The title is as large as fits.
"""

from clew.drawing.shapes import Box, Shape
from clew.maze.printing import ink

BASELINE, SPREAD = 7, 4
"""The depth of the line of text, and how far up and down two lines move from there."""
LARGE, SMALL = 8, 5
NAME_WIDTH, LABEL_WIDTH, GAP = 62, 11, 9
"""The widths of the place for a child's name, of the word "Name" in it, and of the gap before it."""


def draw_heading(inside: Box, title: str, *, is_answers: bool) -> list[Shape]:
    """Draw the heading at the top of the box that is inside a page's margins."""
    size = ink.size_to_fit(title, inside.width - NAME_WIDTH - GAP, largest=LARGE)
    spread = SPREAD if size < SMALL else 0
    if spread:  # The title gets a line to itself.
        size = ink.size_to_fit(title, inside.width, largest=SMALL)
    heading = ink.text(title, inside.left, inside.top + BASELINE - spread, size)
    right, baseline = inside.left + inside.width, inside.top + BASELINE + spread
    if is_answers:
        return [heading, ink.text("Answers", right, baseline, SMALL, ink.RIGHT)]
    label = ink.text("Name", right - NAME_WIDTH, baseline, size=3.8)
    line = ink.rule(right - NAME_WIDTH + LABEL_WIDTH, right, baseline + 0.5, thickness=0.2)
    return [heading, label, line]
