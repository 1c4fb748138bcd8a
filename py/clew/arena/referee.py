"""Getting a maze from an architect, and a game from a solver, by the rules.

The referee starts no program. It yields each question for one, and is sent back the answer.
"""

from collections.abc import Generator
from time import monotonic
from typing import NamedTuple, TypeVar

from clew import links
from clew.arena.contest import Contest, Entrant, Fixture
from clew.arena.results import Result, Status
from clew.errors import InputError, quoted
from clew.faults import Broken, Log, Note
from clew.maze.bots import build, solving
from clew.maze.formats.five_lines import cell_in, read_maze
from clew.maze.formats.lines import lines_of
from clew.maze.formats.view_text import view_texts
from clew.maze.game import Game
from clew.maze.rules import Maze

T = TypeVar("T")


class Question(NamedTuple):
    text: str
    seconds: float
    """Allowed for the answer."""
    is_first: bool = True


Answer = str | Broken
Refereeing = Generator[Question | None, Answer, T]
"""Yields None now and then while a built-in bot plays, as a chance to cancel."""


class Submission(NamedTuple):
    """What an architect delivered: a valid maze, or the cause of there being none."""

    maze: Maze | None
    cause: str = ""
    log: tuple[Note, ...] = ()
    late: bool = False


def building(contest: Contest, fixture: Fixture, log: Log) -> Refereeing[Submission]:
    """Ask an architect for a maze, and check it. The caller writes what it says to `log`."""
    if not fixture.architect.command:
        return Submission(build(fixture.size, fixture.seed, architect=fixture.architect.name))
    answer = yield Question(f"{fixture.size} {fixture.seed}\n", contest.start_seconds)
    if isinstance(answer, Broken):
        late = answer.status == "timeout"
        cause = f"It gave no maze within {contest.start_seconds:g} s." if late else str(answer)
        return Submission(None, cause, log.notes, late)
    try:
        maze = read_maze(lines_of(answer))
        if maze.size != fixture.size:
            raise InputError(f"The maze has size {maze.size}, and {fixture.size} was asked for.")
        maze.shortest_path()
    except InputError as flaw:
        return Submission(None, str(flaw), log.notes)
    return Submission(maze, "", log.notes)


class Match(NamedTuple):
    """A game that is still to be played."""

    number: int
    fixture: Fixture
    solver: Entrant
    submission: Submission

    def result(
        self,
        game: Game | None,
        status: Status | None = None,
        cause: str = "",
        log: tuple[Note, ...] = (),
    ) -> Result:
        """With no game, the architect has forfeited it."""
        architect, size, round, seed, _ = self.fixture
        names = self.number, architect.name, self.solver.name, size, round, seed
        log = self.submission.log + log
        if game is None:
            return Result(*names, 0, "invalid-maze", 0.0, self.submission.cause, log)
        status = status or ("solved" if game.finished else "unfinished")
        replay = links.pack({"maze": str(game.maze), "moves": game.moves})
        return Result(
            *names, game.scored_steps, status, float(game.architect_score), cause, log, replay
        )


def matches(contest: Contest, fixture: Fixture, submission: Submission) -> list[Match]:
    numbered = enumerate(contest.solvers, start=fixture.first)
    return [Match(number, fixture, solver, submission) for number, solver in numbered]


def playing(contest: Contest, match: Match, log: Log) -> Refereeing[Result]:
    """Play one game. The caller writes what the solver says to `log`."""
    maze = match.submission.maze
    if maze is None:
        return match.result(None)
    if match.solver.command:
        return (yield from questioning(contest, match, Game(maze), log))
    built_in = solving(maze, match.solver.name)
    while True:
        try:
            next(built_in)
        except StopIteration as end:
            return match.result(end.value)
        yield None


def questioning(contest: Contest, match: Match, game: Game, log: Log) -> Refereeing[Result]:
    """Ask a program for each move, telling it only what it has seen."""
    views, game_seconds = view_texts(game.view), contest.game_seconds(match.solver)
    deadline = monotonic() + game_seconds
    first_wrong = ""
    while not game.over:
        log.move = move = game.steps + 1
        allowed = contest.start_seconds if move == 1 else contest.move_timeout
        answer: Answer = Broken("timeout")
        if (left := deadline - monotonic()) > 0:
            answer = yield Question(next(views), min(allowed, left), move == 1)
        if isinstance(answer, Broken):
            if answer.status == "crashed":
                cause = f"Move {move:,}: {answer}"
            elif left < allowed:
                cause = f"The game took more than {game_seconds:g} s."
            else:
                cause = f"Move {move:,}: no answer within {allowed:g} s. {answer}".strip()
            return match.result(game, answer.status, cause, log.notes)
        cell = cell_in(answer.removeprefix("\ufeff"))
        if not first_wrong and cell not in game.view.choices:
            shown = quoted(answer.strip())
            first_wrong = f"Its answer to move {move:,}, {shown}, was not one of its choices."
        game.step(cell)
    return match.result(game, None, first_wrong, log.notes)
