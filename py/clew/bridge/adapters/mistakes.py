"""Spots a beginner's two usual mistakes in a maze bot: an illegal answer, and going round in circles.

The page pauses the game to explain each kind of mistake, but only the first time that it happens.
"""

from clew.arena import circles, visitor_bot
from clew.bridge.messages.game_updates import Decision, Pause
from clew.faults import Log
from clew.maze import Game, grid


class MistakeWatch:
    """Follows one game. Call `pause_for` after each move."""

    def __init__(self, game: Game, log: Log) -> None:
        self._game, self._log = game, log
        self._last_cell = grid.index(game.maze.start, game.maze.size)
        self._circles = circles.CircleWatch(self._last_cell)
        self._kinds_shown: set[str] = set()

    def pause_for(self, decision: Decision) -> Pause | None:
        """Return a pause if the move that was just made shows a new kind of mistake."""
        cell = grid.index(self._game.view.position, self._game.maze.size)
        circle = self._circles.step(cell)
        has_moved = cell != self._last_cell
        self._last_cell = cell
        if not has_moved:  # An illegal answer leaves the bot where it was.
            return self._once("illegal", illegal_answer(self._game.steps, decision), decision, [])
        return self._once("circle", going_round(circle), decision, circle) if circle else None

    def _once(self, kind: str, text: str, decision: Decision, circle: list[int]) -> Pause | None:
        if kind in self._kinds_shown:
            return None
        self._kinds_shown.add(kind)
        mistake = visitor_bot.Diagnostic(text=text, line=decision["line"])
        step, notes = self._game.steps - 1, list(self._log.notes)
        return Pause(kind="pause", mistake=mistake, step=step, circle=circle, log=notes)


def illegal_answer(move: int, decision: Decision) -> str:
    returned = decision["returned"]
    allowed = f"one of view.choices: {decision['choices']}"
    text = f"Move {move:,}: it returned {returned}, and may return {allowed}."
    return f"{text} Is a return missing?" if returned == "None" else text


def going_round(circle: list[int]) -> str:
    steps = len(circle) - 1  # A circle lists its first cell again at the end.
    if steps == 2:
        return "It keeps going to and fro between the same two cells."
    return f"It keeps going round the same circle of {steps} steps."
