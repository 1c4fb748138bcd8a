"""Mazes and games as they travel to a page. Cells are counted row by row, from 0."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import TypedDict

from clew.maze.formats.detect import read
from clew.maze.game import MOVES, STAY
from clew.maze.grid import STEP, index
from clew.maze.marks import CellMark
from clew.maze.rules import Maze

LONGEST_REPLAY = 1_000_000
HEX = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")


class Outline(TypedDict):
    """What is known of a maze before the first step."""

    size: int
    start: int
    end: int


class Steps(TypedDict):
    cells: list[int]
    """The cells stood on, in order."""
    exits: str
    """A hexadecimal digit for each of them: its open sides."""


ShownMark = tuple[int, int, str, str]
"""The move at which a mark was made, its cell, its text and its colour."""


def shown_marks(marks: Iterable[tuple[int, CellMark]]) -> list[ShownMark]:
    return [(move, *mark) for move, mark in marks]


@lru_cache(maxsize=2)
def parsed(text: str) -> Maze:
    return read(text)


def outline(maze: Maze) -> Outline:
    size = maze.size
    return {"size": size, "start": index(maze.start, size), "end": index(maze.end, size)}


def all_exits(maze: Maze) -> str:
    """A hexadecimal digit for each cell: its open sides."""
    return maze.exits.translate(HEX).decode()


def trail(maze: Maze, moves: str, origin: int | None = None) -> Steps:
    """Where these moves lead, from the origin or else from the start."""
    strides = {move: index(STEP[side], maze.size) for move, side in MOVES.items()} | {STAY: 0}
    first = index(maze.start, maze.size) if origin is None else origin
    cells = list(accumulate((strides[move] for move in moves), initial=first))
    exits = maze.exits
    return {"cells": cells, "exits": bytes(exits[cell] for cell in cells).translate(HEX).decode()}
