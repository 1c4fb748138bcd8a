"""How a Jupyter notebook shows a `Coverage`: a sentence and a picture of the board.

It is the share of a board of n squares that is covered by chess queens on square x.
"""

from clew.display import Bundle
from clew.drawing.notebook import bundle, image
from clew.queens.answer import Coverage
from clew.queens.picture import drawing
from clew.words import counted

LARGEST_COUNTED = 50
"""The largest n for which the numbers of cells are short enough to show."""


def show_coverage(answer: Coverage) -> Bundle:
    percent = answer.scientific if answer.percent == "0.00" else answer.percent
    summary = f"Queens on square {answer.x:,} of {answer.n:,} cover {percent}% of the board"
    if answer.n <= LARGEST_COUNTED:
        summary += f": {answer.covered:,} of {counted(answer.cells, 'cell')}"
    picture = drawing(answer.n, answer.x)
    return bundle(f"{summary}.", image(picture, 0.75 * picture.box.width))
