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
from clew.maze.play import player
from clew.maze.play.aids.explanations import explain, line_name, pointer
from clew.maze.play.aids.interface import AidView
from clew.maze.play.tally.board import board_of
from clew.maze.play.tally.position import Position, at_start
from clew.maze.play.tally.reasons import Refutation, refute
from clew.maze.rules import Maze

RULE = "Each number is how many more cells to walk in its row or column. E does not count."
BLOCKED = "The way ahead enters a row or column at 0. Go back to the fork."
OVERSPENT = "A number is below 0, so you took a wrong turn. Go back, and the numbers return."
ASTRAY = "From here the numbers cannot all reach 0. Go back to the fork."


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
        if self.teaches and (wrong := wrong_opening(maze, position)):
            overlay, text, _ = pointer(position, wrong[1])
            return AidView(overlay, f"{text} Which way fails? Hint shows you.", shown.description)
        if min(position.left) < 0:
            return shown._replace(text=OVERSPENT)
        onward = [it for it in forks.openings(maze, here) if it in position.steps]
        if onward and all(self.stops_run(maze, here, it) for it in onward):
            return shown._replace(text=BLOCKED)
        return shown._replace(text=RULE if here == index(maze.start, maze.size) else "")

    def hints(self, maze: Maze, thread: list[int]) -> list[AidView]:
        position = position_at(maze, thread[-1])
        shown = plain_view(maze, position)
        if position.here not in forks.way_of(maze):
            return [shown._replace(text=ASTRAY)]
        if not (wrong := wrong_opening(maze, position)):
            return [shown._replace(text="You are on the way to E. Go on.")]
        first = [] if self.teaches else [pointer(position, wrong[1])]
        return [*first, *explain(position, *wrong)]

    def reason(self, maze: Maze, thread: list[int], wrong: int) -> list[AidView]:
        position = position_at(maze, thread[-1])
        found = refute(position, wrong)
        assert found, "Every wrong opening of a Tally has a reason."
        return list(explain(position, wrong, found))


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


def wrong_opening(maze: Maze, position: Position) -> tuple[int, Refutation] | None:
    """Return the wrong opening at this fork with its refutation, or None if this is not a fork."""
    way = forks.way_of(maze)
    for cell in forks.openings(maze, position.here) if position.here in way else ():
        if cell not in way and (found := refute(position, cell)):
            return cell, found
    return None


def plain_view(maze: Maze, position: Position) -> AidView:
    """Return a view of the remaining numbers, with no hint."""
    lines = position.board.lines_through(position.here)
    counts = (f"{line_name(it, maze.size)}, {position.left[it]} left." for it in lines)
    around = player.surroundings(maze, divmod(position.here, maze.size))
    return AidView({"left": position.left}, description=" ".join([*counts, around]))
