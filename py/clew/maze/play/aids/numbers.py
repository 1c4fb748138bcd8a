"""The aid for Tally, the maze with a number on each row and column (see `clew.maze.play.tally`).

It shows how many cells remain in each row and column, and explains why a step is wrong. Only the
direct path from the start to the player is counted, so backing out of a dead end restores the
numbers.
"""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from clew.maze import forks
from clew.maze.grid import index
from clew.maze.paths import route
from clew.maze.play import player
from clew.maze.play.aids.interface import AidView, Overlay
from clew.maze.play.tally import sentences
from clew.maze.play.tally.board import board_of, members
from clew.maze.play.tally.position import Position, at_start
from clew.maze.play.tally.reasons import Reason, Refutation, causes, refute
from clew.maze.rules import Maze

RULE = "A number is how many more cells to walk in its row or column. E does not count."
OVERSPENT = "Below 0, a line has had more than its number. Go back, and the numbers return."


class Numbers(NamedTuple):
    """An `Aid` whose first hint says where to look, and whose second hint gives the reason."""

    teaches: bool = False
    """Whether the row or column to look at is always marked, as in the first lessons."""

    def is_fair(self, maze: Maze) -> bool:
        return True

    def view(self, maze: Maze, here: int, thread: Iterable[int]) -> AidView:
        position = position_at(maze, here)
        shown = plain_view(maze, position)
        if self.teaches and (wrong := wrong_opening(maze, position)):
            return with_pointer(shown, wrong[1], maze.size)
        if min(position.left) < 0:
            return shown._replace(text=OVERSPENT)
        return shown._replace(text=RULE if here == index(maze.start, maze.size) else "")

    def hint(self, maze: Maze, thread: list[int], again: bool) -> AidView:
        position = position_at(maze, thread[-1])
        shown = plain_view(maze, position)
        if position.here not in forks.way_of(maze):
            return shown._replace(
                text="From here the numbers cannot all reach 0. Go back to the fork."
            )
        if not (wrong := wrong_opening(maze, position)):
            return shown._replace(text="You are on the way to E. Go on.")
        if again or self.teaches:
            return explanation(position, *wrong)._replace(description=shown.description)
        shown = with_pointer(shown, wrong[1], maze.size)
        return shown._replace(text=f"{shown.text} A second hint says why.")

    def reason(self, maze: Maze, thread: list[int], wrong: int) -> AidView:
        position = position_at(maze, thread[-1])
        found = refute(position, wrong)
        assert found, "Every wrong opening of a Tally has a reason."
        return explanation(position, wrong, found)


def position_at(maze: Maze, cell: int) -> Position:
    """Return the position after walking directly from the start to this cell."""
    direct = route(maze.exits, maze.size, index(maze.start, maze.size), cell) or []
    return reduce(Position.after, direct[1:], at_start(board_of(maze.size), forks.way_of(maze)))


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
    counts = (f"{sentences.line_name(it, maze.size)}, {position.left[it]} left." for it in lines)
    around = player.surroundings(maze, divmod(position.here, maze.size))
    return AidView({"left": position.left}, description=" ".join([*counts, around]))


def with_pointer(shown: AidView, found: Refutation, size: int) -> AidView:
    """Add the first hint to a view: it marks the rows and columns to look at."""
    overlay = shown.overlay | {"marked": sentences.lines_to_look_at(found)}
    return shown._replace(overlay=overlay, text=sentences.where_to_look(found, size))


def explanation(position: Position, wrong: int, found: Refutation) -> AidView:
    """Return a view that explains why the step to `wrong` fails.

    It shows the numbers as they were at the fork, and shades cells that are cut off or out of
    reach.
    """
    after = position.after(wrong)
    overlay: Overlay = {"left": position.left, "marked": found.lines, "crossed": [wrong]}
    if found.reason == Reason.CUT_OFF:
        overlay["shaded"] = list(members(found.cells))
    elif found.reason == Reason.STARVED:
        [line] = found.lines
        overlay["marked"] = [line, *causes(after, found)]
        overlay["shaded"] = list(members(after.fog & after.board.lines[line] & ~found.cells))
    elif found.reason == Reason.NO_WAY_BACK:
        overlay["marked"] = [*found.lines, found.beyond]
    return AidView(overlay, sentences.why_wrong(position, wrong, found))
