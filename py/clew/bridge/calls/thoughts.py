"""The call that shows a built-in solver's reasoning in a replay, as marks on the maze's cells.

A *solver* is a bot that walks through a maze, and a *mark* is a label or a colour on one cell. Some
solvers define `thoughts(view)`, which returns marks for what they have seen so far. So we rebuild
that view from the cells that the solver has stood on. Cells are numbered row by row.
"""

from clew.bridge import offered
from clew.bridge.messages.mazes import ShownMark, parse_maze, shown_marks
from clew.maze import bots, game


@offered
def marks(solver: str, maze: str, stood_on: list[int]) -> list[ShownMark]:
    """Return a solver's marks after it has visited these cells, in this order."""
    whole = parse_maze(maze)
    view = game.View(whole.size, whole.start, whole.end)
    for cell in stood_on:
        view.stand(divmod(cell, whole.size), whole.exits[cell])
    # Each mark goes with the number of a move, which the page does not need here.
    return shown_marks((0, mark) for mark in bots.SOLVERS[solver].module.thoughts(view))
