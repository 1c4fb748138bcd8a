"""The aid for ordinary mazes, which points out pockets.

The player's path so far (the thread) and the border can enclose a region of unexplored cells. If
the end is not in that region, it is a *pocket*, and entering it is a mistake.

An *aid* gives a player hints and explains their mistakes, in a maze whose walls appear only as they
are reached. `Aid` in `interface.py` documents the methods. Each returns text with an *overlay*,
which says what to paint on the maze. Cells are numbered row by row, and E is the end.
"""

from collections.abc import Iterable
from typing import NamedTuple

from clew.maze import forks
from clew.maze.play import player
from clew.maze.play.aids.interface import AidView
from clew.maze.rules import Maze
from clew.words import counted


class Pockets(NamedTuple):
    """An `Aid` whose hints shade the pockets. In a maze that needs luck, they give the next step."""

    teaches: bool = False
    """Whether pockets are always shaded, as in the first lessons."""

    def is_fair(self, maze: Maze) -> bool:
        return forks.is_fair(maze)

    def stops_run(self, maze: Maze, here: int, cell: int) -> bool:
        return False

    def view(self, maze: Maze, here: int, thread: Iterable[int]) -> AidView:
        return shaded_view(maze, list(thread)) if self.teaches else plain_view(maze, here)

    def hints(self, maze: Maze, thread: list[int]) -> list[AidView]:
        if not forks.is_fair(maze):
            way, step = player.hint(maze, thread[-1])
            description = plain_view(maze, thread[-1]).description
            return [AidView({"path": step}, f"Hint: go {way}.", description)]
        shown = shaded_view(maze, thread)
        fresh = set(forks.openings(maze, thread[-1])) - set(thread)
        if fresh <= set(shown.overlay["shaded"]):
            text = "Hint: no new way from here leads to E. Go back along your thread."
        elif fresh & set(shown.overlay["shaded"]):
            text = "Hint: your thread cuts the shaded fog off from E."
        else:
            text = "Hint: you are on the way to E. Go on."
        return [shown._replace(text=text)]

    def reason(self, maze: Maze, thread: list[int], wrong: int) -> list[AidView]:
        went = f"You went {player.way_between(thread[-1], wrong, maze.size)}"
        if pocket := forks.pocket_entered(maze, [*thread, wrong], len(thread) - 1):
            cells = counted(len(pocket), "cell")
            text = f"{went}, into a pocket of {cells}. Your thread had cut it off from E."
        else:
            text = f"{went}. For all that you had seen, E could lie that way: plain bad luck."
        return [AidView({"shaded": sorted(pocket), "crossed": [wrong]}, text)]


def plain_view(maze: Maze, here: int) -> AidView:
    """Return a view with no overlay, which only describes the player's cell."""
    return AidView({}, description=player.describe_cell(maze, divmod(here, maze.size)))


def shaded_view(maze: Maze, thread: list[int]) -> AidView:
    """Return a view that shades every pocket."""
    here, cut_off = thread[-1], forks.cut_off(maze, set(thread))
    description = plain_view(maze, here).description
    if cells := [it for it in forks.openings(maze, here) if it in cut_off]:
        description += (
            f" Shaded: {', '.join(player.way_between(here, it, maze.size) for it in cells)}."
        )
    return AidView({"shaded": sorted(cut_off)}, description=description)
