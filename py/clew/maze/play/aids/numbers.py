"""The hints and explanations (the *aid*) for the puzzle Tally.

Tally is a maze whose walls are hidden, with a number on each row and column (each *line*). The
number says how many cells of the *way*, the path from start to end, lie in that line. E is the end.
A *fork* is a cell of the way with a wrong opening, and a `Refutation` is the proof, from the
numbers, that it is wrong.

The aid shows how many cells remain in each line, and explains why a step is wrong. Only the direct
path from the start to the player is counted, so backing out of a dead end restores the numbers.
`thread` is the cells that the player has stood on, and `Aid` documents the methods.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from clew.maze import forks
from clew.maze.grid import index
from clew.maze.paths import route
from clew.maze.play import player
from clew.maze.play.aids.explanations import explain, line_name, pointer
from clew.maze.play.aids.interface import AidView
from clew.maze.play.tally.board import Board, board_of
from clew.maze.play.tally.position import Position, at_start
from clew.maze.play.tally.reasons import refute
from clew.maze.rules import Maze

RULE = "Each number is how many more cells to walk in its row or column. E does not count."
BLOCKED = "The way ahead enters a row or column at 0. Go back to the fork."
OVERSPENT = "A number is below 0, so you took a wrong turn. Go back, and the numbers return."
ASTRAY = "You took a wrong turn. Follow the dots back to the fork."


class Numbers(NamedTuple):
    """An `Aid` whose first hint says where to look, and whose later hints show the reason."""

    teaches: bool = False
    """Whether the first hint is given at every fork without being asked for, as in some lessons."""

    def is_fair(self, maze: Maze) -> bool:
        return True

    def stops_run(self, maze: Maze, here: int, cell: int) -> bool:
        is_onward = cell in position_at(maze, here).steps
        return is_onward and min(position_at(maze, cell).left) < 0

    def view(self, maze: Maze, here: int, thread: Iterable[int]) -> AidView:
        position = position_at(maze, here)
        shown = plain_view(maze, position)
        if self.teaches and (wrong := dict(forks.side_openings(maze)).get(here)):
            overlay, text, _ = explained(maze, list(thread), here, wrong[0])[0]
            return AidView(overlay, f"{text} Which way fails? Hint shows you.", shown.description)
        if min(position.left) < 0:
            return shown._replace(text=OVERSPENT)
        onward = [it for it in forks.openings(maze, here) if it in position.steps]
        if onward and all(self.stops_run(maze, here, it) for it in onward):
            return shown._replace(text=BLOCKED)
        return shown._replace(text=RULE if here == index(maze.start, maze.size) else "")

    def hints(self, maze: Maze, thread: list[int]) -> list[AidView]:
        here, way = thread[-1], forks.way_of(maze)
        shown = plain_view(maze, position_at(maze, here))
        if here not in way:
            to_end = route(maze.exits, maze.size, here, way[-1]) or []
            *astray, fork = to_end[: sum(it not in way for it in to_end) + 1]
            first, *rest = explained(maze, thread, fork, astray[-1])
            overlay = first.overlay | shown.overlay | {"imagined": [*astray, fork]}
            return [AidView(overlay, ASTRAY, shown.description), *rest]
        if wrong := dict(forks.side_openings(maze)).get(here):
            return explained(maze, thread, here, wrong[0])[1 if self.teaches else 0 :]
        return [shown._replace(text="You are on the way to E. Go on.")]

    def reason(self, maze: Maze, thread: list[int], wrong: int) -> list[AidView]:
        return explained(maze, thread, thread[-1], wrong)[1:]


def explained(maze: Maze, thread: list[int], fork: int, wrong: int) -> list[AidView]:
    """Return where to look at a fork, and then the pictures that show why `wrong` fails.

    No picture takes a step through a wall that the player has seen from the thread.
    """
    board = Board(maze.size)  # A new one, because the cached one is shared.
    for cell in set(thread):
        for other in set(board.neighbours[cell]) - set(forks.openings(maze, cell)):
            board.neighbours[cell].remove(other)
            board.neighbours[other].remove(cell)
    position = position_at(maze, fork)._replace(board=board)
    found = refute(position, wrong)
    assert found, "Every wrong opening of a Tally has a reason."
    views, real = list(explain(position, wrong, found)), position_at(maze, thread[-1]).left
    for overlay in (it.overlay for it in views):
        overlay["changed"] = [at for at, left in enumerate(overlay["left"]) if left != real[at]]
    return [pointer(position, found), *views]


@lru_cache(maxsize=1)
def positions_in(maze: Maze) -> dict[int, Position]:
    """Return, for each cell that can be reached, the position after walking directly to it."""
    queue = [at_start(board_of(maze.size), forks.way_of(maze))]
    positions = {queue[0].here: queue[0]}
    for position in queue:
        for cell in forks.openings(maze, position.here):
            if cell not in positions:
                positions[cell] = position.after(cell)
                queue.append(positions[cell])
    return positions


def position_at(maze: Maze, cell: int) -> Position:
    """Return the position after walking directly to a cell, or the start's if it is walled in."""
    positions = positions_in(maze)
    return positions.get(cell, positions[index(maze.start, maze.size)])


def plain_view(maze: Maze, position: Position) -> AidView:
    """Return a view of the remaining numbers, with no hint."""
    lines = position.board.lines_through(position.here)
    counts = (f"{line_name(it, maze.size)}, {position.left[it]} left." for it in lines)
    around = player.surroundings(maze, divmod(position.here, maze.size))
    return AidView({"left": position.left}, description=" ".join([*counts, around]))
