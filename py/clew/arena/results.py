"""How the games went, and the leaderboards that follow."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from statistics import fmean, median, stdev
from typing import Literal, NamedTuple

from clew import links
from clew.arena.bot_log import LONGEST_LABEL, TimedMark
from clew.arena.contest import Contest, Entrant
from clew.errors import InputError
from clew.faults import Note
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

    def score(self, role: Role) -> float | None:
        """A broken bot pays, and its opponent's mean leaves the game out."""
        if AT_FAULT.get(self.status, role) != role:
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


class Standing(NamedTuple):
    name: str
    author: str
    score: float
    """The mean, which decides."""
    margin: float | None
    """Half the width of the mean's 95% confidence interval."""
    median: float
    games: int
    unfinished: int
    failed: int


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
        return self._leaderboard("architect", self.contest.architects)

    @cached_property
    def solvers(self) -> list[Standing]:
        """Best first."""
        return self._leaderboard("solver", self.contest.solvers)

    @cached_property
    def pairings(self) -> dict[tuple[str, str], float]:
        """The architect's mean score against the solver, where they have played."""
        scores = defaultdict(list)
        for game in self.games:
            if (score := game.score("architect")) is not None:
                scores[game.architect, game.solver].append(score)
        return {pair: fmean(its) for pair, its in scores.items()}

    def _leaderboard(self, role: Role, entrants: Sequence[Entrant]) -> list[Standing]:
        played = defaultdict(list)
        for game in self.games:
            played[getattr(game, role)].append(game)
        standings = [standing(entrant, role, played[entrant.name]) for entrant in entrants]
        return sorted(standings, key=lambda it: -it.score)


def standing(entrant: Entrant, role: Role, games: list[Result]) -> Standing:
    scores = [score for game in games if (score := game.score(role)) is not None]
    count = len(scores)
    return Standing(
        entrant.name,
        entrant.author,
        score=fmean(scores or [0]),
        margin=student(count - 1) * stdev(scores) / sqrt(count) if count > 1 else None,
        median=median(scores or [0.0]),
        games=count,
        unfinished=sum(game.status == "unfinished" for game in games),
        failed=sum(AT_FAULT.get(game.status) == role for game in games),
    )


def student(freedom: int) -> float:
    """Student's t for 95%: from the table, and then by its series in 1/freedom."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    return 1.95996 + (2.3723 + (2.8225 + 2.8 / freedom) / freedom) / freedom
