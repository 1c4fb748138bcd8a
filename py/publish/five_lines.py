"""The manual's picture of the five lines: each wall's place, with the number of its character."""

from dataclasses import replace
from itertools import product

from clew.drawing.palette import BLUE, PAPER, THREAD
from clew.drawing.shapes import Label, Path, Shape, circle
from clew.drawing.svg import to_svg
from clew.maze.picture import CELL, drawing
from clew.maze.rules import Maze

EXAMPLE = Maze(5, (4, 2), (0, 2), "00001011101110001100", "10100110000100010010")


def picture() -> str:
    size, plain = EXAMPLE.size, drawing(EXAMPLE)
    below = [(column + 0.5, row + 1.0) for row, column in product(range(size - 1), range(size))]
    right = [(column + 1.0, row + 0.5) for row, column in product(range(size), range(size - 1))]
    shapes: list[Shape] = []
    for places, colour, role in ((below, THREAD, "thread"), (right, BLUE, "rows")):
        for number, (x, y) in enumerate(places):
            shapes.append(Path([circle((CELL * x, CELL * y), 3.2)], fill=colour, role=role))
            shapes.append(Label(str(number), (CELL * x, CELL * y), 3.8, PAPER, "board"))
    return to_svg(replace(plain, shapes=[*plain.shapes, *shapes], width=None))
