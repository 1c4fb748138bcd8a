"""Rules of thumb that a Tally player might follow instead of reasoning, such as "go straight on".

Tally is a maze with hidden walls. Each row and column (each *line*) has a `remaining` number,
which says how many more cells the player must walk in it. The *fog* is the cells not yet walked.

A habit is to take the step that is higher in some measure. The generator prefers puzzles in which
each habit is wrong as often as it is right, and so is its opposite.

There is no habit of entering the larger region, because two steps that are not cut off from the end
always enter the same one.
"""

from clew.maze.play.tally.position import Position
from clew.maze.rules import manhattan

COUNT = 5
"""How many habits there are: one for each of the `measures`."""


def measures(position: Position, cell: int) -> tuple[int, ...]:
    """Return the measures of a step to `cell`, one for each habit."""
    board = position.board
    row, column = board.lines_through(cell)
    cells_left = position.remaining[row] + position.remaining[column]
    distance = manhattan(divmod(cell, board.size), divmod(position.end, board.size))
    is_straight_on = cell - position.here == position.heading
    neighbours_in_fog = (board.beside[cell] & position.fog).bit_count()
    lines_used_up = [position.remaining[row], position.remaining[column]].count(1)
    return cells_left, distance, int(is_straight_on), neighbours_in_fog, lines_used_up


def biases(position: Position, right: int, wrong: int) -> list[int]:
    """For each habit, return 1 if it takes the step `right`, −1 if `wrong`, and 0 for a tie."""
    pairs = zip(measures(position, right), measures(position, wrong), strict=True)
    return [1 if good > bad else -1 if good < bad else 0 for good, bad in pairs]
