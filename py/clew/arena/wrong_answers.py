"""Answers that are not among a solver's choices. Each costs a step, and its author is told."""

from clew.errors import quoted
from clew.maze.grid import Cell


def listed(choices: list[Cell]) -> str:
    """Cells in a sentence: `(1, 0), (0, 1) or (2, 1)`."""
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last


class WrongAnswers:
    """Hears a game's answers. As text, it says what was wrong with them, if anything was."""

    def __init__(self) -> None:
        self._moves = self._wrong = self._behind = 0
        self._first = ""
        self._opened_with_words = False
        self._earlier_choices: list[Cell] = []

    def hear(self, text: str, cell: Cell | None, choices: list[Cell]) -> None:
        self._moves += 1
        if cell not in choices:
            self._wrong += 1
            self._behind += cell in self._earlier_choices
            if self._wrong == 1:
                self._opened_with_words = self._moves == 1 and cell is None
                self._first = (
                    f"Its answer to move {self._moves:,}, {quoted(text.strip())}, "
                    f"was not one of its choices: {listed(choices)}."
                )
        self._earlier_choices = choices

    def __str__(self) -> str:
        if self._wrong <= 1:
            return self._first
        text = f"{self._first} In all, {self._wrong:,} of its {self._moves:,} answers were wrong."
        if self._opened_with_words and self._behind:
            text += (
                " They seem to come late, as when a program prints a greeting first."
                " Print anything but moves to standard error."
            )
        return text
