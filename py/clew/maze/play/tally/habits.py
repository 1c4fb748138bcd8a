"""Rules of thumb that a Tally player might follow instead of reasoning, such as "go straight on".

Tally is a maze whose walls are hidden, with a number on each row and column (each *line*). The
number says how many cells of the *way*, the path from start to end, lie in that line.

The generator prefers puzzles in which each of these habits is wrong as often as it is right. "Enter
the larger region" is not listed, because both openings lead into the same region unless one is cut
off.

A *fork* is a cell with one right and one wrong opening, and the *fog* is the cells not yet walked.
"""

from clew.maze.play.tally.position import Position
from clew.maze.rules import manhattan


def features(position: Position, cell: int) -> tuple[int, ...]:
    """Return the measures of a step that a habit might favour, one for each habit."""
    board = position.board
    row, column = board.lines_through(cell)
    cells_left = position.left[row] + position.left[column]
    distance = manhattan(divmod(cell, board.size), divmod(position.end, board.size))
    is_straight_on = cell - position.here == position.heading
    ways_on = (board.beside[cell] & position.fog).bit_count()
    lines_used_up = [position.left[row], position.left[column]].count(1)
    return cells_left, distance, int(is_straight_on), ways_on, lines_used_up


def leanings(position: Position, right: int, wrong: int) -> list[int]:
    """Compare a fork's two steps: 1 for each feature that is higher for `right`, −1 if lower, else
    0.
    """
    pairs = zip(features(position, right), features(position, wrong), strict=True)
    return [1 if good > bad else -1 if good < bad else 0 for good, bad in pairs]
