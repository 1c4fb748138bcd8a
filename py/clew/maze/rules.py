"""The rules of the maze game: what a maze is, when it can be played, and how a game is scored.

An architect builds a maze, and a solver walks it from start to end without seeing the whole. The
rules and the text format come from a Code Golf Stack Exchange challenge. `game.py` plays a game.
"""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from clew.arguments import checked, read, read_fields
from clew.display import Displayed
from clew.errors import InputError
from clew.maze.grid import Cell, Exits, exits_from, index, strides, walls_from
from clew.maze.paths import route
from clew.parameters import Whole

SIZE = Whole("size", "Size", 2, 500, 15, "Cells along each side")
SEED = Whole("seed", "Seed", 0, 2**64 - 1, 1, "The same seed gives the same maze")


class InvalidMaze(InputError):
    """A maze that is correctly written but cannot be played.

    Either its start and end are the same cell, or there is no path between them.

    Example:
        >>> try:
        ...     Maze(2, (0, 0), (1, 1), "11", "00").shortest_path()
        ... except InvalidMaze as error:
        ...     print(error)
        There is no path from the start (0, 0) to the end (1, 1).
    """

    is_verdict = True


@dataclass(frozen=True)
class Maze(Displayed):
    """A square maze. It is immutable, and `str` gives the five lines of text that `read` accepts.

    Args:
        size: The number of cells along each side, from 2 to 500.
        start: The start as (row, column), counted from 0 at the top left.
        end: The end, in the same form.
        horizontal: For each cell that is not in the last row, row by row, "1" if there is a wall
            below it and "0" if not.
        vertical: For each cell that is not in the last column, row by row, "1" if there is a wall
            on its right and "0" if not.

    Raises:
        InputError: If the size or a cell is out of range, or a string is not size × (size − 1)
            zeros and ones. A maze with no path is accepted.

    Example:
        >>> Maze(2, (0, 0), (1, 1), "10", "00").neighbours((0, 0))
        [(0, 1)]
    """

    size: int
    start: Cell
    end: Cell
    horizontal: str
    vertical: str

    def __post_init__(self) -> None:
        size = vars(self)["size"] = SIZE.read(read("size", self.size, int | str))
        read_fields(self)
        for name, cell in (("start", self.start), ("end", self.end)):
            if not all(0 <= part < size for part in cell):
                raise InputError(f"The {name} must be in rows and columns 0 to {size - 1}.")
        for walls in (self.horizontal, self.vertical):
            if not len(walls) == walls.count("0") + walls.count("1") == size * (size - 1):
                raise InputError(f"Each string of walls must be {size * (size - 1):,} of 0 and 1.")

    def __str__(self) -> str:
        """Return five lines: the size, the start, the end, and the two strings of walls."""
        cells = written(self.start), written(self.end)
        return "\n".join((str(self.size), *cells, self.horizontal, self.vertical))

    @property
    def wall_count(self) -> int:
        """The number of walls, not counting the border."""
        return self.horizontal.count("1") + self.vertical.count("1")

    @property
    def distance(self) -> int:
        """The Manhattan distance from start to end: rows plus columns, ignoring walls."""
        return manhattan(self.start, self.end)

    @cached_property
    def exits(self) -> bytes:
        """The mask of each cell's open sides, for Clew's own searches. See `grid.py`."""
        return exits_from(self.horizontal, self.vertical, self.size)

    @cached_property
    def _route(self) -> list[int] | None:
        ends = index(self.start, self.size), index(self.end, self.size)
        return route(self.exits, self.size, *ends)

    @checked
    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the cells that are one step from a cell, in the order down, up, right, left.

        Args:
            cell: (row, column).

        Raises:
            InputError: If the cell is outside the maze.
        """
        if not all(0 <= part < self.size for part in cell):
            raise InputError(f"The cell must be in rows and columns 0 to {self.size - 1}.", "cell")
        here = index(cell, self.size)
        return [divmod(here + it, self.size) for it in strides(self.size)[self.exits[here]]]

    def passages(self) -> list[tuple[Cell, Cell]]:
        """Return each pair of cells that are one step apart, once. `networkx.Graph` accepts this."""
        size = self.size
        return [
            (divmod(here, size), divmod(here + stride, size))
            for here, exits in enumerate(self.exits)
            for stride in strides(size)[exits]
            if stride > 0
        ]

    def shortest_path(self) -> list[Cell]:
        """Return the cells of a shortest path, with the start and the end included.

        Raises:
            InvalidMaze: If there is no path, or the start and the end are the same cell.
        """
        start, end = named(self.start), named(self.end)
        if self.start == self.end:
            raise InvalidMaze(f"Start and end must differ: both are at {start}.")
        if self._route is None:
            raise InvalidMaze(f"There is no path from the start {start} to the end {end}.")
        return [divmod(cell, self.size) for cell in self._route]


def from_exits(exits: Exits, size: int, start: int, end: int) -> Maze:
    """Return the maze for the exits and cell numbers that `grid.py` describes."""
    return Maze(size, divmod(start, size), divmod(end, size), *walls_from(exits, size))


def shortest(maze: Maze) -> int:
    """Return the fewest steps that solve a maze. Raises InvalidMaze if it cannot be played."""
    return len(maze.shortest_path()) - 1


def named(cell: Cell) -> str:
    """Write a cell for use in a sentence: `(4, 2)`."""
    return f"({cell[0]}, {cell[1]})"


def written(cell: Cell) -> str:
    """Write a cell for the text formats: `4 2`."""
    return f"{cell[0]} {cell[1]}"


def manhattan(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def step_limit(size: int) -> int:
    """Return the number of steps after which an unfinished game ends."""
    return size**3


def architect_score(maze: Maze, steps: int) -> Fraction:
    """Return the solver's steps divided by the number of walls, or by the distance if greater.

    The solver's score is the reciprocal of this.
    """
    # Without the distance, a maze with no walls would score infinity.
    return Fraction(steps, max(maze.distance, maze.wall_count))


def score_text(score: Fraction | float) -> str:
    """Format a score with three decimals, or with two significant figures if it is below 0.01."""
    value = float(score)
    return f"{value:,.3f}" if value >= 0.01 or value == 0 else f"{Decimal(f'{value:.1e}'):f}"
