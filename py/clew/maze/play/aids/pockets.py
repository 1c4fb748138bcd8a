"""Reasoning by the thread alone, which cuts pockets of fog off from the end."""

from collections.abc import Iterable
from typing import NamedTuple

from clew.maze import forks
from clew.maze.play import player
from clew.maze.play.aids.shown import Shown
from clew.maze.rules import Maze
from clew.words import counted


class Pockets(NamedTuple):
    teaches: bool = False
    """Whether they are shaded unasked."""

    def decides(self, maze: Maze) -> bool:
        return forks.is_fair(maze)

    def unasked(self, maze: Maze, here: int, thread: Iterable[int]) -> Shown:
        return shaded(maze, list(thread)) if self.teaches else plain(maze, here)

    def hint(self, maze: Maze, thread: list[int], again: bool) -> Shown:
        if not forks.is_fair(maze):
            way, step = player.hint(maze, thread[-1])
            return plain(maze, thread[-1])._replace(text=f"Hint: go {way}.", overlay={"path": step})
        shown = shaded(maze, thread)
        fresh = set(forks.openings(maze, thread[-1])) - set(thread)
        if fresh <= set(shown.overlay["shaded"]):
            text = "Hint: no new way from here leads to E. Go back along your thread."
        elif fresh & set(shown.overlay["shaded"]):
            text = "Hint: your thread cuts the shaded fog off from E."
        else:
            text = "Hint: you are on the way to E. Go on."
        return shown._replace(text=text)

    def reason(self, maze: Maze, thread: list[int], wrong: int) -> Shown:
        went = f"You went {player.way_between(thread[-1], wrong, maze.size)}"
        if pocket := forks.pocket_entered(maze, [*thread, wrong], len(thread) - 1):
            cells = counted(len(pocket), "cell")
            text = f"{went}, into a pocket of {cells} that your thread had cut off from E."
        else:
            text = f"{went}. For all that you had seen, E could lie that way: plain bad luck."
        return Shown({"shaded": sorted(pocket), "crossed": [wrong]}, text)


def plain(maze: Maze, here: int) -> Shown:
    return Shown({}, description=player.describe_cell(maze, divmod(here, maze.size)))


def shaded(maze: Maze, thread: list[int]) -> Shown:
    here, cut_off = thread[-1], forks.cut_off(maze, set(thread))
    said = plain(maze, here).description
    if cells := [it for it in forks.openings(maze, here) if it in cut_off]:
        said += f" Shaded: {', '.join(player.way_between(here, it, maze.size) for it in cells)}."
    return Shown({"shaded": sorted(cut_off)}, description=said)
