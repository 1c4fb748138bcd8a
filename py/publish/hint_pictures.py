"""Pictures of a breadth-first search, for the hints in the course that teaches how to write a bot.

One lesson has the pupil's maze bot number the cells by their distance from the end, and then step
to the lowest number. These pictures show three stages of that, on a tiny maze. They are drawn when
the site is built, for templates/workbench.html.
"""

from dataclasses import replace

from clew.bridge.messages.protocol import Captioned
from clew.drawing.palette import INK, THREAD
from clew.drawing.shapes import Label, Path, Shape, circle
from clew.drawing.svg import to_svg
from clew.maze.grid import index
from clew.maze.paths import distances
from clew.maze.picture import CELL, centre, drawing
from clew.maze.rules import Maze

SEEN = Maze(4, (2, 2), (0, 2), "000000110000", "000000000000")
"""What a bot knows so far: it is back at the start, and has seen two walls on the way to the end."""


def search(farthest: int, caption: str) -> Captioned:
    """Draw the search once it has numbered the cells up to `farthest` steps from the end."""
    counts = distances(SEEN.exits, SEEN.size, [index(SEEN.end, SEEN.size)])
    steps = {divmod(cell, SEEN.size): count for cell, count in enumerate(counts)}
    marks: list[Shape] = [
        Label(str(count), centre(cell), 0.55 * CELL, INK, role="ink")
        for cell, count in steps.items()
        if count <= farthest and cell not in (SEEN.start, SEEN.end)
    ]
    if farthest >= steps[SEEN.start]:
        ring = circle(centre(SEEN.shortest_path()[1]), 0.4 * CELL)
        marks.append(Path([ring], stroke=THREAD, width=1.5, role="thread-line"))
    plain = drawing(SEEN)
    picture = replace(plain, title=caption, shapes=[*plain.shapes, *marks], width=None)
    return {"svg": to_svg(picture), "caption": caption}


PICTURES = {
    "plan": [
        search(1, "Cells next to the end get 1."),
        search(2, "The next get 2. A wall stops it."),
        search(6, "From S, take the lowest choice."),
    ]
}
"""The pictures for each lesson that has any, by the lesson's name."""
