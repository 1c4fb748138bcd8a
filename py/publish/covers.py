"""Sample pictures of the three puzzles for the front page, and of each architect's mazes."""

from dataclasses import replace

from clew import maze
from clew.drawing.shapes import Drawing
from clew.drawing.svg import to_svg
from clew.knot.design import Look
from clew.knot.pictures import whole as knot_picture
from clew.knot.pictures.viewport import fitted
from clew.maze import picture as maze_picture
from clew.queens import picture as queens_picture


def queens() -> Drawing:
    return queens_picture.drawing(8, 4)


def knot(look: Look) -> Drawing:
    return replace(knot_picture.drawing(3, look), box=fitted(3))


def drawings() -> dict[str, Drawing]:
    """Return a drawing for each puzzle, by its name."""
    labyrinth = maze.build(12, 7)
    return {
        "queens": queens(),
        "maze": replace(maze_picture.drawing(labyrinth, labyrinth.shortest_path()), width=None),
        "knot": knot(Look(themed=True)),
    }


def pictures() -> dict[str, str]:
    """Return an SVG for each puzzle. Their ids are prefixed, so that all can be on one page."""
    return {name: to_svg(drawing, prefix=f"{name}-") for name, drawing in drawings().items()}


def sample(architect: str) -> str:
    """Return an SVG of a small maze built by this architect."""
    return to_svg(maze_picture.drawing(maze.build(12, 1, architect=architect)))
