"""One game of a contest, as it went."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from clew import links
from clew.arena.bot_log import LONGEST_LABEL, TimedMark
from clew.arguments import checked, read
from clew.errors import InputError
from clew.faults import Note, text_of
from clew.guest import ROLES, Role
from clew.maze.game import Game
from clew.maze.marks import CellMark
from clew.maze.play.challenge import Challenge

Status = Literal["solved", "unfinished", "timeout", "crashed", "invalid-maze"]

AT_FAULT: dict[Status, Role] = {
    "invalid-maze": "architect",
    "timeout": "solver",
    "crashed": "solver",
}


class Result(NamedTuple):
    number: int
    architect: str
    solver: str
    size: int
    round: int
    seed: int
    steps: int
    """As scored: the size cubed for a game that was not finished, and 0 if there was no maze."""
    status: Status
    architect_score: float
    cause: str = ""
    log: tuple[Note, ...] = ()
    replay: str = ""
    """The maze, the moves and any marks, packed as in a link."""

    @property
    def at_fault(self) -> Role | None:
        """The bot that broke, if one did."""
        return AT_FAULT.get(self.status)

    @checked
    def log_of(self, role: Role) -> str:
        """What one of the two bots wrote. The architect's notes come before any move."""
        return text_of(note for note in self.log if (note[0] == 0) == (role == "architect"))

    def score(self, role: Role) -> float | None:
        """A broken bot pays, and its opponent's mean leaves the game out."""
        if (
            role not in ROLES
        ):  # A leaderboard asks this of every game, so it is read only if need be.
            role = read("role", role, Role)
        if self.at_fault not in (None, role):
            return None
        return self.architect_score if role == "architect" else 1 / self.architect_score

    def game(self) -> Game | None:
        """The game as it ended, unless there was no maze to play."""
        if not self.replay:
            return None
        with suppress(InputError):
            played = Challenge.from_link(self.replay)
            if played.maze.size == self.size:
                return Game(played.maze, played.moves)
        raise InputError(f"The moves of game {self.number:,} are damaged.")


def packed(game: Game, marks: Sequence[TimedMark]) -> str:
    content: dict[str, object] = {"maze": str(game.maze), "moves": game.moves}
    return links.pack(content | {"marks": marks} if marks else content)


def marks_in(result: Result) -> list[TimedMark]:
    marks, damaged = [], InputError(f"The marks of game {result.number:,} are damaged.")
    try:
        listed = links.field(links.unpack(result.replay), "marks", list, [])
    except InputError:
        raise damaged from None
    for given in listed:
        match given:
            case [int(move), [int(cell), str(text), str(colour)]] if 0 <= cell < result.size**2:
                marks.append((move, CellMark(cell, text[:LONGEST_LABEL], colour)))
            case _:
                raise damaged
    return marks
