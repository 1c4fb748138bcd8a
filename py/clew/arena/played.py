"""The record of one game in a contest.

In a contest, *architect* bots build mazes, and every *solver* bot plays one game in each maze. A
`Result` says how one such game ended, and holds enough to replay it. That includes any *marks*:
labels and colours that the solver put on cells to show what it was thinking.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from clew import arguments, faults, links
from clew.arena.bot_log import LONGEST_LABEL, TimedMark
from clew.errors import InputError
from clew.guest import ROLES, Role
from clew.maze.game import Game
from clew.maze.marks import CellMark
from clew.maze.play.challenge import Challenge

Status = Literal["solved", "unfinished", "timeout", "crashed", "invalid-maze"]

AT_FAULT: dict[str, Role] = {"invalid-maze": "architect", "timeout": "solver", "crashed": "solver"}
"""For each status that means a failure, the bot that failed."""


class Result(NamedTuple):
    """The outcome of one game, as listed by `Results.games`.

    Attributes:
        number: The game's number in the contest, from 1.
        architect: The architect's name.
        solver: The solver's name.
        size: The number of cells along each side of the maze.
        round: The round, from 1.
        seed: The seed that the architect was given.
        steps: The steps as scored: the size cubed if the solver did not finish, and 0 if there was
            no maze.
        status: "solved", "unfinished", "timeout", "crashed" or "invalid-maze".
        architect_score: The architect's score. The solver's is its reciprocal.
        cause: What went wrong, in words, or "".
        log: What the bots logged, as (move, text) pairs. The architect's text has move 0.
        replay: The maze, the moves and any marks, packed as in a link. Use `game()` to read it.

    Example:
        >>> from clew import arena
        >>> result = arena.run(arena.Contest(["loops"], ["flood"], sizes=[15], rounds=1)).games[0]
        >>> result.status, result.game().steps == result.steps
        ('solved', True)
    """

    number: int
    architect: str
    solver: str
    size: int
    round: int
    seed: int
    steps: int
    status: Status
    architect_score: float
    cause: str = ""
    log: tuple[faults.Note, ...] = ()
    replay: str = ""

    @property
    def at_fault(self) -> Role | None:
        """The role of the bot that failed, or None if neither did."""
        return AT_FAULT.get(self.status)

    @arguments.checked
    def log_of(self, role: Role) -> str:
        """Return what one of the two bots logged.

        Args:
            role: "architect" or "solver".

        Raises:
            InputError: If the role is neither.
        """
        return faults.text_of(note for note in self.log if (note[0] == 0) == (role == "architect"))

    def score(self, role: Role) -> float | None:
        """Return one bot's score in this game.

        Args:
            role: "architect" or "solver".

        Returns:
            The score, or None if the other bot failed, since that game does not count in this one's
                mean.

        Raises:
            InputError: If the role is neither.
        """
        if role not in ROLES:  # Quicker than @checked, and a leaderboard asks for every game.
            role = arguments.read("role", role, Role)
        if self.at_fault not in (None, role):
            return None
        return self.architect_score if role == "architect" else 1 / self.architect_score

    def game(self) -> Game | None:
        """Return the `clew.maze.Game` as it ended, or None if the architect gave no valid maze.

        Raises:
            InputError: If `replay` is damaged.
        """
        if not self.replay:
            return None
        with suppress(InputError):
            played = Challenge.from_link(self.replay)
            if played.maze.size == self.size:
                return Game(played.maze, played.moves)
        raise InputError(f"The moves of game {self.number:,} are damaged.")


def packed(game: Game, marks: Sequence[TimedMark]) -> str:
    """Pack a game and its marks into the text of `Result.replay`."""
    content: dict[str, object] = {"maze": str(game.maze), "moves": game.moves}
    return links.pack(content | {"marks": marks} if marks else content)


def marks_in(result: Result) -> list[TimedMark]:
    """Return the marks that the solver made in a game that had a maze. See `bot_log.py`."""
    with suppress(InputError):
        listed = links.field(links.unpack(result.replay), "marks", list, [])
        return [read_mark(item, result.size) for item in listed]
    raise InputError(f"The marks of game {result.number:,} are damaged.")


def read_mark(item: object, size: int) -> TimedMark:
    match item:
        case [int(move), [int(cell), str(text), str(colour)]] if 0 <= cell < size**2:
            return move, CellMark(cell, text[:LONGEST_LABEL], colour)
    raise InputError("This is not a mark.")
