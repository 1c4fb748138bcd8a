"""Detect that a Tally player must visit some row or column, but could not get back from it.

In Tally, each row and column (each *line*) has a `remaining` number, which says how many more
cells the player must walk in it. To visit a line that is not between the player (P) and the end
(E), the path must go out and come back. That takes two cells of each line that it crosses:

    2   . . . .     This row still needs cells,
    1   . . . .     but this one has too few left to go there and back.
    2   P . . E
"""

from clew.maze.play.tally.position import Position
from clew.maze.play.tally.reasons import Reason, Refutation


def no_way_back(position: Position) -> Refutation | None:
    """Return a refutation if a line must be crossed twice but cannot be, or else None."""
    board, remaining = position.board, position.remaining
    # P and E are not counted in the numbers, but each can be one of the two cells in its own lines.
    free_crossings = board.lines_through(position.here) + board.lines_through(position.end)
    for lines in outward_lines(position):
        for at, line in enumerate(lines):
            if remaining[line] + free_crossings.count(line) >= 2:
                continue
            if unfinished := [beyond for beyond in lines[at + 1 :] if remaining[beyond]]:
                return Refutation(Reason.NO_WAY_BACK, [line], beyond=unfinished[0])
    return None


def outward_lines(position: Position) -> list[range]:
    """Return the lines that lead from P and E out to the border, in each of the four directions.

    The rows are lines 0 to size − 1, and the columns are lines size to 2 × size − 1.
    """
    size = position.board.size
    player_row, player_column = position.board.lines_through(position.here)
    end_row, end_column = position.board.lines_through(position.end)
    upwards = range(min(player_row, end_row), -1, -1)
    downwards = range(max(player_row, end_row), size)
    leftwards = range(min(player_column, end_column), size - 1, -1)
    rightwards = range(max(player_column, end_column), 2 * size)
    return [upwards, downwards, leftwards, rightwards]
