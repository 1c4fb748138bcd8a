"""What a player knows: the thread pulled taut, the end, and what each line has left."""

from typing import NamedTuple

from clew.maze.play.tally.board import Board, Cells, Line, together


class Position(NamedTuple):
    board: Board
    here: int
    end: int
    fog: Cells
    """All but the thread and the end."""
    left: list[int]
    """For each line, its cells of the way, less those of the thread and the end."""
    heading: int = 0
    """What the last step added to the cell's number."""

    def after(self, cell: int) -> "Position":
        left = self.left.copy()
        if cell != self.end:
            for line in self.board.lines_through(cell):
                left[line] -= 1
        fog = self.fog & ~(1 << cell)
        return Position(self.board, cell, self.end, fog, left, cell - self.here)

    @property
    def steps(self) -> list[int]:
        """Where the next step may go, if no wall is in the way."""
        onward = self.fog | 1 << self.end
        return [cell for cell in self.board.neighbours[self.here] if onward >> cell & 1]

    @property
    def full_lines(self) -> list[Line]:
        return [line for line, left in enumerate(self.left) if left <= 0]

    def reach(self, barred: list[Line]) -> Cells:
        """This cell, and the fog that can be reached from it without entering these lines."""
        passable = self.fog
        for line in barred:
            passable &= ~self.board.lines[line]
        return self.board.flood(self.here, passable)

    def is_beside_end(self, cells: Cells) -> bool:
        return bool(self.board.beside[self.end] & cells)


def at_start(board: Board, way: list[int]) -> Position:
    start, *between, end = way
    fog = board.everything & ~together([start, end])
    return Position(board, start, end, fog, board.tallies(together(between)))
