"""Measurements of a cell that a solver might explore next (a *lead*) and of its surroundings.

A *solver* is a bot that walks through a maze which it cannot see in advance. `view.open[cell]` is a
bit mask of the sides that are known to be open, and `view.possible[cell]` of those that are not
known to be walls.

Theseus (`maze_kinds.py`) and Pytheas (`pytheas/forecast.py`) weight these to choose between leads.
*Charted* cells are those that the solver knows a way to, and the rest are *fog*. A lead's *ways on*
are its sides that may open into fog from which the end can be reached. Sets of sides are bit masks.

The constants were fitted by playing games, along with the weights.
"""

from clew.maze.grid import ALL_SIDES, DOWN, LEFT, OPPOSITE, RIGHT, SIDES, UP, Cell, ways
from clew.maze.rules import manhattan
from clew.maze.solvers.theseus.chart import Chart

REVERSED = [sum(OPPOSITE[side] for side in SIDES if mask & side) for mask in range(ALL_SIDES + 1)]
"""For each mask, the opposites of its sides."""
BORDER_ZONE = 5
"""Cells farther than this from the border all count as equally far."""
CENTRE_WEIGHT, FITTED_SIZE = 7, 30
"""`centrality` is this weight times the maze's size, which counts only up to the fitted size."""
NEARBY = 2
"""How many rows and columns from a lead count as near it."""
WALL_REACH = 12
"""A wall is unlikely to run on to a border that is this many cells away."""


class Lead:
    """One cell of a chart, with measurements that are computed on demand."""

    def __init__(self, chart: Chart, cell: int) -> None:
        self.chart, self.view, self.cell = chart, chart.view, cell
        self.size = chart.view.size
        self.row, self.column = self.place = divmod(cell, self.size)
        self.passages, self.ways_on = chart.view.open[cell], chart.ways_on(cell)

    def sides_towards(self, target: Cell) -> int:
        """Return the sides through which a step would come nearer to the target."""
        rows, columns = target[0] - self.row, target[1] - self.column
        return DOWN * (rows > 0) + UP * (rows < 0) + RIGHT * (columns > 0) + LEFT * (columns < 0)

    def beyond(self, sides: int) -> list[int]:
        """Return the cells on the other side of these sides."""
        return [self.cell + stride for stride in self.chart.around[sides]]

    def room(self, side: int) -> int:
        """Return the number of cells between the lead and the border on one side."""
        along = self.row if side in (DOWN, UP) else self.column
        return along if side in (UP, LEFT) else self.size - 1 - along

    def detour(self, limit: int) -> int:
        """Return the extra steps needed to go round charted cells, or any number over the limit."""
        # `direct` is the Manhattan distance, and `least` is the smallest detour so far. A path is
        # one step into the fog and then `steps_from` there, which may give up once it cannot beat
        # `least`.
        direct, least = sum(self.offset), limit + 1
        for cell in self.beyond(self.ways_on):
            least = min(least, 1 + self.chart.fog.steps_from(cell, direct + least - 2) - direct)
        return least

    @property
    def from_start(self) -> int:
        return manhattan(self.place, self.view.start)

    @property
    def offset(self) -> tuple[int, int]:
        """The number of rows, and of columns, between the lead and the end."""
        return abs(self.row - self.view.end[0]), abs(self.column - self.view.end[1])

    @property
    def from_border(self) -> int:
        """The number of steps to the nearest border, up to BORDER_ZONE."""
        last = self.size - 1
        return min(self.row, self.column, last - self.row, last - self.column, BORDER_ZONE)

    @property
    def centrality(self) -> int:
        """How central the lead is: about 0 in a corner, and up to 105 in the middle."""
        last = self.size - 1
        # Each product is 0 at the border and largest halfway across.
        dome = self.row * (last - self.row) + self.column * (last - self.column)
        return CENTRE_WEIGHT * min(self.size, FITTED_SIZE) * dome // self.size**2

    @property
    def walls(self) -> int:
        """The number of known inner walls around the lead."""
        return self.chart.walls(self.cell).bit_count()

    @property
    def ways_back_to_start(self) -> int:
        """The number of known passages that lead towards the start."""
        return (self.passages & self.sides_towards(self.view.start)).bit_count()

    @property
    def arrivals_towards_end(self) -> int:
        """The number of known passages by which one would arrive heading towards the end."""
        return (REVERSED[self.passages] & self.sides_towards(self.view.end)).bit_count()

    @property
    def ways_towards_end(self) -> int:
        return (self.ways_on & self.sides_towards(self.view.end)).bit_count()

    @property
    def ways_straight_on(self) -> int:
        """The number of ways on that are opposite a known passage."""
        return (self.ways_on & REVERSED[self.passages]).bit_count()

    @property
    def sides_facing_chart(self) -> int:
        """The number of unseen sides that have a charted cell beyond them."""
        unseen = self.view.possible[self.cell] ^ self.passages
        return sum(self.view.open[cell] > 0 for cell in self.beyond(unseen))

    @property
    def chart_beyond(self) -> int:
        """How many times the fog cells one step on touch some other charted cell."""
        touched = (cell for fog in self.beyond(self.ways_on) for cell in self.chart.neighbours(fog))
        return sum(cell != self.cell and self.view.open[cell] > 0 for cell in touched)

    @property
    def fog_nearby(self) -> int:
        """The number of nearby fog cells from which the end can be reached."""
        joined, size = self.chart.fog.joined, self.size
        left, right = max(0, self.column - NEARBY), min(size, self.column + NEARBY + 1)
        rows = range(max(0, self.row - NEARBY), min(size, self.row + NEARBY + 1))
        return sum(joined.count(True, row * size + left, row * size + right) for row in rows)

    def walls_in_line(self, sides: int) -> list[int]:
        """Return the sides on which a neighbour has a wall that, if it continued, would block the lead.

        Only walls across those of `sides` that are ways on towards the end are considered.
        Here the lead, L, would go down, and its neighbour N has a wall below it. So the result is
        [LEFT]:

             N  L
            ───
                E
        """
        wanted = sides & self.ways_on & self.sides_towards(self.view.end)
        return [
            side
            for side, stride in ways(self.size)[self.chart.field[self.cell]]
            if self.chart.walls(self.cell + stride) & wanted & ~(side | OPPOSITE[side])
        ]

    @property
    def wall_meets_border(self) -> int:
        """The risk that a wall across the way runs on to the border: up to WALL_REACH for each."""
        sides = self.walls_in_line(ALL_SIDES)
        return sum(max(0, WALL_REACH - self.room(OPPOSITE[side])) for side in sides)

    @property
    def follows_wall_lengthways(self) -> bool:
        """Whether a wall across the way runs in the direction in which the end is farther."""
        rows, columns = self.offset
        crossways = DOWN | UP if rows < columns else RIGHT | LEFT
        return rows != columns and bool(self.walls_in_line(crossways))
