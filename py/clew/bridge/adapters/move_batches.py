"""Collects a maze bot's moves into batches, for a page that shows the game while it is played."""

from itertools import islice

from clew.arena.bot_log import BotLog
from clew.bridge.messages import game_updates, mazes
from clew.maze import Game

MOST_MOVES, MOST_SECONDS = 256, 0.03
"""A batch is due once it has this many moves, or the bot has spent this long on them."""


class MoveBatcher:
    """Follows a game and the bot's log, and keeps count of how much of each the page has."""

    def __init__(self, game: Game, log: BotLog) -> None:
        self._game, self._log = game, log
        self._unsent: list[game_updates.Decision] = []
        self._unsent_seconds = 0.0
        self._moves_sent = self._marks_sent = self._notes_sent = 0
        self._last_cell_sent: int | None = None
        """Where the next batch's walk begins. None means the maze's start."""

    def add(self, decision: game_updates.Decision, seconds: float) -> None:
        """Add a move that the bot has decided on, and the time that it took."""
        self._unsent.append(decision)
        self._unsent_seconds += seconds

    @property
    def is_due(self) -> bool:
        """Whether to send a batch. The first move goes at once, and then the batches double."""
        is_full = len(self._unsent) >= min(self._moves_sent, MOST_MOVES)
        return bool(self._unsent) and (is_full or self._unsent_seconds > MOST_SECONDS)

    def take(self) -> game_updates.Moves:
        """Return all that has not been sent, and count it as sent."""
        game, log = self._game, self._log
        # A long log loses its middle, so only its beginning is final and can be sent in pieces. It
        # has one note for each move at which the bot printed something.
        batch = game_updates.Moves(
            kind="moves",
            trail=mazes.trail(game.maze, game.moves[self._moves_sent :], self._last_cell_sent),
            decisions=self._unsent,
            marks=mazes.shown_marks(log.marks[self._marks_sent :]),
            log=list(islice(log.beginning, self._notes_sent, None)),
        )
        self._unsent, self._unsent_seconds = [], 0
        self._last_cell_sent = batch["trail"]["cells"][-1]
        self._moves_sent = game.steps
        self._marks_sent, self._notes_sent = len(log.marks), len(log.beginning)
        return batch
