"""The challenge's example, and mazes as graphs, made from the five lines alone."""

import networkx

from clew.maze.grid import walls_from
from clew.maze.rules import written

EXAMPLE = "5\n4 2\n0 2\n00001011101110001100\n10100110000100010010"
WALLED_IN = "2\n0 0\n1 1\n10\n10"


def graph(text):
    size, _, _, horizontal, vertical = str(text).split("\n")
    n = int(size)
    found = networkx.grid_2d_graph(n, n)
    for r, c in list(found):
        if r < n - 1 and horizontal[r * n + c] == "1":
            found.remove_edge((r, c), (r + 1, c))
        if c < n - 1 and vertical[r * (n - 1) + c] == "1":
            found.remove_edge((r, c), (r, c + 1))
    return found


def decisions(maze):
    """The way to take at the start and at each junction, as a player who runs must press them."""
    cells, passages = maze.shortest_path(), graph(maze)
    pairs = zip(cells, solution(maze), strict=False)
    return [way for cell, way in pairs if cell == maze.start or passages.degree[cell] > 2]


def solution(maze):
    """The ways to go, as "up", "down", "left" and "right"."""
    names = {(1, 0): "down", (-1, 0): "up", (0, 1): "right", (0, -1): "left"}
    path = networkx.shortest_path(graph(maze), maze.start, maze.end)
    return [names[b[0] - a[0], b[1] - a[1]] for a, b in networkx.utils.pairwise(path)]


def write_view(view):
    """Return the seven lines for any view, made from scratch."""
    at_worst, at_best = walls_from(view.open, view.size), walls_from(view.possible, view.size)
    walls = [
        "".join(a if a == b else "?" for a, b in zip(worst, best, strict=True))
        for worst, best in zip(at_worst, at_best, strict=True)
    ]
    ends, choices = map(written, (view.start, view.end)), ",".join(map(written, view.choices))
    return "\n".join((str(view.size), *ends, *walls, written(view.position), choices))
