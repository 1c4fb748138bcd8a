"""What can be said of a lead from the chart. Each kind of maze weighs these in its own way."""

from clew.maze.grid import ALL_SIDES, DOWN, LEFT, OPPOSITE, RIGHT, SIDES, UP, Cell, ways
from clew.maze.rules import manhattan
from clew.maze.solvers.theseus.chart import Chart

REVERSED = [sum(OPPOSITE[side] for side in SIDES if mask & side) for mask in range(ALL_SIDES + 1)]
"""For each mask, the opposites of its sides."""


class Lead:
    def __init__(self, chart: Chart, cell: int) -> None:
        self.chart, self.view, self.cell = chart, chart.view, cell
        self.size = chart.view.size
        self.row, self.column = self.place = divmod(cell, self.size)
        self.passages, self.ways_on = chart.view.open[cell], chart.ways_on(cell)

    def facing(self, target: Cell) -> int:
        """The sides that are nearer to a cell than the lead is."""
        rows, columns = target[0] - self.row, target[1] - self.column
        return DOWN * (rows > 0) + UP * (rows < 0) + RIGHT * (columns > 0) + LEFT * (columns < 0)

    def beyond(self, sides: int) -> list[int]:
        return [self.cell + stride for stride in self.chart.around[sides]]

    def room(self, side: int) -> int:
        """The cells between the lead and the border on one side."""
        along = self.row if side in (DOWN, UP) else self.column
        return along if side in (UP, LEFT) else self.size - 1 - along

    def detour(self, limit: int) -> int:
        """The steps that the chart adds to the way to the end, or some number over the limit."""
        direct, least = sum(self.offset), limit + 1
        for cell in self.beyond(self.ways_on):
            least = min(least, 1 + self.chart.fog.steps_from(cell, direct + least - 2) - direct)
        return least

    @property
    def from_start(self) -> int:
        return manhattan(self.place, self.view.start)

    @property
    def offset(self) -> tuple[int, int]:
        """Rows and columns to the end."""
        return abs(self.row - self.view.end[0]), abs(self.column - self.view.end[1])

    @property
    def inland(self) -> int:
        """Steps from the border, up to 5."""
        last = self.size - 1
        return min(self.row, self.column, last - self.row, last - self.column, 5)

    @property
    def centrality(self) -> int:
        """Next to nothing in a corner, and up to 105 in the middle."""
        last = self.size - 1
        dome = self.row * (last - self.row) + self.column * (last - self.column)
        return 7 * min(self.size, 30) * dome // self.size**2

    @property
    def walls(self) -> int:
        return self.chart.walls(self.cell).bit_count()

    @property
    def ways_back_to_start(self) -> int:
        return (self.passages & self.facing(self.view.start)).bit_count()

    @property
    def arrivals_towards_end(self) -> int:
        """The passages that are heading for the end as they come in."""
        return (REVERSED[self.passages] & self.facing(self.view.end)).bit_count()

    @property
    def ways_towards_end(self) -> int:
        return (self.ways_on & self.facing(self.view.end)).bit_count()

    @property
    def ways_straight_on(self) -> int:
        return (self.ways_on & REVERSED[self.passages]).bit_count()

    @property
    def sides_facing_chart(self) -> int:
        """The unseen sides with a charted cell beyond them."""
        unseen = self.view.possible[self.cell] ^ self.passages
        return sum(self.view.open[cell] > 0 for cell in self.beyond(unseen))

    @property
    def chart_beyond(self) -> int:
        """How often the fog that lies one step on touches another charted cell."""
        touched = (cell for fog in self.beyond(self.ways_on) for cell in self.chart.neighbours(fog))
        return sum(cell != self.cell and self.view.open[cell] > 0 for cell in touched)

    @property
    def fog_nearby(self) -> int:
        """The fog within two rows and two columns that is joined to the end."""
        joined, size = self.chart.fog.joined, self.size
        left, right = max(0, self.column - 2), min(size, self.column + 3)
        rows = range(max(0, self.row - 2), min(size, self.row + 3))
        return sum(joined.count(True, row * size + left, row * size + right) for row in rows)

    def walls_in_line(self, sides: int) -> list[int]:
        """The sides from which a wall comes that may run on, across one of these ways to the end."""
        wanted = sides & self.ways_on & self.facing(self.view.end)
        return [
            side
            for side, stride in ways(self.size)[self.chart.field[self.cell]]
            if self.chart.walls(self.cell + stride) & wanted & ~(side | OPPOSITE[side])
        ]

    @property
    def wall_meets_border(self) -> int:
        """The risk that a wall in his way runs on to the border: up to 12 for each."""
        return sum(max(0, 12 - self.room(OPPOSITE[side])) for side in self.walls_in_line(ALL_SIDES))

    @property
    def follows_wall_lengthways(self) -> bool:
        """Whether a wall in his way runs in the direction in which he has farther to go."""
        rows, columns = self.offset
        crossways = DOWN | UP if rows < columns else RIGHT | LEFT
        return rows != columns and bool(self.walls_in_line(crossways))
