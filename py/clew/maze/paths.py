"""Shortest paths, by breadth-first search over numbered cells."""

from collections.abc import Iterable

from clew.maze.grid import Exits, strides

UNREACHED = -1


def distances(exits: Exits, size: int, sources: Iterable[int]) -> list[int]:
    """Steps from the nearest source to every cell."""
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
    """The cells of a shortest path, both ends included."""
    around = strides(size)
    steps = distances(exits, size, [end])
    if steps[start] == UNREACHED:
        return None
    path = [start]
    while (cell := path[-1]) != end:
        path.append(next(cell + s for s in around[exits[cell]] if steps[cell + s] < steps[cell]))
    return path


def farthest(exits: Exits, size: int, source: int) -> int:
    steps = distances(exits, size, [source])
    return steps.index(max(steps))


def far_ends(exits: Exits, size: int) -> tuple[int, int]:
    """Two cells far apart. In a perfect maze they are the ends of its longest path."""
    start = farthest(exits, size, 0)
    return start, farthest(exits, size, start)
