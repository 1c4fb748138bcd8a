"""Answers that are not among a solver's choices. Each costs a step, and its author is told."""

from collections import deque

from clew.errors import quoted
from clew.maze.formats.five_lines import cell_in
from clew.maze.grid import Cell
from clew.maze.rules import named

LONGEST_GREETING = 8
"""Lines. Each makes a streaming solver's answers one move later."""


def listed(choices: list[Cell]) -> str:
    """Cells in a sentence: `(1, 0), (0, 1) or (2, 1)`."""
    *others, last = map(named, choices)
    return f"{', '.join(others)} or {last}" if others else last


class WrongAnswers:
    """Hears a game's answers. As text, it says what was wrong with them, if anything was."""

    def __init__(self) -> None:
        self._moves = self._wrong = self._behind = 0
        self._first = ""
        self._opened_with_words = self._has_extra_lines = False
        self._earlier_choices: deque[list[Cell]] = deque(maxlen=LONGEST_GREETING)

    def hear(self, text: str, cell: Cell | None, choices: list[Cell]) -> None:
        self._moves += 1
        if cell not in choices:
            self._wrong += 1
            self._behind += any(cell in earlier for earlier in self._earlier_choices)
            if self._wrong == 1:
                self._opened_with_words = self._moves == 1 and cell is None
                self._has_extra_lines = any(cell_in(it) in choices for it in text.splitlines())
                self._first = (
                    f"Its answer to move {self._moves:,}, {quoted(text.strip())}, "
                    f"was not one of its choices: {listed(choices)}."
                )
        self._earlier_choices.append(choices)

    def __str__(self) -> str:
        if self._wrong <= 1:
            return self._first
        text = f"{self._first} In all, {self._wrong:,} of its {self._moves:,} answers were wrong."
        if self._has_extra_lines:
            text += " It prints more than its move, such as a greeting."
        elif self._opened_with_words and self._behind:
            text += " They seem to come late, as when a program prints a greeting first."
        else:
            return text
        return f"{text} Print anything but moves to standard error."
