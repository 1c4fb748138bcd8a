"""What a Tally player knows at one point of a game: where they are, and the remaining numbers.

Tally is a maze whose walls are hidden, with a number on each row and column (each *line*). The
number says how many cells of the *way*, the path from start to end, lie in that line. A Tally has
no loops, so there is one direct path to each cell, and only that path uses up the numbers.

Cells are numbered row by row, and a set of them (`Cells`) is an integer with one bit for each.
"""

from functools import lru_cache
from typing import NamedTuple

from clew.maze import Maze, forks
from clew.maze.play.tally.board import Board, Cells, Line, board_of, to_bits


class Position(NamedTuple):
    """The state after walking directly from the start to the cell `here`. Walls play no part."""

    board: Board
    here: int
    end: int
    fog: Cells
    """The cells that have not been walked, apart from the end."""
    remaining: list[int]
    """For each row and column, how many more cells must be walked in it. The end is not counted."""
    heading: int = 0
    """The direction of the last step, as the difference between its two cell numbers."""

    def after(self, cell: int) -> "Position":
        """Return the position after a step to a neighbouring cell."""
        remaining = self.remaining.copy()
        if cell != self.end:
            for line in self.board.lines_through(cell):
                remaining[line] -= 1
        fog = self.fog & ~(1 << cell)
        return Position(self.board, cell, self.end, fog, remaining, cell - self.here)

    @property
    def steps(self) -> list[int]:
        """The cells that the next step could go to, ignoring walls."""
        onward = self.fog | 1 << self.end
        return [cell for cell in self.board.neighbours[self.here] if onward >> cell & 1]

    @property
    def full_lines(self) -> list[Line]:
        """The rows and columns whose number is used up."""
        return [line for line, number in enumerate(self.remaining) if number <= 0]

    def reach(self, avoiding: list[Line]) -> Cells:
        """Return this cell, and the fog that can be reached from it without entering these lines."""
        passable = self.fog
        for line in avoiding:
            passable &= ~self.board.lines[line]
        return self.board.flood(self.here, passable)

    def is_beside_end(self, cells: Cells) -> bool:
        """Return whether any of the cells is next to the end."""
        return bool(self.board.beside[self.end] & cells)


def at_start(board: Board, way: list[int]) -> Position:
    """Return the starting position of the puzzle whose solution is `way`."""
    start, *between, end = way
    fog = board.everything & ~to_bits([start, end])
    return Position(board, start, end, fog, board.tallies(to_bits(between)))


def position_at(maze: Maze, cell: int) -> Position:
    """Return the position after walking directly to a cell, or the start's if it is walled in."""
    start, positions = positions_in(maze)
    return positions.get(cell, start)


@lru_cache(maxsize=1)
def positions_in(maze: Maze) -> tuple[Position, dict[int, Position]]:
    """Return the starting position, and the position at each cell that can be reached."""
    start = at_start(board_of(maze.size), forks.way_of(maze))
    positions, queue = {start.here: start}, [start]
    for position in queue:  # A breadth-first search.
        for cell in forks.openings(maze, position.here):
            if cell not in positions:
                positions[cell] = position.after(cell)
                queue.append(positions[cell])
    return start, positions
