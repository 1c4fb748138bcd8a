"""The help that a player gets in Tally: the numbers, hints, and explanations of mistakes.

Tally is a maze with hidden walls. Each row and column (each *line*) has a `remaining` number,
which says how many more cells the player must walk in it on the way to the end, E. Only the direct
path from the start is counted, so backing out of a dead end restores the numbers.

The `thread` is the cells that the player has stood on, in order. An `AidView` is what the page
shows: an overlay to paint on the maze, a message, and a description for a screen reader. The
overlay has the remaining numbers under the key "left".
"""

from collections.abc import Iterable
from typing import NamedTuple

from clew.maze import Maze, forks, grid, paths
from clew.maze.play import player
from clew.maze.play.aids.fork_hints import hints_for_fork
from clew.maze.play.aids.interface import AidView
from clew.maze.play.tally.position import position_at

RULE = "Each number is how many more cells to walk in its row or column. E does not count."
BLOCKED = "The way ahead enters a row or column at 0. Go back to the fork."
OVERSPENT = "A number is below 0, so you took a wrong turn. Go back, and the numbers return."
ASTRAY = "You took a wrong turn. Follow the dots back to the fork."


class Numbers(NamedTuple):
    """An `Aid` whose first hint at a fork says where to look, and whose later hints give the proof."""

    teaches: bool = False
    """Whether the first hint is given at every fork without being asked for, as in some lessons."""

    def is_fair(self, maze: Maze) -> bool:
        """Return whether the maze needs no guess. A Tally never does."""
        return True

    def stops_run(self, maze: Maze, here: int, cell: int) -> bool:
        """Return whether to stop following a corridor, as going on to `cell` overspends a number."""
        is_onward = cell in position_at(maze, here).steps
        return is_onward and min(position_at(maze, cell).remaining) < 0

    def view(self, maze: Maze, here: int, thread: Iterable[int]) -> AidView:
        """Return what to show after each move."""
        plain = plain_view(maze, here)
        if self.teaches and (wrong := wrong_openings(maze, here)):
            pointer = hints_for_fork(maze, list(thread), here, wrong[0]).pointer
            text = f"{pointer.text} Which way fails? Hint shows you."
            return AidView(pointer.overlay, text, plain.description)
        return plain._replace(text=self._advice(maze, here))

    def _advice(self, maze: Maze, here: int) -> str:
        position = position_at(maze, here)
        if min(position.remaining) < 0:
            return OVERSPENT
        onward = [cell for cell in forks.openings(maze, here) if cell in position.steps]
        if onward and all(self.stops_run(maze, here, cell) for cell in onward):
            return BLOCKED
        return RULE if here == grid.index(maze.start, maze.size) else ""

    def hints(self, maze: Maze, thread: list[int]) -> list[AidView]:
        """Return the hints for the player's cell, which are shown one at a time."""
        here = thread[-1]
        if here not in forks.way_of(maze):
            return hints_after_wrong_turn(maze, thread)
        if wrong := wrong_openings(maze, here):
            pointer, proof = hints_for_fork(maze, thread, here, wrong[0])
            return proof if self.teaches else [pointer, *proof]
        return [plain_view(maze, here)._replace(text="You are on the way to E. Go on.")]

    def reason(self, maze: Maze, thread: list[int], wrong: int) -> list[AidView]:
        """Explain why the step from the end of the thread to the cell `wrong` was a mistake."""
        return hints_for_fork(maze, thread, thread[-1], wrong).proof


def wrong_openings(maze: Maze, cell: int) -> list[int]:
    """Return the cells off the solution that a cell on the solution opens into."""
    return dict(forks.side_openings(maze)).get(cell, [])


def hints_after_wrong_turn(maze: Maze, thread: list[int]) -> list[AidView]:
    """Return a hint that leads back to the fork, and then the proof that the turn was wrong."""
    solution = forks.way_of(maze)
    to_end = paths.route(maze.exits, maze.size, thread[-1], solution[-1]) or []
    dead_end = [cell for cell in to_end if cell not in solution]  # From the player, outwards.
    fork = next(cell for cell in to_end if cell in solution)
    pointer, proof = hints_for_fork(maze, thread, fork, wrong=dead_end[-1])
    plain = plain_view(maze, thread[-1])
    # "imagined" is a dotted arrow.
    overlay = pointer.overlay | plain.overlay | {"imagined": [*dead_end, fork]}
    return [AidView(overlay, ASTRAY, plain.description), *proof]


def plain_view(maze: Maze, here: int) -> AidView:
    """Return a view of the remaining numbers, with no hint."""
    position = position_at(maze, here)
    lines = position.board.lines_through(position.here)
    counts = (f"{position.board.name_of(line)}, {position.remaining[line]} left." for line in lines)
    surroundings = player.surroundings(maze, divmod(position.here, maze.size))
    return AidView({"left": position.remaining}, description=" ".join([*counts, surroundings]))
