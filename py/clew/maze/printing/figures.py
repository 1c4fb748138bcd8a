"""Turns a maze into a `Figure`: its walls, its two ends and its solution, in the maze's own units.

A *door* is a gap in the outer wall. A *gate* is a side between two cells that a passage may open.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from clew.drawing.shapes import Box, Outline, Point, Symbol
from clew.maze.printing import ink, paper_maze
from clew.maze.printing.layouts.geometry import Side, distance, middle, outward, pen_strokes

BOLD_OUTLINE, INSIDE_BOLD_OUTLINE, RAIL = 1.3, 0.91, 0.52
"""Multiples of the usual thickness, for a shape's outline, its inner walls and a bridge's walls."""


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
    """The lines that a story's pictures must keep clear of."""


def figure_of(maze: paper_maze.PaperMaze, name: str) -> Figure:
    """Return the maze's figure. `name` must be unique in the document, since it names the symbol."""
    layout, passages = maze.layout, set(maze.passages)
    way_in, way_out = layout.starts[maze.start], layout.ends[maze.end]
    border = (side for side in layout.border if side not in (way_in, way_out))
    outer_edges = (edge for side in border for edge in pairwise(side) if edge not in layout.rails)
    outside = [*pen_strokes(outer_edges), *layout.details]
    closed_gates = (side for cells, side in layout.gates.items() if cells not in passages)
    inside = pen_strokes([*closed_gates, *layout.fixed_walls])

    usual = wall_width(layout.pitch, layout.box)
    is_shape_or_name = layout.neck is not None  # Only they have irregular cells.
    outer, inner = (BOLD_OUTLINE, INSIDE_BOLD_OUTLINE) if is_shape_or_name else (1, 1)
    groups = (inside, inner), (outside, outer), (pen_strokes(sorted(layout.rails)), RAIL)
    paths = [ink.pen(lines, weight * usual) for lines, weight in groups if lines]
    walls = Symbol(name, paths, layout.box.grown(layout.pitch))

    start, end = end_of(maze, maze.start, way_in), end_of(maze, maze.end, way_out)
    solution = [start.at, *solution_points(maze), end.at]
    return Figure(walls, layout.box, layout.pitch, start, end, solution, outside)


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
