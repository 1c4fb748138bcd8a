"""Getting a maze from an architect, and a game from a solver, by the rules.

The referee starts no program. It yields each question for one, and is sent back the answer.
"""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from clew.arena.bot_log import BotLog
from clew.arena.contest import Allowance, Contest, Entrant, Fixture
from clew.arena.played import Result, Status, packed
from clew.arena.wrong_answers import WrongAnswers
from clew.errors import InputError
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


class Said(NamedTuple):
    text: str
    seconds: float = 0
    """The bot's own time for it. The referee has no clock, so it cannot charge a bot for ours."""


Answer = Said | Broken
Refereeing = Generator[Question | None, Answer | None, T]
"""Yields None now and then while a built-in bot plays, as a chance to cancel."""


class Submission(NamedTuple):
    """What an architect delivered: a valid maze, or the cause of there being none."""

    maze: Maze | None
    cause: str = ""
    log: tuple[Note, ...] = ()
    rejected: Maze | None = None
    """A maze that could be read, but not played."""


def asking(question: Question) -> Refereeing[Answer]:
    answer = yield question
    assert answer is not None
    is_late = isinstance(answer, Said) and answer.seconds > question.seconds
    return Broken("timeout") if is_late else answer


def building(contest: Contest, fixture: Fixture, log: Log) -> Refereeing[Submission]:
    """Get a fixture's maze. The caller writes what the architect says to `log`."""
    if not fixture.architect.command:
        return Submission(build(fixture.size, fixture.seed, architect=fixture.architect.name))
    return (yield from commissioning(fixture.size, fixture.seed, contest.start_seconds, log))


def commissioning(size: int, seed: int, seconds: float, log: Log) -> Refereeing[Submission]:
    """Ask a program for a maze, and check it."""
    answer = yield from asking(Question(f"{size} {seed}\n", seconds))
    if isinstance(answer, Broken):
        late = f"It gave no maze within {seconds:g} s. {answer}".strip()
        return Submission(None, late if answer.status == "timeout" else str(answer), log.notes)
    maze = None
    try:
        maze = read_maze(lines_of(answer.text))
        if maze.size != size:
            raise InputError(f"The maze has size {maze.size}, and {size} was asked for.")
        maze.shortest_path()
    except InputError as flaw:
        return Submission(None, str(flaw), log.notes, maze)
    return Submission(maze, "", log.notes)


class Ending(NamedTuple):
    """What went wrong in a game, if anything did."""

    status: Status | None = None
    """Only if the solver broke."""
    cause: str = ""


class Match(NamedTuple):
    """A game that is still to be played."""

    number: int
    fixture: Fixture
    solver: Entrant
    submission: Submission

    def result(self, game: Game | None, ending: Ending, log: BotLog) -> Result:
        """With no game, the architect has forfeited it."""
        architect, size, round, seed, _ = self.fixture
        names = self.number, architect.name, self.solver.name, size, round, seed
        notes = self.submission.log + log.notes
        if game is None:
            return Result(*names, 0, "invalid-maze", 0.0, self.submission.cause, notes)
        status = ending.status or ("solved" if game.finished else "unfinished")
        score, replay = float(game.architect_score), packed(game, log.marks)
        return Result(*names, game.scored_steps, status, score, ending.cause, notes, replay)


def matches(contest: Contest, fixture: Fixture, submission: Submission) -> list[Match]:
    numbered = enumerate(contest.solvers, start=fixture.first)
    return [Match(number, fixture, solver, submission) for number, solver in numbered]


def playing(contest: Contest, match: Match, log: BotLog) -> Refereeing[Result]:
    """Play one game. The caller writes what the solver says to `log`."""
    maze = match.submission.maze
    if maze is None:
        return match.result(None, Ending(), log)
    if match.solver.command:
        game = Game(maze)
        ending = yield from questioning(game, contest.allowance(match.solver), log)
        return match.result(game, ending, log)
    built_in = solving(maze, match.solver.name)
    while True:
        try:
            next(built_in)
        except StopIteration as end:
            return match.result(end.value, Ending(), log)
        yield None


def questioning(game: Game, allowance: Allowance, log: Log) -> Refereeing[Ending]:
    """Ask a program for each move, telling it only what it has seen."""
    views, wrong, left = view_texts(game.view), WrongAnswers(), allowance.game
    while not game.over:
        log.move = move = game.steps + 1
        allowed = allowance.start if move == 1 else allowance.move
        answer = yield from asking(Question(next(views), min(allowed, left), move == 1))
        if isinstance(answer, Broken):
            if answer.status == "crashed":
                cause = f"Move {move:,}: {answer}"
            elif left < allowed:
                cause = f"The game took more than {allowance.game:g} s."
            else:
                cause = f"Move {move:,}: no answer within {allowed:g} s. {answer}".strip()
            return Ending(answer.status, f"{cause} {wrong}".strip())
        left -= answer.seconds
        cell = cell_in(answer.text.removeprefix("\ufeff"))
        wrong.hear(answer.text, cell, game.view.choices)
        game.step(cell)
    return Ending(None, str(wrong))
