"""How the games went, and the leaderboards that follow."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Literal, NamedTuple

from clew import links
from clew.arena.bot_log import LONGEST_LABEL, TimedMark
from clew.arena.contest import Contest
from clew.arena.leaderboard import Line, Standing, leaderboard
from clew.errors import InputError
from clew.faults import Note, text_of
from clew.maze.challenge import Challenge
from clew.maze.game import Game
from clew.maze.marks import CellMark

Status = Literal["solved", "unfinished", "timeout", "crashed", "invalid-maze"]
Role = Literal["architect", "solver"]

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

    def log_of(self, role: Role) -> str:
        """What one of the two bots wrote. The architect's notes come before any move."""
        return text_of(note for note in self.log if (note[0] == 0) == (role == "architect"))

    def score(self, role: Role) -> float | None:
        """A broken bot pays, and its opponent's mean leaves the game out."""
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
    marks = []
    for given in links.field(links.unpack(result.replay), "marks", list, []):
        match given:
            case [int(move), [int(cell), str(text), str(colour)]] if 0 <= cell < result.size**2:
                marks.append((move, CellMark(cell, text[:LONGEST_LABEL], colour)))
            case _:
                raise InputError(f"The marks of game {result.number:,} are damaged.")
    return marks


@dataclass(frozen=True)
class Results:
    contest: Contest
    games: Sequence[Result]
    """In the order of their numbers."""

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        from clew.arena.notebook import show_results  # No page needs it.

        return show_results(self)

    @cached_property
    def architects(self) -> list[Standing]:
        """Best first."""
        return [it.standing for it in self.leaderboard("architect")]

    @cached_property
    def solvers(self) -> list[Standing]:
        """Best first."""
        return [it.standing for it in self.leaderboard("solver")]

    @cached_property
    def pairings(self) -> dict[tuple[str, str], float]:
        """The architect's mean score against the solver, where they have played."""
        scores = defaultdict(list)
        for game in self.games:
            if (score := game.score("architect")) is not None:
                scores[game.architect, game.solver].append(score)
        return {pair: fmean(its) for pair, its in scores.items()}

    def places(self, role: Role) -> dict[str, int | None]:
        """By name. Equal scores share a place, and a bot with no scored game has none."""
        return {it.entrant.name: it.place for it in self.leaderboard(role)}

    def leaderboard(self, role: Role) -> list[Line]:
        return self._leaderboards[role]

    @cached_property
    def _leaderboards(self) -> dict[Role, list[Line]]:
        return {
            "architect": leaderboard("architect", self.contest.architects, self.games),
            "solver": leaderboard("solver", self.contest.solvers, self.games),
        }
