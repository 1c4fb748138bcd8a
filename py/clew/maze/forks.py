"""Judge a player's choices at the forks of a maze, for hints and for the review after a game.

The *thread* is the cells that the player has stood on, and the *fog* is all the others. The thread
cuts the fog into *regions*, and only one of them contains the end. A maze is *fair* if, at every
fork on the solution, exactly one opening leads into that region. A fair maze needs no guesses.

A *fork* is a cell of the solution that has an opening off it. Cells are numbered row by row, a
*stride* is what one step adds to that number, and a *field* is a grid with no inner walls.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from clew.maze.game import Game
from clew.maze.grid import index, open_field, strides
from clew.maze.paths import distances
from clew.maze.rules import Maze

Mark = Literal["right", "wrong", "unreached"]
"""What the player did at one fork on the solution."""

field_of = lru_cache(maxsize=1)(open_field)


def thread_of(game: Game) -> list[int]:
    """Return the cells that the player has stood on, in order."""
    return [index(cell, game.maze.size) for cell in game.cells]


def region(size: int, thread: Collection[int], origin: int) -> set[int]:
    """Return the cells that can be reached from `origin` without crossing the thread, ignoring walls."""
    field, around = field_of(size), strides(size)
    reached, queue = {origin}, [origin]
    for cell in queue:
        for stride in around[field[cell]]:
            if cell + stride not in reached and cell + stride not in thread:
                reached.add(cell + stride)
                queue.append(cell + stride)
    return reached


def cut_off(maze: Maze, thread: set[int]) -> set[int]:
    """Return all the fog that the thread separates from the end."""
    size = maze.size
    return set(range(size * size)) - thread - region(size, thread, index(maze.end, size))


def way_of(maze: Maze) -> list[int]:
    """Return the cells of the solution, from start to end."""
    return [index(cell, maze.size) for cell in maze.shortest_path()]


def openings(maze: Maze, cell: int) -> list[int]:
    """Return the cells that are one step from this one."""
    return [cell + stride for stride in strides(maze.size)[maze.exits[cell]]]


def side_openings(maze: Maze) -> Iterator[tuple[int, list[int]]]:
    """Yield each cell of the solution before the end, with its openings that leave the solution."""
    way = way_of(maze)
    on_the_way = set(way)
    for cell in way[:-1]:
        yield cell, [other for other in openings(maze, cell) if other not in on_the_way]


@lru_cache(maxsize=1)
def is_fair(maze: Maze) -> bool:
    """Return whether every opening that leaves the solution leads into fog that is cut off."""
    end, thread = index(maze.end, maze.size), set()
    for cell, beside in side_openings(maze):
        thread.add(cell)
        if any(end in region(maze.size, thread, opening) for opening in beside):
            return False
    return True


def wrong_turns(maze: Maze, thread: Sequence[int]) -> Iterator[int]:
    """Yield the index of each step that entered the fog and led away from the end."""
    return steps_astray(distances(maze.exits, maze.size, [index(maze.end, maze.size)]), thread)


def steps_astray(to_end: Sequence[int] | Mapping[int, int], thread: Sequence[int]) -> Iterator[int]:
    """Yield the index of each wrong turn, given each cell's distance from the end.

    After a wrong turn, no other is counted until the player is as near the end as before.
    """
    stood_on, turned_at = set(), None
    for step, (here, ahead) in enumerate(pairwise(thread)):
        stood_on.add(here)
        if turned_at is not None and to_end[here] > to_end[turned_at]:
            continue  # The player is still astray.
        turned_at = None
        if ahead not in stood_on and to_end[ahead] > to_end[here]:
            turned_at = here
            yield step


def pocket_entered(maze: Maze, thread: Sequence[int], step: int) -> set[int]:
    """Return the region that a step led into if it was cut off from the end, or else an empty set."""
    entered = region(maze.size, set(thread[: step + 1]), thread[step + 1])
    return set() if index(maze.end, maze.size) in entered else entered


def marks(game: Game) -> list[Mark]:
    """Return what the player did at each fork on the solution, in order."""
    thread = thread_of(game)
    wrong = {thread[step] for step in wrong_turns(game.maze, thread)}
    way = way_of(game.maze)
    passed = set(pairwise(thread))
    right = {cell for cell, onward in pairwise(way) if (cell, onward) in passed}
    return [
        "wrong" if cell in wrong else "right" if cell in right else "unreached"
        for cell, beside in side_openings(game.maze)
        if beside
    ]
