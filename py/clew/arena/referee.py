"""The referee, which gets a maze from an architect and moves from a solver, by the rules.

Maze bots have two roles: an *architect* builds a maze, and a *solver* walks through it without
seeing it in advance. Both are sent text, and answer in text. The referee checks each answer, and
keeps count of the time used.

It starts no program and has no clock, so that the command and the page can share it. Its two entry
points are generators. For each `Question` that they yield, the caller runs the bot, and sends back
its `Reply`, or `Broken` if it crashed or ran out of time.

    request_maze     asks one question, a size and a seed         returns a Submission
    request_moves    asks for each move, with the solver's view   returns an Ending
"""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from clew import errors, faults
from clew.arena import contest, played, wrong_answers
from clew.maze import Game, Maze
from clew.maze.formats import five_lines, lines, view_text

T = TypeVar("T")

DEFAULT_LIMITS = contest.Contest().time_limits(contest.Entrant("", streaming=True))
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


Answer = Reply | faults.Broken
Refereeing = Generator[Question, Answer, T]
"""A step of refereeing that questions a bot, and finally returns a T."""


class Submission(NamedTuple):
    """What an architect delivered: a valid maze, or else the cause of its failure."""

    maze: Maze | None
    cause: str = ""
    log: tuple[faults.Note, ...] = ()
    rejected: Maze | None = None
    """A maze that could be read but is not valid, for the workbench to show."""


def ask(question: Question) -> Refereeing[Answer]:
    """Ask one question. A reply that came too late counts as a time-out."""
    answer = yield question
    is_late = isinstance(answer, Reply) and answer.seconds > question.seconds
    return faults.Broken("timeout") if is_late else answer


def request_maze(size: int, seed: int, seconds: float, log: faults.Log) -> Refereeing[Submission]:
    """Ask a program for a maze, and check it."""
    answer = yield from ask(Question(f"{size} {seed}\n", seconds))
    if isinstance(answer, faults.Broken):
        late = f"It gave no maze within {seconds:g} s. {answer}".strip()
        return Submission(None, late if answer.status == "timeout" else str(answer), log.notes)
    maze = None
    try:
        maze = five_lines.read_maze(lines.lines_of(answer.text))
        if maze.size != size:
            raise errors.InputError(f"The maze has size {maze.size}, and {size} was asked for.")
        maze.shortest_path()
    except errors.InputError as flaw:
        return Submission(None, str(flaw), log.notes, maze)
    return Submission(maze, "", log.notes)


class Ending(NamedTuple):
    """What went wrong in a game, if anything did."""

    status: played.Status | None = None
    """Set only if the solver crashed or ran out of time."""
    cause: str = ""


def request_moves(game: Game, limits: contest.TimeLimits, log: faults.Log) -> Refereeing[Ending]:
    """Ask a program for each move, telling it only what it has seen."""
    views = view_text.view_texts(game.view)  # Each `next` gives the text of what it sees now.
    wrong = wrong_answers.WrongAnswers()  # As text, this describes any illegal moves.
    seconds_left = limits.game
    while not game.over:
        log.move = move = game.steps + 1  # The log files what the bot prints under this move.
        allowed = limits.start if move == 1 else limits.move
        answer = yield from ask(Question(next(views), min(allowed, seconds_left), move == 1))
        if isinstance(answer, faults.Broken):
            if answer.status == "crashed":
                cause = f"Move {move:,}: {answer}"
            elif seconds_left < allowed:
                cause = f"The game took more than {limits.game:g} s."
            else:
                cause = f"Move {move:,}: no answer within {allowed:g} s. {answer}".strip()
            return Ending(answer.status, f"{cause} {wrong}".strip())
        seconds_left -= answer.seconds
        cell = five_lines.cell_in(answer.text.removeprefix("\ufeff"))  # A byte order mark.
        wrong.record(answer.text, cell, game.view.choices)
        game.step(cell)  # An illegal move costs a step, and the solver stays where it is.
    return Ending(None, str(wrong))
