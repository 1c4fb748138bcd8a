"""A game in the fog: what the solver sees, and what each step does."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from clew.arguments import checked, is_several, read
from clew.display import Displayed
from clew.errors import InputError, quoted
from clew.maze.grid import (
    ALL_SIDES,
    DOWN,
    LEFT,
    OPPOSITE,
    RIGHT,
    STEP,
    UP,
    Cell,
    beside,
    index,
    open_field,
    ways,
)
from clew.maze.rules import Maze, architect_score, shortest, step_limit
from clew.words import counted

MOVES = {"D": DOWN, "U": UP, "R": RIGHT, "L": LEFT}
STAY = "-"
"""The move of a solver whose answer was not one of its choices."""

_LETTERS = {STEP[side]: ord(letter) for letter, side in MOVES.items()}
_STEPS = [[STEP[side] for side, _ in choices] for choices in ways(2)]


class View:
    """All that a solver may know. It is brought up to date in place after each step."""

    def __init__(self, size: int, start: Cell, end: Cell) -> None:
        self.size = size
        self.start = start
        self.end = end
        self.position = start
        self.choices: list[Cell] = []
        """The cells one step away, in the order down, up, right, left."""
        self.open = bytearray(size * size)
        """For each cell by number, the sides seen to be open."""
        self.possible = open_field(size)
        """For each cell by number, the sides not seen to be walls."""

    def stand(self, cell: Cell, exits: int) -> None:
        """Stand on a cell, and see its four sides."""
        row, column = self.position = cell
        self.choices = [(row + down, column + across) for down, across in _STEPS[exits]]
        here = row * self.size + column
        if unseen := self.possible[here] ^ self.open[here]:
            self.possible[here] = self.open[here] = exits
            for side, stride in ways(self.size)[unseen]:
                if exits & side:
                    self.open[here + stride] |= OPPOSITE[side]
                else:
                    self.possible[here + stride] &= ALL_SIDES ^ OPPOSITE[side]


class Game(Displayed):
    """One solver's way through one maze."""

    @checked
    def __init__(self, maze: Maze, moves: Sequence[str] = "") -> None:
        """Begin a game, or take one up after the moves so far."""
        self.maze = maze
        self.shortest = shortest(maze)
        self.view = View(maze.size, maze.start, maze.end)
        self.view.stand(maze.start, maze.exits[index(maze.start, maze.size)])
        self.over = False
        self._limit = step_limit(maze.size)
        self._moves = bytearray()
        for move in "".join(moves):
            self._repeat(move)

    def __repr__(self) -> str:
        steps = counted(self.steps, "step")
        return f"<Game of size {self.maze.size}, {steps}, finished={self.finished}>"

    def step(self, cell: Cell | None) -> None:
        """Take a step to a cell. Anything but one of the choices costs a step and goes nowhere."""
        view, maze = self.view, self.maze
        if type(cell) is not tuple and is_several(cell):
            cell = read("cell", cell, Cell)
        if cell is not None and cell in view.choices:
            row, column = cell
            self._moves.append(_LETTERS[row - view.position[0], column - view.position[1]])
            view.stand(cell, maze.exits[row * maze.size + column])
        else:
            self._moves.append(ord(STAY))
        self.over = view.position == maze.end or len(self._moves) >= self._limit

    def _repeat(self, move: str) -> None:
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
        """Where the solver has stood, in order."""
        sides = (MOVES[move] for move in self.moves if move != STAY)
        return list(accumulate(sides, beside, initial=self.maze.start))

    @property
    def steps(self) -> int:
        return len(self._moves)

    @property
    def finished(self) -> bool:
        return self.view.position == self.maze.end

    @property
    def scored_steps(self) -> int:
        """The steps taken or, if they did not reach the end, all that were allowed."""
        return self.steps if self.finished else self._limit

    @property
    def wasted(self) -> int:
        """Steps beyond the shortest path."""
        return self.scored_steps - self.shortest

    @property
    def architect_score(self) -> Fraction:
        return architect_score(self.maze, self.scored_steps)

    @property
    def solver_score(self) -> Fraction:
        return 1 / self.architect_score
