"""Find the arrow for a hint in Tally that says "You must still visit the 1st row, and come back."

The arrow goes from the player (P) through the *near* row or column to the *far* one, and returns to
the near one. That shows that the near one must be crossed twice:

    . ┌ ┐ .     far
    . │ ▼ .     near
    . P . .

Cells are numbered row by row. A set of cells is an integer with one bit for each.
"""

from clew.maze.play.tally import board, reasons
from clew.maze.play.tally.position import Position


def round_trip(position: Position, refutation: reasons.Refutation) -> list[int]:
    """Return the cells of a short round trip, by breadth-first search. It is empty if none is found."""
    near = position.board.lines[refutation.lines[0]]
    far = position.board.lines[refutation.beyond]
    queue = [[position.here]]  # Routes. It grows while it is read.
    tried = set()  # Each step is tried at most once on the way out, and once on the way back.
    for route in queue:
        tip = route[-1]
        is_returning = bool(board.to_bits(route) & far)
        if is_returning and near & (1 << tip):
            return route
        for cell in position.board.neighbours[tip]:
            step = tip, cell, is_returning
            is_unwalked = position.fog & (1 << cell) and cell not in route
            if is_unwalked and step not in tried:
                tried.add(step)
                queue.append([*route, cell])
    return []
