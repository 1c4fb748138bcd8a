"""Shortest paths in a maze, by breadth-first search.

Cells are numbered row by row, and `exits` holds a bit mask of each cell's open sides. A *stride* is
what a step adds to a cell's number, and `strides(size)[mask]` lists those that a mask allows.
"""

from collections.abc import Iterable

from clew.maze.grid import Exits, strides

UNREACHED = -1


def distances(exits: Exits, size: int, sources: Iterable[int]) -> list[int]:
    """Return the number of steps from the nearest source to each cell, or UNREACHED."""
    around = strides(size)
    steps = [UNREACHED] * len(exits)
    queue = list(sources)
    for source in queue:
        steps[source] = 0
    for cell in queue:
        further = steps[cell] + 1
        for stride in around[exits[cell]]:
            if steps[cell + stride] < 0:
                steps[cell + stride] = further
                queue.append(cell + stride)
    return steps


def route(exits: Exits, size: int, start: int, end: int) -> list[int] | None:
    """Return the cells of a shortest path, with both ends included, or None if there is none."""
    around = strides(size)
    steps = distances(exits, size, [end])
    if steps[start] == UNREACHED:
        return None
    path = [start]
    while (cell := path[-1]) != end:
        path.append(next(cell + s for s in around[exits[cell]] if steps[cell + s] < steps[cell]))
    return path


def farthest(exits: Exits, size: int, source: int) -> int:
    """Return the cell that is the most steps from the source."""
    steps = distances(exits, size, [source])
    return steps.index(max(steps))


def far_ends(exits: Exits, size: int) -> tuple[int, int]:
    """Return two cells that are far apart. With no loops, they are the ends of the longest path."""
    start = farthest(exits, size, 0)
    return start, farthest(exits, size, start)


def manhattan_distances(size: int, end: int) -> list[int]:
    """Return the number of steps from each cell to the end, if there were no walls.

    It copies slices, since a loop over the cells would take longer than a short game does.
    """
    end_row, end_column = divmod(end, size)
    counts = list(range(2 * size))
    steps = []
    for row in range(size):
        least = abs(row - end_row)
        # Along a row, the distance counts down as far as the end's column, and then up again.
        steps += counts[least + end_column : least : -1]
        steps += counts[least : least + size - end_column]
    return steps
