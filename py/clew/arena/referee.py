"""The referee, which gets a maze from an architect and a game from a solver, by the rules.

Maze bots have two roles: an *architect* builds a maze, and a *solver* walks through it without
seeing it in advance. Either may be built in, or be a user's program (one with a `command`), which
is sent text and answers in text. The referee checks each answer, and keeps count of the time used.

The referee itself starts no program and has no clock. Its functions are generators, so the command
(`host/games.py`) and the page (`bridge/adapters/`) can share them. For one game:

1. `get_maze` yields a `Question` such as "9 1", which is a size and a seed.
2. The caller runs the architect, and sends back its `Reply`, or `Broken` if it failed.
3. `get_maze` returns a `Submission`, and `matches` pairs its maze with each solver.
4. `play_match` yields a question for each move in the same way, and returns the `Result`.
"""

from collections.abc import Generator
from typing import Any, NamedTuple, TypeVar

from clew.arena import bot_log, played, wrong_answers
from clew.arena.contest import Contest, Entrant, ScheduledMaze, TimeLimits
from clew.errors import InputError
from clew.faults import Broken, Log, Note
from clew.maze.bots import build, solving
from clew.maze.formats import five_lines, lines, view_text
from clew.maze.game import Game
from clew.maze.rules import Maze

T = TypeVar("T")

DEFAULT_LIMITS = Contest().time_limits(Entrant("", streaming=True))
"""The time limits outside a contest: while a bot is being written, and for grading lessons."""


class Question(NamedTuple):
    """The text to send to a bot: a size and a seed, or a solver's view."""

    text: str
    seconds: float
    """The time allowed for the answer."""
    is_first: bool = True
    """Whether it begins a game."""


class Reply(NamedTuple):
    """The text that a bot sent back."""

    text: str
    seconds: float = 0
    """The time that the bot itself took, as measured by whoever ran it."""


Answer = Reply | Broken
Refereeing = Generator[Question, Answer, T]
"""A step of refereeing that questions a bot, and finally returns a T."""


class Submission(NamedTuple):
    """What an architect delivered: a valid maze, or else the cause of its failure."""

    maze: Maze | None
    cause: str = ""
    log: tuple[Note, ...] = ()
    rejected: Maze | None = None
    """A maze that could be read but is not valid, for the workbench to show."""


def ask(question: Question) -> Refereeing[Answer]:
    """Ask one question. A reply that came too late counts as a time-out."""
    answer = yield question
    is_late = isinstance(answer, Reply) and answer.seconds > question.seconds
    return Broken("timeout") if is_late else answer


def get_maze(contest: Contest, scheduled: ScheduledMaze, log: Log) -> Refereeing[Submission]:
    """Get a maze from a built-in architect or a program. The caller writes the program's output to
    `log`.
    """
    if not scheduled.architect.command:
        return Submission(build(scheduled.size, scheduled.seed, architect=scheduled.architect.name))
    seconds = contest.time_limits(scheduled.architect).start
    return (yield from request_maze(scheduled.size, scheduled.seed, seconds, log))


def request_maze(size: int, seed: int, seconds: float, log: Log) -> Refereeing[Submission]:
    """Ask a program for a maze, and check it."""
    answer = yield from ask(Question(f"{size} {seed}\n", seconds))
    if isinstance(answer, Broken):
        late = f"It gave no maze within {seconds:g} s. {answer}".strip()
        return Submission(None, late if answer.status == "timeout" else str(answer), log.notes)
    maze = None
    try:
        maze = five_lines.read_maze(lines.lines_of(answer.text))
        if maze.size != size:
            raise InputError(f"The maze has size {maze.size}, and {size} was asked for.")
        maze.shortest_path()
    except InputError as flaw:
        return Submission(None, str(flaw), log.notes, maze)
    return Submission(maze, "", log.notes)


class Ending(NamedTuple):
    """What went wrong in a game, if anything did."""

    status: played.Status | None = None
    """Set only if the solver crashed or ran out of time."""
    cause: str = ""


class Match(NamedTuple):
    """A game that is still to be played."""

    number: int
    scheduled: ScheduledMaze
    solver: Entrant
    submission: Submission

    def result(self, game: Game | None, ending: Ending, log: bot_log.BotLog) -> played.Result:
        """Make this match's Result. `game` is None if the architect gave no valid maze."""
        architect, size, round, seed, _ = self.scheduled
        names = self.number, architect.name, self.solver.name, size, round, seed
        notes = self.submission.log + log.notes
        if game is None:
            return played.Result(*names, 0, "invalid-maze", 0.0, self.submission.cause, notes)
        status = ending.status or ("solved" if game.finished else "unfinished")
        score, replay = float(game.architect_score), played.packed(game, log.marks)
        return played.Result(*names, game.scored_steps, status, score, ending.cause, notes, replay)


def matches(contest: Contest, scheduled: ScheduledMaze, submission: Submission) -> list[Match]:
    """Return the games to play in one maze, one for each solver."""
    numbered = enumerate(contest.solvers, start=scheduled.first)
    return [Match(number, scheduled, solver, submission) for number, solver in numbered]


def play_match(
    contest: Contest, match: Match, log: bot_log.BotLog
) -> Generator[Question | float, Any, played.Result]:
    """Play one game. The caller writes the solver's standard error to `log`.

    A built-in solver needs no questions. It yields its progress instead, so that it can be cancelled.
    """
    maze = match.submission.maze
    if maze is None:
        return match.result(None, Ending(), log)
    if match.solver.command:
        game = Game(maze)
        ending = yield from request_moves(game, contest.time_limits(match.solver), log)
        return match.result(game, ending, log)
    game = yield from solving(maze, match.solver.name)
    return match.result(game, Ending(), log)


def request_moves(game: Game, limits: TimeLimits, log: Log) -> Refereeing[Ending]:
    """Ask a program for each move, telling it only what it has seen."""
    # `views` yields the text of what the solver sees now. `wrong` collects illegal answers for the
    # report, and `left` is the seconds that remain for the whole game.
    views, wrong, left = view_text.view_texts(game.view), wrong_answers.WrongAnswers(), limits.game
    while not game.over:
        log.move = move = game.steps + 1
        allowed = limits.start if move == 1 else limits.move
        answer = yield from ask(Question(next(views), min(allowed, left), move == 1))
        if isinstance(answer, Broken):
            if answer.status == "crashed":
                cause = f"Move {move:,}: {answer}"
            elif left < allowed:
                cause = f"The game took more than {limits.game:g} s."
            else:
                cause = f"Move {move:,}: no answer within {allowed:g} s. {answer}".strip()
            return Ending(answer.status, f"{cause} {wrong}".strip())
        left -= answer.seconds
        cell = five_lines.cell_in(answer.text.removeprefix("\ufeff"))
        wrong.record(answer.text, cell, game.view.choices)
        game.step(cell)
    return Ending(None, str(wrong))
