"""A maze solver's log, from which its marks are picked out.

A *solver* is a user's program that walks through a maze. A *mark* is a label or a colour that it
puts on a cell, to show what it is thinking when the game is replayed. It makes one by printing
"#mark ROW COLUMN COLOUR TEXT" to standard error. Output arrives in arbitrary pieces, so an
incomplete mark is held back until the rest comes.
"""

import re
from collections import deque

from clew import errors, faults
from clew.maze.grid import index
from clew.maze.marks import CellMark

LONGEST_LABEL = 8
MOST_MARKS = 10_000
"""The most marks kept for one game of a contest. A mark that changes nothing is not counted."""

TimedMark = tuple[int, CellMark]
"""The number of a move, and a mark that was made during it."""

# Matches "#mark 2 3 red 7". A colour of "-" means none, and "#mark 2 3" alone clears the cell.
LINE = re.compile(
    r"#mark (?P<row>[0-9]{1,3}) (?P<column>[0-9]{1,3})"
    r"(?: (?:-|(?P<colour>[A-Za-z]{1,20}|#[0-9A-Fa-f]{3,8}))(?: (?P<text>[^\n]{0,200}?))?)? *\r?\n"
)
UNFINISHED = re.compile(r"(#|#m|#ma|#mar|#mark|#mark .*)\Z")
"""Matches the end of a text if more output could turn it into a mark."""
LONGEST_LINE = 250


class BotLog(faults.Log):
    """A log that moves each valid mark to `marks`. An invalid one stays, for its author to see."""

    def __init__(self, limit: int, size: int, most_marks: int = MOST_MARKS) -> None:
        super().__init__(limit)
        self.marks: list[TimedMark] = []
        self._size = size
        self._most_marks = most_marks
        self._shown: dict[int, CellMark] = {}
        self._is_full = False
        self._unfinished = ""

    def write(self, text: str) -> None:
        if not text:
            return
        text = LINE.sub(self._take, self._unfinished + text)
        found = UNFINISHED.search(text, pos=len(text) - LONGEST_LINE)
        self._unfinished = found[0] if found else ""
        super().write(text.removesuffix(self._unfinished))

    @property
    def notes(self) -> tuple[faults.Note, ...]:
        """The log so far, including any text that was held back and never became a mark."""
        notes = deque(super().notes)
        faults.add_note(notes, self.move, self._unfinished)
        return tuple(notes)

    def _take(self, line: re.Match[str]) -> str:
        """Record the mark on a line, and return the text that replaces that line in the log."""
        row, column = int(line["row"]), int(line["column"])
        # A cell outside the maze is invalid, so the line stays in the log.
        if max(row, column) >= self._size:
            return line[0]
        label = errors.printable(line["text"] or "")[:LONGEST_LABEL]
        mark = CellMark(index((row, column), self._size), label, (line["colour"] or "").lower())
        # Drop a mark that is over the limit, or that the cell already shows.
        if self._is_full or mark == self._shown.get(mark.cell, CellMark(mark.cell)):
            return ""
        if len(self.marks) == self._most_marks:
            self._is_full = True
            return f"[A game keeps {self._most_marks:,} marks. Those from here on are left out.]\n"
        self._shown[mark.cell] = mark
        self.marks.append((self.move, mark))
        return ""
