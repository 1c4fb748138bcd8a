"""Reasoning by Tally's numbers. Only the thread pulled taut counts, so backing out restores them."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from clew.maze import forks
from clew.maze.grid import index
from clew.maze.paths import route
from clew.maze.play import player
from clew.maze.play.aids.shown import Overlay, Shown
from clew.maze.play.tally import sentences
from clew.maze.play.tally.board import board_of, members
from clew.maze.play.tally.position import Position, at_start
from clew.maze.play.tally.reasons import Reason, Refutation, causes, refute
from clew.maze.rules import Maze

RULE = "A number is how many more cells to walk in its row or column. E does not count."
OVERSPENT = "Below 0, a line has had more than its number. Go back, and the numbers return."


class Numbers(NamedTuple):
    teaches: bool = False
    """Whether the line to look at is marked unasked."""

    def decides(self, maze: Maze) -> bool:
        return True

    def unasked(self, maze: Maze, here: int, thread: Iterable[int]) -> Shown:
        position = position_at(maze, here)
        shown = plain(maze, position)
        if self.teaches and (wrong := wrong_opening(maze, position)):
            return pointed(shown, wrong[1], maze.size)
        if min(position.left) < 0:
            return shown._replace(text=OVERSPENT)
        return shown._replace(text=RULE if here == index(maze.start, maze.size) else "")

    def hint(self, maze: Maze, thread: list[int], again: bool) -> Shown:
        position = position_at(maze, thread[-1])
        shown = plain(maze, position)
        if position.here not in forks.way_of(maze):
            return shown._replace(
                text="From here the numbers cannot come out. Go back to the fork."
            )
        if not (wrong := wrong_opening(maze, position)):
            return shown._replace(text="You are on the way to E. Go on.")
        if again or self.teaches:
            return explained(position, *wrong)._replace(description=shown.description)
        shown = pointed(shown, wrong[1], maze.size)
        return shown._replace(text=f"{shown.text} A second hint says why.")

    def reason(self, maze: Maze, thread: list[int], wrong: int) -> Shown:
        position = position_at(maze, thread[-1])
        found = refute(position, wrong)
        assert found, "Every wrong opening of a Tally has a reason."
        return explained(position, wrong, found)


def position_at(maze: Maze, cell: int) -> Position:
    taut = route(maze.exits, maze.size, index(maze.start, maze.size), cell) or []
    return reduce(Position.after, taut[1:], at_start(board_of(maze.size), forks.way_of(maze)))


def wrong_opening(maze: Maze, position: Position) -> tuple[int, Refutation] | None:
    """The one at a fork of the way, and what is wrong with it."""
    way = forks.way_of(maze)
    for cell in forks.openings(maze, position.here) if position.here in way else ():
        if cell not in way and (found := refute(position, cell)):
            return cell, found
    return None


def plain(maze: Maze, position: Position) -> Shown:
    lines = position.board.lines_through(position.here)
    counts = (f"{sentences.line_name(it, maze.size)}, {position.left[it]} left." for it in lines)
    around = player.surroundings(maze, divmod(position.here, maze.size))
    return Shown({"left": position.left}, description=" ".join([*counts, around]))


def pointed(shown: Shown, found: Refutation, size: int) -> Shown:
    overlay = shown.overlay | {"marked": sentences.lines_to_look_at(found)}
    return shown._replace(overlay=overlay, text=sentences.where_to_look(found, size))


def explained(position: Position, wrong: int, found: Refutation) -> Shown:
    """The numbers are those at the fork. The shaded fog is a pocket, or else out of reach."""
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
    return Shown(overlay, sentences.why_wrong(position, wrong, found))
