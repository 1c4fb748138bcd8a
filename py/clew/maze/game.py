"""One game in a maze: what the solver has seen so far, and what each step does.

The maze is hidden in fog. A solver knows the start and the end, but sees only the four sides of
each cell that it stands on.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from clew.arguments import checked, is_several, read
from clew.display import Displayed
from clew.errors import InputError, quoted
from clew.maze import grid
from clew.maze.grid import MASKS, OPPOSITE, SIDES, STEP, Cell, beside, index
from clew.maze.rules import Maze, architect_score, shortest, step_limit
from clew.words import counted

MOVES = dict(zip("DURL", SIDES, strict=True))
"""The side that each letter of a game's moves stands for: down, up, right and left."""
STAY = "-"
"""The letter for a step that went nowhere, because the answer was not one of the choices."""

_LETTERS = {STEP[side]: ord(letter) for letter, side in MOVES.items()}
_STEPS = [[STEP[side] for side in SIDES if mask & side] for mask in MASKS]
"""For each mask of sides, the change in (row, column) of a step through each side in it."""


class View:
    """Everything that a solver knows. It is updated in place after each step.

    Attributes:
        size: The number of cells along each side of the maze.
        start: The start, as (row, column).
        end: The end.
        position: The cell that the solver is on.
        choices: The cells that it can step to, in the order down, up, right, left.
    """

    def __init__(self, size: int, start: Cell, end: Cell) -> None:
        self.size = size
        self.start = start
        self.end = end
        self.position = start
        self.choices: list[Cell] = []

        self.open = bytearray(size * size)
        """For each cell, numbered row by row, a bit mask of the sides that are known to be open."""
        self.possible = grid.open_field(size)
        """For each cell, the mask of sides that are open or not yet seen."""
        self._sides_and_strides = grid.sides_and_strides(size)

    def stand(self, cell: Cell, exits: int) -> None:
        """Move to a cell whose open sides are the mask `exits`, and record its four sides as seen."""
        row, column = self.position = cell
        self.choices = [(row + down, column + across) for down, across in _STEPS[exits]]
        here = row * self.size + column
        unseen = self.possible[here] & ~self.open[here]
        self.possible[here] = self.open[here] = exits
        # A side is shared with a neighbour, so record each new one in that cell too. The side's
        # *stride* is the difference between the two cells' numbers.
        for side, stride in self._sides_and_strides[unseen]:
            neighbour, its_side = here + stride, OPPOSITE[side]
            if exits & side:
                self.open[neighbour] |= its_side  # It is a passage.
            else:
                self.possible[neighbour] &= ~its_side  # It is a wall.


class Game(Displayed):
    """One solver's walk through one maze. Call `step` until `over` is true.

    Args:
        maze: The maze to play.
        moves: Moves that were already made, in the form of the `moves` property.

    Attributes:
        maze: The maze.
        view: What the solver knows: `size`, `start`, `end`, `position` and `choices`.
        shortest: The fewest steps in which the maze can be solved.
        over: Whether the solver is at the end, or has used all of its size³ steps.

    Raises:
        InputError: If one of the moves is not possible.
        InvalidMaze: If the maze has no path from its start to a different end.

    Example:
        >>> game = Game(Maze(2, (0, 0), (1, 1), "10", "00"), "R")
        >>> game.view.choices
        [(1, 1), (0, 0)]
        >>> game.step((1, 1))
        >>> game.moves, game.finished
        ('RD', True)
    """

    @checked
    def __init__(self, maze: Maze, moves: Sequence[str] = "") -> None:
        self.maze = maze
        self.shortest = shortest(maze)
        self.view = View(maze.size, maze.start, maze.end)
        self.view.stand(maze.start, maze.exits[index(maze.start, maze.size)])
        self.over = False
        self._limit = step_limit(maze.size)
        self._moves = bytearray()
        for move in "".join(moves):
            self._replay(move)

    def __repr__(self) -> str:
        steps = counted(self.steps, "step")
        return f"<Game of size {self.maze.size}, {steps}, finished={self.finished}>"

    def step(self, cell: Cell | None) -> None:
        """Take one step.

        Args:
            cell: One of `view.choices`. Any other cell, or None, costs a step and goes nowhere.

        Raises:
            InputError: If the game is over, or `cell` is a list or an array, but not of two whole
                numbers.
        """
        if self.over:
            raise InputError("The game is over, so it cannot take another step.")
        view, maze = self.view, self.maze
        if type(cell) is not tuple and is_several(cell):
            cell = read("cell", cell, Cell)
        if cell is not None and cell in view.choices:
            # Use the choice itself, since a cell such as (1.0, 1.0) only equals it.
            row, column = cell = view.choices[view.choices.index(cell)]
            self._moves.append(_LETTERS[row - view.position[0], column - view.position[1]])
            view.stand(cell, maze.exits[row * maze.size + column])
        else:
            self._moves.append(ord(STAY))
        self.over = view.position == maze.end or len(self._moves) >= self._limit

    def _replay(self, move: str) -> None:
        cell = beside(self.view.position, MOVES[move]) if move in MOVES else None
        if self.over or (move != STAY and cell not in self.view.choices):
            raise InputError(f"Move {self.steps + 1:,}, {quoted(move)}, is not possible there.")
        self.step(cell)

    @property
    def moves(self) -> str:
        """A letter for each step: D, U, R or L, or - for one that went nowhere."""
        return self._moves.decode()

    @property
    def cells(self) -> list[Cell]:
        """The cells that the solver has stood on, in order, beginning with the start."""
        sides = (MOVES[move] for move in self.moves if move != STAY)
        return list(accumulate(sides, beside, initial=self.maze.start))

    @property
    def steps(self) -> int:
        """The number of steps taken, including those that went nowhere."""
        return len(self._moves)

    @property
    def finished(self) -> bool:
        """Whether the solver is at the end."""
        return self.view.position == self.maze.end

    @property
    def scored_steps(self) -> int:
        """The steps that count for the score: those taken if finished, or else the limit of size³."""
        return self.steps if self.finished else self._limit

    @property
    def wasted(self) -> int:
        """How many more steps are scored than the shortest path takes."""
        return self.scored_steps - self.shortest

    @property
    def architect_score(self) -> Fraction:
        """The scored steps, divided by the greater of the maze's `wall_count` and `distance`."""
        return architect_score(self.maze, self.scored_steps)

    @property
    def solver_score(self) -> Fraction:
        """The reciprocal of the architect's score."""
        return 1 / self.architect_score
