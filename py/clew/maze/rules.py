"""What a maze is, when it is valid, and how a game in it is scored."""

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
    """A maze that is well written, but cannot be played."""

    is_verdict = True


@dataclass(frozen=True)
class Maze(Displayed):
    """A square maze. `horizontal` and `vertical` are the challenge's strings, 1 for a wall."""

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
        """The five lines."""
        cells = written(self.start), written(self.end)
        return "\n".join((str(self.size), *cells, self.horizontal, self.vertical))

    @property
    def wall_count(self) -> int:
        return self.horizontal.count("1") + self.vertical.count("1")

    @property
    def distance(self) -> int:
        """Rows plus columns from start to end."""
        return manhattan(self.start, self.end)

    @cached_property
    def exits(self) -> bytes:
        return exits_from(self.horizontal, self.vertical, self.size)

    @cached_property
    def _route(self) -> list[int] | None:
        ends = index(self.start, self.size), index(self.end, self.size)
        return route(self.exits, self.size, *ends)

    @checked
    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells one step away, in the order down, up, right, left."""
        if not all(0 <= part < self.size for part in cell):
            raise InputError(f"The cell must be in rows and columns 0 to {self.size - 1}.", "cell")
        here = index(cell, self.size)
        return [divmod(here + it, self.size) for it in strides(self.size)[self.exits[here]]]

    def passages(self) -> list[tuple[Cell, Cell]]:
        """Each pair of cells that are one step apart, once."""
        size = self.size
        return [
            (divmod(here, size), divmod(here + stride, size))
            for here, exits in enumerate(self.exits)
            for stride in strides(size)[exits]
            if stride > 0
        ]

    def shortest_path(self) -> list[Cell]:
        """The cells from start to end, both included. Raises InvalidMaze if there is no way."""
        start, end = named(self.start), named(self.end)
        if self.start == self.end:
            raise InvalidMaze(f"Start and end must differ: both are at {start}.")
        if self._route is None:
            raise InvalidMaze(f"There is no path from the start {start} to the end {end}.")
        return [divmod(cell, self.size) for cell in self._route]


def from_exits(exits: Exits, size: int, start: int, end: int) -> Maze:
    return Maze(size, divmod(start, size), divmod(end, size), *walls_from(exits, size))


def shortest(maze: Maze) -> int:
    """The fewest steps that solve a maze. Raises InvalidMaze if none do."""
    return len(maze.shortest_path()) - 1


def named(cell: Cell) -> str:
    """A cell in a sentence."""
    return f"({cell[0]}, {cell[1]})"


def written(cell: Cell) -> str:
    """A cell in the challenge's formats."""
    return f"{cell[0]} {cell[1]}"


def manhattan(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def step_limit(size: int) -> int:
    return size**3


def architect_score(maze: Maze, steps: int) -> Fraction:
    """Steps over the greater of walls and distance. The solver's score is its reciprocal."""
    # Without the distance, a maze with no walls would score infinity.
    return Fraction(steps, max(maze.distance, maze.wall_count))


def score_text(score: Fraction | float) -> str:
    """A score as people read it: three decimals, or more if it would otherwise look like nothing."""
    value = float(score)
    return f"{value:,.3f}" if value >= 0.01 or value == 0 else f"{Decimal(f'{value:.1e}'):f}"
