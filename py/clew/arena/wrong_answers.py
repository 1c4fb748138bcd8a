"""Explains a solver's invalid answers to its author.

A *solver* is a user's program that walks through a maze. At each move it must print one of its
*choices*, the neighbouring cells that no wall blocks. A *streaming* solver keeps running for the
whole game, and each line that it prints is taken as its next answer.

An answer that is not one of the solver's choices costs a step. The usual cause is that the program
prints something besides its moves, so we look for signs of that.
"""

from collections import deque

from clew.errors import quoted
from clew.maze import grid, rules
from clew.maze.formats.five_lines import cell_in

LONGEST_GREETING = 8
"""The most stray opening lines that we detect. Each delays a streaming solver's answers by a move.
"""


def listed(choices: list[grid.Cell]) -> str:
    """List cells in a sentence, as in "(1, 0), (0, 1) or (2, 1)"."""
    *others, last = map(rules.named, choices)
    return f"{', '.join(others)} or {last}" if others else last


class WrongAnswers:
    """Collects one game's answers. Its `str` describes the wrong ones, and is empty if there were
    none.
    """

    def __init__(self) -> None:
        self._moves = self._wrong = self._lagging = 0
        self._message = ""
        self._opened_with_words = self._has_extra_lines = False
        self._earlier_choices: deque[list[grid.Cell]] = deque(maxlen=LONGEST_GREETING)

    def record(self, text: str, cell: grid.Cell | None, choices: list[grid.Cell]) -> None:
        """Note an answer: its text, the cell read from that if any, and the cells that were allowed."""
        self._moves += 1
        if cell not in choices:
            self._wrong += 1
            # An answer that would have been right a few moves ago suggests that its output is
            # lagging.
            self._lagging += any(cell in earlier for earlier in self._earlier_choices)
            if self._wrong == 1:
                self._opened_with_words = self._moves == 1 and cell is None
                self._has_extra_lines = any(cell_in(it) in choices for it in text.splitlines())
                self._message = (
                    f"Its answer to move {self._moves:,}, {quoted(text.strip())}, "
                    f"was not one of its choices: {listed(choices)}."
                )
        self._earlier_choices.append(choices)

    def __str__(self) -> str:
        if self._wrong <= 1:
            return self._message
        text = f"{self._message} In all, {self._wrong:,} of its {self._moves:,} answers were wrong."
        if self._has_extra_lines:
            text += " It prints more than its move, such as a greeting."
        elif self._opened_with_words and self._lagging:
            text += " They seem to come late, as when a program prints a greeting first."
        else:
            return text
        return f"{text} Print anything but moves to standard error."
