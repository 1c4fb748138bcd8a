"""Track which unknown cells of a maze can still lead a solver to the end.

*Fog* is the cells into which the solver has seen no opening. A fog cell is *joined* if a path
through fog alone leads from it to the end, supposing that the fog hides no walls. The solver need
not explore any other fog.

When cells become known (#), they may split the fog into regions, of which only one has the end (E):

    . . # . . . . .
    . . # . . . . E     If the middle # has just become known, the region on the left is
    . . # . . . . .     now cut off.

Searching all the fog after every step would be slow. So a flood fill starts from each fog cell
beside the newly known ones, and they spread at the same rate until at most one is still going. That
one is usually by far the largest region, and we save the time of filling it.
"""

from collections.abc import Collection

from clew.maze.grid import Exits, strides

Regions = dict[int, list[int]]
"""The cells of each flood so far."""


class Fog:
    """The fog that is joined to the end. Cells are numbered row by row."""

    def __init__(self, size: int, inner_sides: Exits, end: int) -> None:
        self.inner_sides = inner_sides
        """For each cell, a bit mask of the sides that are not on the maze's border."""
        self.strides = strides(size)
        """For each mask, what a step through each of its sides adds to a cell's number."""
        self.end = end
        self.joined = bytearray([True]) * size**2
        """For each cell, whether it is fog that is joined to the end."""

    def beside(self, cell: int) -> list[int]:
        """Return the neighbours of a cell that are joined fog."""
        joined = self.joined
        return [cell + it for it in self.strides[self.inner_sides[cell]] if joined[cell + it]]

    def lift(self, cells: Collection[int]) -> None:
        """Remove newly known cells from the fog, and with them any fog that they cut off."""
        self._set(cells, joined=False)
        if not self.joined[self.end]:
            self._keep_only([])
        for region in self._small_regions({other for cell in cells for other in self.beside(cell)}):
            if self.end in region:
                self._keep_only(region)
            else:
                self._set(region, joined=False)

    def _small_regions(self, origins: set[int]) -> list[list[int]]:
        """Flood the fog from each origin, and return the regions that were filled completely."""
        # Each flood is named after an origin. `edge` is the cells that they reached most recently.
        flood_at = {origin: origin for origin in origins}
        regions = {origin: [origin] for origin in origins}
        edge = list(origins)
        while len(still_going := {flood_at[cell] for cell in edge}) > 1:
            edge = self._spread(edge, flood_at, regions)
        return [region for flood, region in regions.items() if flood not in still_going]

    def _spread(self, edge: list[int], flood_at: dict[int, int], regions: Regions) -> list[int]:
        """Spread each flood by one step, merge those that meet, and return the new edge."""
        new_edge = []
        for cell in edge:
            for other in self.beside(cell):
                flood = flood_at[cell]
                if other not in flood_at:
                    flood_at[other] = flood
                    regions[flood].append(other)
                    new_edge.append(other)
                elif flood_at[other] != flood:
                    small, large = sorted((flood, flood_at[other]), key=lambda it: len(regions[it]))
                    flood_at.update(dict.fromkeys(regions[small], large))
                    regions[large] += regions.pop(small)
        return new_edge

    def _keep_only(self, cells: Collection[int]) -> None:
        self.joined = bytearray(len(self.joined))
        self._set(cells, joined=True)

    def _set(self, cells: Collection[int], *, joined: bool) -> None:
        for cell in cells:
            self.joined[cell] = joined
