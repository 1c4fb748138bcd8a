"""Runs the built-in bots as programs that read and print text, for `clew bot`.

An *architect* reads "size seed" and prints a maze. A *solver* reads a *view*, which is seven lines
that describe what it has seen of a maze, and prints the cell that it steps to.
"""

from collections.abc import Iterable, Iterator

from clew.errors import InputError, quoted
from clew.maze import bots, game, grid, paths
from clew.maze.formats import view_text
from clew.maze.formats.lines import Line
from clew.maze.rules import InvalidMaze, named, written


def maze_for(architect: str, request: str, any_seed: int) -> str:
    """Return a built-in architect's maze as text, for "size seed". With no seed, use `any_seed`."""
    words = request.split()
    if not 1 <= len(words) <= 2:
        raise InputError(f"Expected a size and a seed, found {quoted(request.strip())}.")
    return str(bots.build(words[0], words[1] if words[1:] else any_seed, architect=architect))


def answers(solver: str, lines: Iterable[str], seed: int) -> Iterator[str]:
    """Yield a built-in solver's move for each view.

    Nothing in the input marks the start of a game. So the solver keeps its memory for as long as
    each view follows from its last move, and otherwise starts again.
    """
    playing: PlayingSolver | None = None
    for view in views(lines):
        if not (playing and playing.advance_to(view)):
            check_joined(view)
            playing = PlayingSolver(solver, view, seed)
        yield written(playing.next_move())


class PlayingSolver:
    """A built-in solver in the middle of one game."""

    def __init__(self, name: str, view: game.View, seed: int) -> None:
        self._view = view
        self._moves = bots.walk(name, view, seed)  # It reads `view` again before each move.
        self._last_move: grid.Cell | None = None

    def next_move(self) -> grid.Cell:
        self._last_move = next(self._moves)
        return self._last_move

    def advance_to(self, sent: game.View) -> bool:
        """Make the last move in our own view, and return whether that gives the view that was sent."""
        if sent.size == self._view.size and sent.position == self._last_move:
            self._view.stand(sent.position, sent.open[grid.index(sent.position, sent.size)])
        return vars(self._view) == vars(sent)


def views(lines: Iterable[str]) -> Iterator[game.View]:
    """Parse a stream of lines into views, skipping blank lines."""
    seven: list[Line] = []
    for number, text in enumerate(lines, start=1):
        if text.strip():
            seven.append(Line(number, text.strip()))
        if len(seven) == view_text.VIEW_LINES:
            yield playable(view_text.read_view(seven))
            seven = []
    if seven:
        view_text.read_view(seven)  # Raises an error that says which lines are missing.


def playable(view: game.View) -> game.View:
    """Return the view, or raise InvalidMaze if it leaves no move to make."""
    here, end = grid.index(view.position, view.size), grid.index(view.end, view.size)
    if here == end:
        raise InvalidMaze("The solver is at the end.")
    if not paths.route(view.possible, view.size, here, end):
        raise InvalidMaze("There is no path to the end.")
    return view


def check_joined(view: game.View) -> None:
    """Refuse a view with a known passage that the solver cannot reach, which no real game has."""
    steps = paths.distances(view.open, view.size, [grid.index(view.position, view.size)])
    for cell, sides in enumerate(view.open):
        if sides and steps[cell] == paths.UNREACHED:
            unseen = f"The solver cannot have seen the passage at {named(divmod(cell, view.size))}"
            raise InputError(f"{unseen}: no known way leads there from its cell.")
