"""Draws the manual's pictures when the site is built, so that they always match the code.

A page of the manual asks for a picture with `<!-- picture: EXPRESSION -->`. The expression is
Python. It can use `clew`, the functions in this module, and `example("NAME.py")`, which returns
what the page's code block of that name defines. It must give SVG markup.
"""

import re
from base64 import b64encode
from dataclasses import replace
from itertools import product
from types import SimpleNamespace

from markupsafe import Markup

import clew
from clew.drawing.palette import BLUE, FAINT, PAPER, THREAD
from clew.drawing.shapes import Box, Label, Path, Shape, circle
from clew.drawing.svg import to_svg
from clew.maze import Game, Maze
from clew.maze.grid import walls_from
from clew.maze.picture import CELL, drawing


def evaluate(expression: str, markdown: str) -> str:
    """Return the markup for one picture on the page whose source is `markdown`."""

    def example(name: str) -> SimpleNamespace:
        code = re.findall(rf"```python\n# {re.escape(name)}\n(.*?)```", markdown, re.DOTALL)
        names = {"__name__": "__main__"}
        exec(code[0], names)
        return SimpleNamespace(**names)

    return str(eval(expression, globals() | {"clew": clew, "example": example}))


def image(svg: bytes, description: str) -> str:
    """Show an SVG file as it is, in its own colours and with its own ids."""
    source = f"data:image/svg+xml;base64,{b64encode(svg).decode()}"
    return Markup('<img src="{}" alt="{}">').format(source, description)


def played(game: Game) -> str:
    """Draw the whole maze, with the solver's thread."""
    return to_svg(drawing(game.maze, game.cells))


def in_fog(game: Game) -> str:
    """Draw only the walls that the solver has seen, and shade the cells that it has not visited."""
    maze = game.maze
    seen = walls_from(game.view.possible, maze.size)
    plain = drawing(Maze(maze.size, maze.start, maze.end, *seen), game.cells)
    unvisited = sorted(set(product(range(maze.size), repeat=2)) - set(game.cells))
    squares = [Box(CELL * column, CELL * row, CELL, CELL).outline for row, column in unvisited]
    return to_svg(replace(plain, shapes=[Path(squares, fill=FAINT, role="faint"), *plain.shapes]))


def numbered(maze: Maze) -> str:
    """Draw the maze, and number each place for a wall as the five-line format does."""
    size, plain = maze.size, drawing(maze)
    below = [(column + 0.5, row + 1.0) for row, column in product(range(size - 1), range(size))]
    right = [(column + 1.0, row + 0.5) for row, column in product(range(size), range(size - 1))]
    shapes: list[Shape] = []
    for places, colour, role in ((below, THREAD, "thread"), (right, BLUE, "rows")):
        for number, (x, y) in enumerate(places):
            shapes.append(Path([circle((CELL * x, CELL * y), 3.2)], fill=colour, role=role))
            shapes.append(Label(str(number), (CELL * x, CELL * y), 3.8, PAPER, "board"))
    return to_svg(replace(plain, shapes=[*plain.shapes, *shapes]))
