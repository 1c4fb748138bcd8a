"""The hints for one fork of a Tally puzzle: first where to look, and then why one branch is wrong.

Tally is a maze with hidden walls. Each row and column (each *line*) has a `remaining` number,
which says how many more cells the player must walk in it. The `thread` is the cells that the player
has stood on, in order. An `AidView` is one hint: an overlay to paint on the maze, and its caption.
The overlay has the remaining numbers under the key "left".
"""

from typing import NamedTuple

from clew.maze import Maze, forks
from clew.maze.play.aids.explanations import explain
from clew.maze.play.aids.interface import AidView
from clew.maze.play.tally import reasons, refuting
from clew.maze.play.tally.board import Board
from clew.maze.play.tally.position import Position, position_at


class ForkHints(NamedTuple):
    pointer: AidView
    """Marks where to look, but does not give the answer."""
    proof: list[AidView]


def hints_for_fork(maze: Maze, thread: list[int], fork: int, wrong: int) -> ForkHints:
    """Return the hints that rule out the step from the cell `fork` to the cell `wrong`."""
    position = position_at(maze, fork)._replace(board=board_with_seen_walls(maze, thread))
    refutation = refuting.refute(position, wrong)
    assert refutation, "Every wrong opening of a Tally has a reason."
    proof = explain(position, wrong, refutation)
    # The proof shows the numbers as they would be. List those that differ from the player's own.
    real = position_at(maze, thread[-1]).remaining
    for view in proof:
        shown = view.overlay["left"]
        view.overlay["changed"] = [line for line in range(len(real)) if shown[line] != real[line]]
    return ForkHints(pointer(position, refutation), proof)


def board_with_seen_walls(maze: Maze, thread: list[int]) -> Board:
    """Return a board on which no hint can step through a wall that the player has seen."""
    board = Board(maze.size)
    for cell in set(thread):
        for behind_wall in set(board.neighbours[cell]) - set(forks.openings(maze, cell)):
            board.neighbours[cell].remove(behind_wall)
            board.neighbours[behind_wall].remove(cell)
    return board


def pointer(position: Position, refutation: reasons.Refutation) -> AidView:
    """Mark the lines that a refutation is about. If it has several parts, take the hardest."""
    parts = [part for _, part in refutation.next_steps]
    lines = max(parts, key=lambda part: part.reason, default=refutation).lines
    place = position.board.describe(lines) if lines else "your thread"
    text = f"Think two steps ahead, and watch {place}." if parts else f"Look at {place}."
    return AidView({"left": position.remaining, "marked": lines}, text)
