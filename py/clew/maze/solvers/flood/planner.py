"""Keep a shortest path to the end, the *plan*, up to date as a solver discovers walls.

This is an adaptive A* search, which stops as soon as it meets what is left of the old plan.

Each cell has a *bound*: the end is at least that many steps away. The bounds of neighbours differ
by exactly one, so every step leads either *down* or *up*. The search therefore needs no heap, and
works in *layers*. The first is every cell that is downhill from the solver. One step up begins the
next, whose paths are two steps longer. When a layer meets the plan, the bounds in the earlier layers
are raised to match, which speeds up later searches.

For example, the solver is at the top left, and has just found a wall (|) between it and the end, E:

    bounds before      bounds after
      2 | 1   E          4 | 1   E
      3   2   1          3   2   1

The first layer is only the solver's cell, since no open side leads down from it. The second layer
begins with the step up to 3, and runs downhill to the plan. The first layer is then raised by 2.

Cells are numbered row by row. `search.py` finds the cells of each layer.
"""

from clew.maze.grid import strides
from clew.maze.paths import manhattan_distances
from clew.maze.solvers.flood.search import Search


class Planner:
    """A shortest path through `exits`, the masks of open sides, to which the caller adds walls."""

    def __init__(self, exits: bytearray, size: int, start: int, end: int) -> None:
        self.exits = exits
        self.strides = [sorted(choices, reverse=True) for choices in strides(size)]
        self.bounds = manhattan_distances(size, end)
        self.plan = [end]
        """The path, stored backwards: plan[n] is n steps from the end, and the solver is on the last.

        The bound of a cell on the plan is exact, so it is also that cell's index here.
        """
        self.stuck: set[int] = set()
        """Cells from which an earlier descent did not reach the plan, so the next tries them last.

        Without this, a large open region beside the path would be searched again at every wall.
        """
        self._plan_from(start)

    @property
    def next_cell(self) -> int:
        return self.plan[-2]

    def advance(self) -> int:
        """Take one step along the plan, and return the solver's new cell."""
        self.plan.pop()
        return self.plan[-1]

    def replan(self) -> None:
        """Find a new shortest path, because a wall has turned up across the next step."""
        # Take the solver's cell off the plan, or the search would meet the plan there at once.
        self._plan_from(self.plan.pop())

    def _plan_from(self, here: int) -> None:
        search = Search(self.exits, self.strides, self.bounds, self.plan, came_from={})
        entrances = [(here, here)]
        failed_layers: list[list[int]] = []
        while entrances:
            layer, met = search.descend(entrances, self.stuck)
            if met is not None:
                # Keep the cells of the plan that are nearer the end than `met`, and add the new way.
                steps_left = self.bounds[met]
                self.plan[steps_left:] = search.way_back(met, here)
                self.stuck.update(set(layer).difference(self.plan[steps_left:]))
                self._raise_bounds(failed_layers)
                return
            failed_layers.append(layer)
            entrances = search.steps_up(layer)
        raise ValueError("No path leads to the end.")

    def _raise_bounds(self, failed_layers: list[list[int]]) -> None:
        """Raise the bounds by 2 in the last layer that failed, by 4 in the one before, and so on."""
        for count, layer in enumerate(reversed(failed_layers), start=1):
            self.stuck.difference_update(layer)  # With new bounds, new steps lead downhill.
            for cell in layer:
                self.bounds[cell] += 2 * count
