"""Draws one printed maze: its walls, the marks at its start and end, and perhaps its solution.

`figure_of` prepares a maze in its layout's own units, and `draw_figure` scales that into a box on
the page, in millimetres. Complex numbers serve as 2D vectors. A *door* is a gap in the outer wall.

A `Layout` is the cells of a printed maze as polygons, before any passages are carved. A *gate* is a
side between two cells that a passage may open. A *story* puts pictures at the ends, such as a mouse
and some cheese. `room` is the box on the page that the maze must fit in, and the *way* is its
solution.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from clew.drawing.paths import parse_path, points_of, transformed
from clew.drawing.shapes import Box, Copy, Outline, Path, Point, Shape, Symbol, Text, circle
from clew.drawing.typeface import typeface
from clew.maze.printing import stories
from clew.maze.printing.layouts.geometry import Side, distance, joined, middle, outward
from clew.maze.printing.paper_maze import PaperMaze
from clew.maze.printing.stories import Scene

BLACK, GREY, WHITE = "#000000", "#999999", "#ffffff"
INNER_WALL, RAIL = 0.7, 0.4
"""The thickness of a shape's inner walls and of a bridge's, as fractions of its outline's."""


class End(NamedTuple):
    """A maze's start or end."""

    at: Point
    outward: complex = 0
    """The unit vector out through its door, or 0 if it has no door."""
    room: float = 0
    """The radius of its cell, for a mark that has to go inside."""


class Figure(NamedTuple):
    """A maze that is ready to draw."""

    walls: Symbol
    """The puzzle and its answer share this symbol, so a PDF stores it once."""
    box: Box
    pitch: float
    """The width of a cell."""
    start: End
    end: End
    way: Sequence[Point]
    """The points along the solution."""
    outside: Sequence[Sequence[Point]] = ()
    """The lines that a story's pictures must keep clear of."""


class Marks(NamedTuple):
    """What is drawn at a maze's ends. Sizes are in millimetres."""

    arrow: float
    picture: float = 0
    scene: Scene | None = None

    @property
    def margin(self) -> float:
        """The space that they need above the maze, and again below it."""
        return self.picture + 3 if self.scene else self.arrow


def figure_of(maze: PaperMaze, name: str) -> Figure:
    """Return the maze's figure. `name` must be unique in the document, since it names the symbol."""
    layout, passages = maze.layout, set(maze.passages)
    way_in, way_out = layout.starts[maze.start], layout.ends[maze.end]
    # The walls are the outer border without its two doors, and every gate that is not a passage.
    # Rails are the walls of the bridges between a name's letters, and are drawn thinner.
    edges = [it for side in layout.border if side not in (way_in, way_out) for it in pairwise(side)]
    outer = joined(it for it in edges if it not in layout.rails)
    closed = (side for cells, side in layout.gates.items() if cells not in passages)
    width = wall_width(layout.pitch, layout.box)
    # Only a layout that fills a shape or a name has `necks`. Its outline is drawn heavier than the
    # walls inside it, so that the shape stands out.
    heavy, light = (1.3 * width, 1.3 * INNER_WALL * width) if layout.necks else (width, width)
    strokes = (
        (joined([*closed, *layout.fixed_walls]), light),
        ([*outer, *layout.details], heavy),
        (joined(sorted(layout.rails)), RAIL * heavy),
    )
    lines = [Path(it, stroke=BLACK, width=wide, rounded=True) for it, wide in strokes if it]
    walls = Symbol(name, lines, layout.box.grown(layout.pitch))
    start, end = end_of(maze, maze.start, way_in), end_of(maze, maze.end, way_out)
    way = [start.at, *route_of(maze), end.at]
    outside = [points_of(it) for it in (*outer, *layout.details)]
    return Figure(walls, layout.box, layout.pitch, start, end, way, outside)


def route_of(maze: PaperMaze) -> Iterator[Point]:
    """Yield the points of the solution: each cell's centre, and any gate that is off the line."""
    tiles = maze.layout.tiles
    yield tiles[maze.start].centre
    for cell, onward in pairwise(maze.solution()):
        gate = middle(tiles[cell].gates[onward])
        if distance(gate, (tiles[cell].centre, tiles[onward].centre)) > 0.1 * maze.layout.pitch:
            yield gate
        yield tiles[onward].centre


def wall_width(pitch: float, box: Box) -> float:
    """Return a wall thickness that grows with the maze, but is at most 14% of a cell."""
    return min(0.14 * pitch, 0.006 * max(box.width, box.height) + 0.02 * pitch)


def end_of(maze: PaperMaze, cell: int, door: Side | None) -> End:
    """Return the start or end at this cell: in its door, or else at its centre."""
    centre, gates, _ = maze.layout.tiles[cell]
    if door:
        return End(middle(door), outward(door))
    return End(centre, room=min(distance(centre, it) for it in gates.values()))


def scale_to_fit(box: Box, room: Box, marks: Marks) -> float:
    """Return the scale at which a maze fits in the room, leaving space for the marks at its doors."""
    return min(room.width / box.width, (room.height - 2 * marks.margin) / box.height)


def draw_figure(figure: Figure, room: Box, marks: Marks, *, is_solved: bool) -> Iterator[Shape]:
    """Yield the shapes of a maze centred in the room, with arrows, pictures or letters at its ends."""
    scale = scale_to_fit(figure.box, room, marks)
    x, y = (to - scale * at for to, at in zip(room.centre, figure.box.centre, strict=True))
    if is_solved:
        width = min(2, 0.4 * figure.pitch * scale)
        solution = transformed([Outline(figure.way)], scale, (x, y))
        yield Path(solution, stroke=GREY, width=width, rounded=True)
    yield Copy(figure.walls, (x, y), scale=scale)
    # `side` is a picture's width. A picture centred `beyond` above or below the middle clears the maze.
    arrow, side, scene = marks
    beyond = (scale * figure.box.height + side) / 2 + 1.5

    def beside(tail: complex, onward: int) -> complex:
        """Return the nearest free place to an arrow for a picture. `onward` is -1 at the start."""

        def slid_in(across: float) -> complex:
            """Move a picture in from above or below the maze, as far as the arrow or a wall."""
            at = complex(across, room.centre[1] + onward * beyond)
            while onward * (at - tail).imag > 0:
                nearer = at - onward * side * 0.1j
                point = (nearer.real - x) / scale, (nearer.imag - y) / scale
                if scale * min(distance(point, it) for it in figure.outside) < 0.65 * side:
                    break
                at = nearer
            return at

        # Try three columns: just to one side of the arrow, to the other, and further out. Of those
        # that stay in the room, keep the one where the picture comes to rest nearest the arrow.
        tried = (tail.real + onward * it * (side + arrow) / 2 for it in (1, -1.4, 1.8))
        inside = (it for it in tried if abs(it - room.centre[0]) < (room.width - side) / 2 + 3)
        return min(map(slid_in, inside), key=lambda it: round(abs(it - tail), 3))

    seeker, goal = scene or ("", "")
    for end, picture, onward in ((figure.start, seeker, -1), (figure.end, goal, 1)):
        at = complex(x, y) + scale * complex(*end.at)
        # At a door, an arrow points in at the start and out at the end.
        if end.outward:
            near, far = (at + share * arrow * end.outward for share in (0.15, 0.85))
            yield draw_arrow(*((far, near) if onward < 0 else (near, far)), width=0.1 * arrow)
            if picture:
                yield from draw_picture(picture, beside((near + far) / 2, onward), side)
        elif figure.outside:  # The centre of a circular maze.
            yield from draw_picture(picture or "star", at, min(30, 1.45 * scale * end.room))
        else:  # An inner cell of a maze from the designer.
            yield from draw_letter("S" if onward < 0 else "E", at, min(4, 0.76 * scale * end.room))


def draw_arrow(tail: complex, tip: complex, width: float) -> Path:
    # Multiplying by a complex number turns the shaft to each side, which gives the head's two
    # barbs.
    left, right = (tip + 0.4 * (tail - tip) * turn for turn in (1 + 0.75j, 1 - 0.75j))
    strokes = [Outline([(z.real, z.imag) for z in it]) for it in ((tail, tip), (left, tip, right))]
    return Path(strokes, stroke=BLACK, width=width, rounded=True)


def draw_picture(picture: str, centre: complex, side: float) -> Iterator[Shape]:
    """Yield the shapes of a story's picture. Each closed outline hides what was drawn before it."""
    corner = centre.real - side / 2, centre.imag - side / 2
    for it in transformed(parse_path(stories.PICTURES[picture]), side / stories.SIDE, corner):
        fill = WHITE if it.closed else None
        yield Path([it], fill=fill, stroke=BLACK, width=side / 30, rounded=True)


def draw_letter(letter: str, centre: complex, radius: float) -> Iterator[Shape]:
    """Yield a white letter on a black disc."""
    size = 1.5 * radius
    yield Path([circle((centre.real, centre.imag), radius)], fill=BLACK)
    left = centre.real - size * typeface().width(letter) / 2
    yield Text(letter, (left, centre.imag + 0.33 * size), size, WHITE)
