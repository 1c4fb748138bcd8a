"""Plays one game for the workbench page, and sends it to the page while it is being played.

The *solver* is the bot that walks through the maze. It is either built in, or the visitor's own
code. A `Work` is a generator that yields events to the page before it returns. Besides requests to
run the visitor's code, the page gets these updates, each wrapped by `as_event`:

    Start   once, with the solver on its first cell
    Moves   a batch of moves, whenever one is due, and a last one when the game stops
    Pause   after a beginner's *mistake*, such as going round in circles. The game then goes on.

An *error*, such as a crash, stops the game. It is returned as a `Diagnostic`: a text and a line.
"""

from clew.arena.bot_log import BotLog
from clew.arena.referee import DEFAULT_LIMITS, Answer, Question, Reply, request_moves
from clew.arena.visitor_bot import Diagnostic, VisitorBot
from clew.arena.wrong_answers import listed
from clew.bridge.adapters import mistakes, move_batches
from clew.bridge.messages.game_updates import Decision, Start, Update, as_event
from clew.bridge.messages.mazes import trail
from clew.bridge.messages.protocol import Work
from clew.bridge.messages.thinker import thinker
from clew.jobs import adapt
from clew.maze import Game, Maze, bots, rules

MOST_MOVES = 200_000
LONGEST_ANSWER_SHOWN = 100


class TooLong(Exception):
    """The game has reached `MOST_MOVES`. Raising this is how to leave the referee's loop early."""


class WatchedGame:
    def __init__(self, maze: Maze, log: BotLog) -> None:
        self._game, self._log = Game(maze), log
        self._batcher = move_batches.MoveBatcher(self._game, log)
        self._mistakes = mistakes.MistakeWatch(self._game, log)
        self._last_decision: Decision | None = None

    def play(self, solver: VisitorBot | str) -> Work[Update, Game | Diagnostic]:
        """Play with the visitor's solver, or the built-in one of this name.

        Return the game, or the error that cut it short.
        """
        maze = self._game.maze
        # A *trail* is the cells that some moves pass through, so here it is just the first cell.
        # A *thinker* is a built-in solver that the page can ask to draw its reasoning.
        as_thinker = thinker(solver, maze) if isinstance(solver, str) else None
        yield as_event(Start(kind="start", trail=trail(maze, moves=""), thinker=as_thinker))
        error = None
        try:
            if isinstance(solver, str):
                yield from self._play_built_in(solver)
            else:
                error = yield from self._play_visitor(solver)
        except TooLong:
            error = Diagnostic(text=f"The workbench stops at {MOST_MOVES:,} moves.", line=0)
        yield as_event(self._batcher.take())
        return error or self._game

    def _play_built_in(self, name: str) -> Work[Update, None]:
        answers = bots.walk(name, self._game.view, rules.SEED.default)
        while not self._game.over:
            yield from self._after_last_move()
            cell = next(answers)
            self._note_decision(str(cell))
            self._game.step(cell)

    def _play_visitor(self, bot: VisitorBot) -> Work[Update, Diagnostic | None]:
        """Have the referee play the game. Return an error if the bot crashes or runs out of time."""

        def get_move(question: Question) -> Work[Update, Answer]:
            # The referee has now made the previous move, so this is the first chance to report it.
            yield from self._after_last_move()
            answer = yield from bot.answer(self._log, question)
            seconds = answer.seconds if isinstance(answer, Reply) else 0
            self._note_decision(bot.last_detail, bot.last_line, seconds)
            return answer

        # The referee yields a question for each move, and `adapt` answers it by running `get_move`.
        ending = yield from adapt(request_moves(self._game, DEFAULT_LIMITS, self._log), get_move)
        return Diagnostic(text=ending.cause, line=bot.last_line) if ending.status else None

    def _note_decision(self, returned: str, line: int = 0, seconds: float = 0) -> None:
        """Note what the solver returned, from which line of its code, and how long that took."""
        choices, shown = listed(self._game.view.choices), returned[:LONGEST_ANSWER_SHOWN]
        self._last_decision = Decision(choices=choices, returned=shown, line=line)
        self._batcher.add(self._last_decision, seconds)

    def _after_last_move(self) -> Work[Update, None]:
        """Send any batch of moves that is due, and pause at a new mistake. Raise TooLong if need be."""
        if self._last_decision is None:
            return
        if self._game.steps >= MOST_MOVES:
            raise TooLong
        pause = self._mistakes.pause_for(self._last_decision)
        if pause or self._batcher.is_due:
            yield as_event(self._batcher.take())
        if pause:
            yield as_event(pause)
