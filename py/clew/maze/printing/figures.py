"""Turns a maze into a `Figure`: its walls, its two ends and its solution, in the maze's own units.

    +-door-+------+     A *door* is a gap in the outer wall, for the start or the end.
    |     gate    |     A *gate* is a side between two cells. It is drawn as a wall unless the
    +------+------+     maze has a passage through it.

In a maze that spells a name, *rails* are the walls of the corridors that join its letters.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from clew.drawing.shapes import Box, Outline, Path, Point, Symbol
from clew.maze.printing import ink, paper_maze
from clew.maze.printing.layouts.geometry import Side, distance, middle, outward, pen_strokes

EVEN_WEIGHTS, SHAPE_WEIGHTS = (1, 1, 1), (0.91, 1.3, 0.52)
"""Multiples of the usual thickness, for the inner walls, the outer wall and the rails. A maze that
fills a shape or a name has a bold outline, so that it can be recognised."""


class End(NamedTuple):
    """A maze's start or end."""

    at: Point
    outward: complex = 0
    """The unit vector out through its door, as x + yj, or 0 if it has no door."""
    radius: float = 0
    """The radius of its cell, if it has no door and so is marked inside."""
    letter: str = ""
    """The letter that marks it inside, in place of a picture."""


class Figure(NamedTuple):
    """A maze that is ready to draw."""

    walls: Symbol
    box: Box
    pitch: float
    """The width of a cell."""
    start: End
    end: End
    solution: Sequence[Point]
    outside: Sequence[Outline] = ()
    """The lines that the pictures at its ends must keep clear of."""


def figure_of(maze: paper_maze.PaperMaze, name: str) -> Figure:
    """Return the maze's figure. `name` must be unique in the document, since it names the symbol."""
    layout = maze.layout
    way_in, way_out = layout.starts[maze.start], layout.ends[maze.end]
    closed = (side for side in layout.border if side not in (way_in, way_out))
    edges = (edge for side in closed for edge in pairwise(side) if edge not in layout.rails)
    outside = [*pen_strokes(edges), *layout.details]  # Details are lines such as a cat's whiskers.
    walls = Symbol(name, draw_walls(maze, outside), layout.box.grown(layout.pitch))
    start, end = end_of(maze, maze.start, way_in), end_of(maze, maze.end, way_out)
    solution = [start.at, *solution_points(maze), end.at]
    return Figure(walls, layout.box, layout.pitch, start, end, solution, outside)


def draw_walls(maze: paper_maze.PaperMaze, outside: list[Outline]) -> list[Path]:
    """Draw the inner walls, the given outer lines and the rails, each in its own thickness."""
    layout, passages = maze.layout, set(maze.passages)
    closed_gates = (side for cells, side in layout.gates.items() if cells not in passages)
    inside = pen_strokes([*closed_gates, *layout.fixed_walls])
    groups = inside, outside, pen_strokes(sorted(layout.rails))
    weights = EVEN_WEIGHTS if layout.neck is None else SHAPE_WEIGHTS  # Only shapes have a `neck`.
    usual = wall_width(layout.pitch, layout.box)
    return [ink.pen(it, weight * usual) for it, weight in zip(groups, weights, strict=True) if it]


def wall_width(pitch: float, box: Box) -> float:
    """Return a wall thickness that grows with the maze, but is at most 14% of a cell."""
    return min(0.14 * pitch, 0.006 * max(box.width, box.height) + 0.02 * pitch)


def end_of(maze: paper_maze.PaperMaze, cell: int, door: Side | None) -> End:
    """Return the start or end at this cell: in its door, or else at its centre."""
    if door:
        return End(middle(door), outward(door))
    centre, gates, _ = maze.layout.tiles[cell]
    return End(centre, radius=min(distance(centre, gate) for gate in gates.values()))


def solution_points(maze: paper_maze.PaperMaze) -> Iterator[Point]:
    """Yield each cell's centre, and the middle of any gate that is a tenth of a cell off that line."""
    tiles = maze.layout.tiles
    yield tiles[maze.start].centre
    for cell, following in pairwise(maze.solution()):
        gate = middle(tiles[cell].gates[following])
        if distance(gate, (tiles[cell].centre, tiles[following].centre)) > 0.1 * maze.layout.pitch:
            yield gate
        yield tiles[following].centre
