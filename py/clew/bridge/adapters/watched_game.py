"""Plays one game for the workbench, and sends it to the page while it is being played.

The *workbench* is the page on which a visitor writes a maze bot in Python and watches it play. The
bot is an *architect*, which builds the maze, or a *solver*, which walks through it. A solver may
put *marks*, which are labels and colours, on cells. `Work` is a generator that yields events to the
page.

The page gets a stream of updates: the maze, the start, and then batches of moves. The game pauses
the first time that the solver gives a wrong answer, and the first time that it goes round in
circles.

With a visitor's solver, two generators are chained. The *referee* (`request_moves`) yields a
question for each move. `adapt` runs `_ask_for_move` on that question, passes whatever it yields up
to the page, and sends its return value back to the referee. `_ask_for_move` does three things:

1. It looks at the previous move, and may yield a batch or a pause (`_between_moves`).
2. It yields a request that the page run the bot's code.
3. It notes the `Decision` for the next batch, and returns the bot's answer to the referee.
"""

from functools import partial
from itertools import islice
from typing import Literal, TypedDict

from clew.arena.bot_log import BotLog
from clew.arena.circles import CircleWatch
from clew.arena.referee import DEFAULT_LIMITS, Answer, Question, Reply, request_maze, request_moves
from clew.arena.visitor_bot import Diagnostic, VisitorBot
from clew.arena.wrong_answers import listed
from clew.bridge.messages.mazes import HEX, Outline, ShownMark, Steps, outline, shown_marks, trail
from clew.bridge.messages.protocol import PartialResult, Work, partial_result
from clew.bridge.messages.thinker import Thinker, thinker
from clew.faults import Note
from clew.jobs import adapt
from clew.maze import bots
from clew.maze.building import Building, wall_by_wall
from clew.maze.game import Game
from clew.maze.grid import DOWN, RIGHT, Wall, index
from clew.maze.rules import SEED, Maze

LONGEST_LOG, MOST_MARKS, MOST_MOVES = 400_000, 200_000, 200_000
BATCH_MOVES, BATCH_SECONDS = 256, 0.03
"""A batch is sent once it has this many moves, or the bot has spent this long on them."""


class BuiltMaze(Outline):
    """The maze, with the steps of its construction for the page to animate."""

    kind: Literal["maze"]
    exits: str
    """Each cell's open sides as a hexadecimal digit, before any of the changes."""
    changes: list[tuple[int, int]]
    """Each wall that went up or came down: a cell and its side."""


class Start(TypedDict):
    """The solver has been placed at the start."""

    kind: Literal["start"]
    # A trail is the cells of a walk, with the open sides of each. Here it is only the start.
    trail: Steps
    # For a built-in solver that can draw its reasoning as marks: what the page needs to get them.
    thinker: Thinker | None


class Decision(TypedDict):
    """One move as the page explains it: the choices, what the function returned, and from which line."""

    choices: str
    returned: str
    line: int


class Moves(TypedDict):
    """A batch of moves: all that has happened since the previous batch."""

    kind: Literal["moves"]
    trail: Steps
    decisions: list[Decision]
    marks: list[ShownMark]
    log: list[Note]


class Pause(TypedDict):
    """The game stops to show a mistake. The page replies when the visitor wants to go on."""

    kind: Literal["pause"]
    mistake: Diagnostic
    step: int
    circle: list[int]
    log: list[Note]


Update = BuiltMaze | Start | Moves | Pause


class TooLong(Exception):
    """The game has reached `MOST_MOVES`."""


def send(update: Update) -> PartialResult[Update]:
    """Wrap an update as an event for the page."""
    return partial_result(update)


def built_maze(maze: Maze, building: Building | None = None) -> BuiltMaze:
    before, changes = building or (maze.exits, [])
    return {
        **outline(maze),
        "kind": "maze",
        "exits": before.translate(HEX).decode(),
        "changes": changes,
    }


def wall_order(detail: str, size: int) -> list[Wall]:
    """Read the order of an architect's walls from the detail that `clew.guest.bots` reports."""
    # Each wall is four numbers: the row and column of the cell on each side of it.
    # The text comes from the visitor's code, so skip any word too long to be a row or a column.
    numbers = iter(int(word) for word in detail.split() if word.isdecimal() and len(word) < 4)
    return [
        (index(min((a, b), (c, d)), size), RIGHT if a == c else DOWN)
        for a, b, c, d in zip(numbers, numbers, numbers, numbers, strict=False)
    ]


class WatchedGame:
    """One game, with its log and what has been sent to the page so far."""

    def __init__(self, size: int) -> None:
        self.log = BotLog(LONGEST_LOG, size, MOST_MARKS)
        self.mistake: Diagnostic | None = None
        """The error that ended the game early, if one did."""
        # A batch holds only what is new. `_decisions` and `_batch_seconds` cover the moves since
        # the last batch. The counters say how much of the game's moves, marks and log the page has.
        self._decisions: list[Decision] = []
        self._moves_sent = self._marks_sent = self._notes_sent = 0
        self._batch_seconds = 0.0
        # Where the next batch's trail begins. None means the maze's start.
        self._last_cell_sent: int | None = None
        self._paused_for: set[str] = set()

    def get_maze(self, bot: VisitorBot, size: int, seed: int) -> Work[Update, Maze | None]:
        """Get a maze from the visitor's architect. One that cannot be played is still shown."""
        request = request_maze(size, seed, DEFAULT_LIMITS.start, self.log)
        made = yield from adapt(request, partial(bot.answer, self.log))
        if made.cause:
            self.mistake = bot.mistake(made.cause)
        if maze := made.maze or made.rejected:
            order = wall_order(bot.returns[0].detail, maze.size)
            yield send(built_maze(maze, wall_by_wall(maze, order)))
        return made.maze

    def play(self, maze: Maze, solver: VisitorBot | str) -> Work[Update, Game]:
        """Play the maze with the visitor's solver, or with the built-in one of this name."""
        game = self._game = Game(maze)
        self._here = index(maze.start, maze.size)
        self._circles = CircleWatch(self._here)
        thinking = thinker(solver, maze) if isinstance(solver, str) else None
        yield send(Start(kind="start", trail=trail(maze, ""), thinker=thinking))
        try:
            if isinstance(solver, str):
                yield from self._play_built_in(solver)
            else:
                request = request_moves(game, DEFAULT_LIMITS, self.log)
                ending = yield from adapt(request, partial(self._ask_for_move, solver))
                # There is a status only if the solver crashed or ran out of time.
                if ending.status:
                    self.mistake = solver.mistake(ending.cause)
        except TooLong:
            self.mistake = Diagnostic(text=f"The workbench stops at {MOST_MOVES:,} moves.", line=0)
        yield self._next_batch()
        return game

    def _play_built_in(self, solver: str) -> Work[Update, None]:
        game = self._game
        answers = bots.walk(solver, game.view, SEED.default)
        while not game.over:
            yield from self._between_moves()
            choices, cell = listed(game.view.choices), next(answers)
            self._decisions.append(Decision(choices=choices, returned=str(cell), line=0))
            game.step(cell)

    def _ask_for_move(self, bot: VisitorBot, question: Question) -> Work[Update, Answer]:
        yield from self._between_moves()
        answer = yield from bot.answer(self.log, question)
        line, returned = bot.returns[-1]
        choices = listed(self._game.view.choices)
        self._decisions.append(Decision(choices=choices, returned=returned[:100], line=line))
        self._batch_seconds += answer.seconds if isinstance(answer, Reply) else 0
        return answer

    def _between_moves(self) -> Work[Update, None]:
        """Pause if the last move shows a new kind of mistake, and send a batch if one is due."""
        game = self._game
        if not game.steps:
            return
        if game.steps >= MOST_MOVES:
            raise TooLong
        last, here = self._decisions[-1], index(game.view.position, game.maze.size)
        # `circle` is the loop of cells that the solver keeps repeating, if there is one. A wrong
        # answer leaves the solver where it was, which is how `stayed` detects it.
        circle = self._circles.step(here)
        stayed, self._here = here == self._here, here
        if stayed:
            yield from self._pause("wrong", wrong_answer(game.steps, last), [])
        elif circle:
            mistake = Diagnostic(text=going_round(circle), line=last["line"])
            yield from self._pause("circle", mistake, circle)
        # The first moves are sent at once, and later ones in batches that double in size.
        is_due = len(self._decisions) >= min(self._moves_sent, BATCH_MOVES)
        if self._decisions and (is_due or self._batch_seconds > BATCH_SECONDS):
            yield self._next_batch()

    def _pause(self, kind: str, mistake: Diagnostic, circle: list[int]) -> Work[Update, None]:
        """Send the moves so far and then a pause, but only once for each kind of mistake."""
        if kind not in self._paused_for:
            self._paused_for.add(kind)
            yield self._next_batch()
            step, log = self._game.steps - 1, list(self.log.notes)
            yield send(Pause(kind="pause", mistake=mistake, step=step, circle=circle, log=log))

    def _next_batch(self) -> PartialResult[Update]:
        """Return the moves, marks and log text not yet sent, and count them as sent.

        A log that grows too long loses its middle, so only its first part, `log.beginning`, is
        final and can be sent piece by piece. The whole of it, `log.notes`, goes to the page at a
        pause or at the game's end. A *note* is the text that was printed during one move.
        """
        game, log = self._game, self.log
        batch = Moves(
            kind="moves",
            trail=trail(game.maze, game.moves[self._moves_sent :], self._last_cell_sent),
            decisions=self._decisions,
            marks=shown_marks(log.marks[self._marks_sent :]),
            log=list(islice(log.beginning, self._notes_sent, None)),
        )
        self._decisions, self._batch_seconds = [], 0
        self._moves_sent, self._last_cell_sent = game.steps, batch["trail"]["cells"][-1]
        self._marks_sent, self._notes_sent = len(log.marks), len(log.beginning)
        return send(batch)


def wrong_answer(move: int, decision: Decision) -> Diagnostic:
    returned = decision["returned"]
    may = f"one of view.choices: {decision['choices']}"
    text = f"Move {move:,}: it returned {returned}, and may return {may}."
    if returned == "None":
        text += " Is a return missing?"
    return Diagnostic(text=text, line=decision["line"])


def going_round(circle: list[int]) -> str:
    if len(circle) == 3:
        return "It keeps going to and fro between the same two cells."
    return f"It keeps going round the same circle of {len(circle) - 1} steps."
