"""One game by the rules. How a program is reached is the caller's business."""

from time import monotonic
from typing import NamedTuple

from clew import links
from clew.arena.contest import Contest, Entrant, Fixture
from clew.arena.results import Result, Status
from clew.errors import InputError, quoted
from clew.faults import Broken, Note
from clew.maze.formats.five_lines import cell_in, read_maze
from clew.maze.formats.lines import lines_of
from clew.maze.formats.view_text import view_texts
from clew.maze.game import Game
from clew.maze.rules import Maze


class Submission(NamedTuple):
    """What an architect delivered: a valid maze, or the cause of there being none."""

    maze: Maze | None
    cause: str = ""
    log: tuple[Note, ...] = ()


def architect_input(fixture: Fixture) -> str:
    return f"{fixture.size} {fixture.seed}\n"


def checked_submission(text: str, fixture: Fixture, log: tuple[Note, ...]) -> Submission:
    try:
        maze = read_maze(lines_of(text))
        if maze.size != fixture.size:
            raise InputError(f"The maze has size {maze.size}, and {fixture.size} was asked for.")
        maze.shortest_path()
    except InputError as flaw:
        return Submission(None, str(flaw), log)
    return Submission(maze, "", log)


def failed_submission(broken: Broken, contest: Contest, log: tuple[Note, ...]) -> Submission:
    late = f"It gave no maze within {contest.start_seconds:g} s."
    return Submission(None, late if broken.status == "timeout" else str(broken), log)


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


class Referee:
    """Stands between a maze and a program, which is told only what it has seen."""

    def __init__(self, contest: Contest, match: Match, maze: Maze) -> None:
        self.contest = contest
        self.match = match
        self.game = Game(maze)
        self._views = view_texts(self.game.view)
        self._deadline = monotonic() + contest.game_seconds(match.solver)
        self._first_wrong = ""

    @property
    def _move_seconds(self) -> float:
        return self.contest.move_timeout if self.game.steps else self.contest.start_seconds

    def question(self) -> tuple[str, float]:
        """The view, and the seconds allowed for its answer."""
        if (left := self._deadline - monotonic()) <= 0:
            raise Broken("timeout")
        return next(self._views), min(self._move_seconds, left)

    def hear(self, answer: str) -> None:
        cell = cell_in(answer.removeprefix("\ufeff"))
        if not self._first_wrong and cell not in self.game.view.choices:
            self._first_wrong = (
                f"Its answer to move {self.game.steps + 1:,}, {quoted(answer.strip())}, "
                "was not one of its choices."
            )
        self.game.step(cell)

    def result(self, log: tuple[Note, ...], broken: Broken | None = None) -> Result:
        if broken is None:
            return self.match.result(self.game, None, self._first_wrong, log)
        return self.match.result(self.game, broken.status, self._cause(broken), log)

    def _cause(self, broken: Broken) -> str:
        solver, move = self.match.solver, f"Move {self.game.steps + 1:,}"
        if broken.status == "crashed":
            return f"{move}: {broken}"
        if monotonic() >= self._deadline - 0.005:
            return f"The game took more than {self.contest.game_seconds(solver):g} s."
        return f"{move}: no answer within {self._move_seconds:g} s. {broken}".strip()
