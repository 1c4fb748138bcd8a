"""Prints any square maze, such as one that a visitor drew in the designer, on a sheet of its own.

Unlike a book's mazes, it may have loops, a start and an end anywhere, and up to 250,000 cells. So
it has its own way to make a `Figure`, which holds the walls, the two ends and the solution.
"""

from itertools import pairwise

from clew.drawing.page import parse_page
from clew.drawing.shapes import Box, Drawing, Symbol
from clew.maze.grid import DOWN, LEFT, RIGHT, STEP, UP, Cell, Side, beside
from clew.maze.picture import CELL, centre, walls
from clew.maze.printing import ink, options, pages, sheets
from clew.maze.printing.figures import End, Figure, wall_width
from clew.maze.printing.layouts.geometry import middle, pen_strokes, span, subdivided
from clew.maze.rules import Maze


def single_sheet(maze: Maze, *, solution: bool) -> Drawing:
    """Draw the maze on an A4 sheet, with or without its solution."""
    figure = pages.Captioned(figure_of_designed(maze, with_solution=solution))
    sheet = sheets.Sheet(parse_page(options.PAPER.default), per_page=1)
    return pages.draw_page(sheet, "Find the way", [figure], is_answers=solution)


def figure_of_designed(maze: Maze, *, with_solution: bool) -> Figure:
    start = end_at(maze, maze.start, [UP, DOWN, LEFT, RIGHT], "S")
    end = end_at(maze, maze.end, [DOWN, UP, RIGHT, LEFT], "E")
    # The outer wall is the frame in lengths of one cell, without those that have an end in them.
    frame = Box(0, 0, CELL * maze.size, CELL * maze.size)
    edges = pairwise(subdivided((*frame.corners, frame.corners[0]), CELL))
    outer = (it for it in edges if span((middle(it), start.at)) and span((middle(it), end.at)))
    lines = ink.pen([*pen_strokes(outer), *walls(maze)], wall_width(CELL, frame))
    solution = [start.at, *map(centre, maze.shortest_path()), end.at] if with_solution else []
    return Figure(Symbol("maze", [lines], frame.grown(CELL)), frame, CELL, start, end, solution)


def end_at(maze: Maze, cell: Cell, sides: list[Side], letter: str) -> End:
    """Return an end in the first of these sides that is on the outer wall, or else with a letter."""
    x, y = centre(cell)
    for side in sides:
        if not all(0 <= index < maze.size for index in beside(cell, side)):
            down, across = STEP[side]
            return End((x + across * CELL / 2, y + down * CELL / 2), outward=complex(across, down))
    return End((x, y), radius=CELL / 2, letter=letter)
