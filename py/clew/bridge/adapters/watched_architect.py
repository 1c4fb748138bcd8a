"""Gets a maze from a visitor's *architect*, a bot that builds mazes, and shows it being built."""

from functools import partial

from clew.arena.referee import DEFAULT_LIMITS, request_maze
from clew.arena.visitor_bot import Diagnostic, VisitorBot
from clew.bridge.messages.game_updates import Update, as_event, built_maze
from clew.bridge.messages.protocol import Work
from clew.faults import Log
from clew.jobs import adapt
from clew.maze import Maze, building, grid


def build_maze(bot: VisitorBot, size: int, seed: int, log: Log) -> Work[Update, Maze | Diagnostic]:
    """Return the bot's maze, or what was wrong. A maze that cannot be played is still shown."""
    # The referee's request yields one question. `adapt` has the page run the bot to answer it.
    request = request_maze(size, seed, DEFAULT_LIMITS.start, log)
    submission = yield from adapt(request, partial(bot.answer, log))
    if shown := submission.maze or submission.rejected:
        order = wall_order(bot.last_detail, shown.size)
        yield as_event(built_maze(shown, building.wall_by_wall(shown, order)))
    return submission.maze or Diagnostic(text=submission.cause, line=bot.last_line)


def wall_order(detail: str, size: int) -> list[grid.Wall]:
    """Read the walls in the order in which the bot listed them, as `clew.guest.harnessed` reports it.

    "0 1 0 2" is the wall between cells (0, 1) and (0, 2), which is the right side of the first.
    """
    # The text comes from the visitor's code, so skip any word too long to be a row or a column.
    numbers = [int(word) for word in detail.split() if word.isdecimal() and len(word) < 4]
    cells = list(zip(numbers[::2], numbers[1::2], strict=False))
    walls = []
    for one, other in zip(cells[::2], cells[1::2], strict=False):
        is_same_row = one[0] == other[0]
        walls.append((grid.index(min(one, other), size), grid.RIGHT if is_same_row else grid.DOWN))
    return walls
