"""Ways to choose at a fork without reasoning. A good puzzle rewards none of them.

The size of a patch of fog is not among them: unless one opening is cut off, both lead into the same.
"""

from clew.maze.play.tally.position import Position
from clew.maze.rules import manhattan


def appeal(position: Position, cell: int) -> tuple[int, ...]:
    """What a player may want more of in a step, or less."""
    board = position.board
    row, column = board.lines_through(cell)
    cells_left = position.left[row] + position.left[column]
    distance = manhattan(divmod(cell, board.size), divmod(position.end, board.size))
    is_straight_on = cell - position.here == position.heading
    ways_on = (board.beside[cell] & position.fog).bit_count()
    lines_used_up = [position.left[row], position.left[column]].count(1)
    return cells_left, distance, int(is_straight_on), ways_on, lines_used_up


def leanings(position: Position, right: int, wrong: int) -> list[int]:
    """For each appeal, 1 if to want more is right, −1 if it is wrong, and 0 if it does not decide."""
    pairs = zip(appeal(position, right), appeal(position, wrong), strict=True)
    return [1 if good > bad else -1 if good < bad else 0 for good, bad in pairs]
