"""Lets a maze solver that retraces its steps go on without waiting for the referee.

Each question to a solver ends with two lines, its cell and its choices, which we call its *place*.
The lines before them describe the maze as far as it has been seen.

Suppose that the solver once went from place A to place B. If it gives the same answer at A again,
it will arrive at B and see no new wall. So we know the next question, and can ask it ourselves.
That saves a round trip out of the sandbox. The referee still checks every move afterwards.
"""

from collections.abc import Iterator
from time import monotonic

from clew.guest.harnessed import Bot, Outcome

MOST_SECONDS, MOST_MOVES = 0.03, 1000
"""How long a solver may go on before the referee hears from it."""

Move = tuple[str, object]
"""A place, and the answer that was given there."""


class RunAhead:
    """A solver in one game, with a record of where each of its moves has led."""

    def __init__(self, solver: Bot) -> None:
        self._solver = solver
        self._place_after: dict[Move, str] = {}
        self._last_move: Move | None = None

    def answers(self, question: str) -> Iterator[Outcome]:
        """Answer a question, and then those that are sure to follow it."""
        known_maze, cell, choices = question.rsplit("\n", 2)
        place = f"{cell}\n{choices}"
        if self._last_move:
            self._place_after[self._last_move] = place
        deadline = monotonic() + MOST_SECONDS
        for _ in range(MOST_MOVES):
            outcome = self._solver.answer(f"{known_maze}\n{place}")
            yield outcome
            self._last_move = place, outcome.get("returned")
            if self._last_move not in self._place_after or monotonic() > deadline:
                return
            place = self._place_after[self._last_move]
