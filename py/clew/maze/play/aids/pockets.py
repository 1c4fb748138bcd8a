"""The help that a player gets in an ordinary maze, whose walls appear only as they are reached.

The *thread* is the cells that the player has stood on, in order, and the *fog* is all the others.
The thread and the border can cut off some fog from the end, E. That is a *pocket*, and entering it
is a mistake:

    ~ ~ │ . E       │ is the thread, from the bottom border to the top.
    ~ ~ │ . .       ~ is a pocket.

An `AidView` is what the page shows: an overlay to paint on the maze, a message, and a description
for a screen reader. Cells are numbered row by row.
"""

from collections.abc import Iterable
from typing import NamedTuple

from clew.maze import Maze, forks
from clew.maze.play import player
from clew.maze.play.aids.interface import AidView
from clew.words import counted


class Pockets(NamedTuple):
    """An `Aid` whose hints shade the pockets."""

    teaches: bool = False
    """Whether pockets are always shaded, as in the first lessons."""

    def is_fair(self, maze: Maze) -> bool:
        """Return whether the maze needs no guess, because every wrong turn enters a pocket."""
        return forks.is_fair(maze)

    def stops_run(self, maze: Maze, here: int, cell: int) -> bool:
        """Return whether to stop a player who is following a corridor. This aid never does."""
        return False

    def view(self, maze: Maze, here: int, thread: Iterable[int]) -> AidView:
        """Return what to show after each move."""
        return shaded_view(maze, list(thread)) if self.teaches else plain_view(maze, here)

    def hints(self, maze: Maze, thread: list[int]) -> list[AidView]:
        """Return one hint: the pockets or, in a maze that needs guesses, the right step."""
        return [pocket_hint(maze, thread) if self.is_fair(maze) else step_hint(maze, thread[-1])]

    def reason(self, maze: Maze, thread: list[int], wrong: int) -> list[AidView]:
        """Explain why the step from the end of the thread to the cell `wrong` was a mistake."""
        went = f"You went {player.direction_between(thread[-1], wrong, maze.size)}"
        if pocket := forks.pocket_entered(maze, [*thread, wrong], step=len(thread) - 1):
            cells = counted(len(pocket), "cell")
            text = f"{went}, into a pocket of {cells}. Your thread had cut it off from E."
        else:
            text = f"{went}. For all that you had seen, E could lie that way: plain bad luck."
        return [AidView({"shaded": sorted(pocket), "crossed": [wrong]}, text)]


def pocket_hint(maze: Maze, thread: list[int]) -> AidView:
    """Shade the pockets, and say whether the unexplored openings of this cell lead into them."""
    view = shaded_view(maze, thread)
    unexplored = [cell for cell in forks.openings(maze, thread[-1]) if cell not in thread]
    are_shaded = [cell in view.overlay["shaded"] for cell in unexplored]
    if all(are_shaded):
        text = "Hint: no new way from here leads to E. Follow your thread to an open doorway."
    elif any(are_shaded):
        text = "Hint: your thread cuts the shaded fog off from E."
    else:
        text = "Hint: you are on the way to E. Go on."
    return view._replace(text=text)


def step_hint(maze: Maze, here: int) -> AidView:
    """Draw and name the next step towards the end."""
    onward = player.step_towards_end(maze, here)
    text = f"Hint: go {player.direction_between(here, onward, maze.size)}."
    return plain_view(maze, here)._replace(overlay={"path": [here, onward]}, text=text)


def plain_view(maze: Maze, here: int) -> AidView:
    """Return a view with no overlay, which only describes the player's cell."""
    return AidView({}, description=player.describe_cell(maze, divmod(here, maze.size)))


def shaded_view(maze: Maze, thread: list[int]) -> AidView:
    """Return a view that shades every pocket, and tells a screen reader which openings enter one."""
    here = thread[-1]
    pockets = forks.cut_off(maze, set(thread))
    description = plain_view(maze, here).description
    if shaded := [cell for cell in forks.openings(maze, here) if cell in pockets]:
        directions = (player.direction_between(here, cell, maze.size) for cell in shaded)
        description += f" Shaded: {', '.join(directions)}."
    return AidView({"shaded": sorted(pockets)}, description=description)
