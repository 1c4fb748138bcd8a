"""Check that a maze from outside, such as one in a link, can be played as a Tally.

Tally is a maze whose walls are hidden, with a number on each row and column (each *line*). The
number says how many cells of the *way*, the path from start to end, lie in that line. It must need
no guess, so the numbers have to rule out (`refute`) every opening that leads off the way.
"""

from clew.maze import forks
from clew.maze.paths import UNREACHED, distances
from clew.maze.play.tally.board import board_of
from clew.maze.play.tally.position import at_start
from clew.maze.play.tally.reasons import refute
from clew.maze.rules import Maze

MAX_SIZE = 9


def is_tally(maze: Maze) -> bool:
    """Return whether a maze is small, has no loop, and has a reason against every wrong opening."""
    if maze.size > MAX_SIZE:
        return False
    way = forks.way_of(maze)
    steps = distances(maze.exits, maze.size, way[:1])
    reached = [cell for cell, it in enumerate(steps) if it != UNREACHED]
    passages = sum(maze.exits[cell].bit_count() for cell in reached) // 2
    position = at_start(board_of(maze.size), way)
    for (_, wrong), onward in zip(forks.side_openings(maze), way[1:], strict=True):
        if not all(refute(position, cell) for cell in wrong):
            return False
        position = position.after(onward)
    # A connected maze has no loop exactly when it has one passage fewer than it has cells.
    return passages == len(reached) - 1
