"""Convert mazes and games to the form in which pages receive them.

A cell is sent as one number, `size * row + column`. Its open sides, called its exits, are sent as
one hexadecimal digit with a bit for each side.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import TypedDict

from clew.maze import Maze
from clew.maze.formats.detect import read
from clew.maze.game import MOVES, STAY, Game
from clew.maze.grid import STEP, index
from clew.maze.marks import CellMark

LONGEST_REPLAY = 1_000_000
"""The most moves of a game that are sent to a page."""
HEX = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")
"""A table for `bytes.translate` that turns the values 0 to 15 into hexadecimal digits."""


class Outline(TypedDict):
    """What a player knows about a maze before the first step."""

    size: int
    start: int
    end: int


class Steps(TypedDict):
    """A walk through a maze, with the walls that were seen along it."""

    cells: list[int]
    """The cells stood on, in order."""
    exits: str
    """One hexadecimal digit for each item of `cells`, giving its open sides."""


ShownMark = tuple[int, int, str, str]
"""A note that a bot drew on the maze: the number of its move, its cell, its text and its colour."""


def shown_marks(marks: Iterable[tuple[int, CellMark]]) -> list[ShownMark]:
    return [(move, *mark) for move, mark in marks]


@lru_cache(maxsize=2)
def parse_maze(text: str) -> Maze:
    """Return the maze for some text. It is cached, because a page sends the maze with every move."""
    return read(text)


def outline(maze: Maze) -> Outline:
    size = maze.size
    return {"size": size, "start": index(maze.start, size), "end": index(maze.end, size)}


def all_exits(maze: Maze) -> str:
    """Return one hexadecimal digit for each cell of the maze, giving its open sides."""
    return maze.exits.translate(HEX).decode()


def replay_trail(game: Game) -> Steps:
    """Return a game's walk from the start, or as much of it as a page can replay."""
    return trail(game.maze, game.moves[:LONGEST_REPLAY])


def trail(maze: Maze, moves: str, origin: int | None = None) -> Steps:
    """Return the walk that these moves make from the cell `origin`, or by default from the start."""
    # What each move adds to a cell's number.
    strides = {move: index(STEP[side], maze.size) for move, side in MOVES.items()} | {STAY: 0}
    first = index(maze.start, maze.size) if origin is None else origin
    cells = list(accumulate((strides[move] for move in moves), initial=first))
    exits = maze.exits
    return {"cells": cells, "exits": bytes(exits[cell] for cell in cells).translate(HEX).decode()}
