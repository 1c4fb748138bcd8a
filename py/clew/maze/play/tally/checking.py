"""Check that a maze from outside, such as one in a link, can be played as a Tally.

Tally is a maze whose walls are hidden, with a number on each row and column (each *line*). The
number says how many cells of the *way*, the path from start to end, lie in that line. It must need
no guess, so the numbers have to rule out (`refute`) every opening that leads off the way.
"""

from clew.maze import Maze, forks
from clew.maze.play.tally import position, refuting

MAX_SIZE = 9


def is_tally(maze: Maze) -> bool:
    """Return whether a maze is small, has no loop, and has a reason against every wrong opening."""
    if maze.size > MAX_SIZE:
        return False
    # What the player knows at each cell that can be reached.
    _, positions = position.positions_in(maze)
    # A connected maze has no loop exactly when it has one passage fewer than it has cells.
    passages = sum(maze.exits[cell].bit_count() for cell in positions) // 2
    wrong_steps = ((fork, cell) for fork, cells in forks.side_openings(maze) for cell in cells)
    has_no_loop = passages == len(positions) - 1
    return has_no_loop and all(refuting.refute(positions[fork], cell) for fork, cell in wrong_steps)
