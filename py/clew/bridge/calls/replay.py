"""The call that prepares one game of a contest for a page to replay.

In a contest, *architect* bots build mazes, and every *solver* bot plays one game in each maze. A
game is stored as one line of JSON. Its replay has the maze, the solver's route (its *trail*), what
the bots printed, and any *marks*, which are labels and colours that the solver put on cells. A
built-in solver's marks are not stored: `thinker` tells the page that it can ask for them.
"""

from typing import TypedDict

from clew import errors, faults
from clew.arena import game_summary
from clew.arena.played import marks_in
from clew.arena.records.games import read_game
from clew.bridge import offered
from clew.bridge.messages import mazes
from clew.bridge.messages.thinker import Thinker, thinker
from clew.maze.bots import ARCHITECT, SOLVER


class Playthrough(mazes.Outline):
    """A maze, with the solver's path through it and the marks that it made."""

    exits: str
    trail: mazes.Steps
    marks: list[mazes.ShownMark]
    thinker: Thinker | None


class Replay(TypedDict):
    """All that a page shows of one game."""

    number: int
    title: str
    summary: str
    faulty: bool
    log: list[faults.Note]
    game: Playthrough | None
    """None if there was no maze."""


@offered
def game(record: str, is_built_in: bool) -> Replay:
    """Prepare a game from its line in a results file.

    `is_built_in` says whether the solver is ours, since an entrant's program may have the same
    name. An architect is known only by its name here, so a namesake gets the built-in one's title.
    """
    result = read_game(record)
    shown: Playthrough | None = None
    if played := result.game():
        maze = played.maze
        shown = {
            **mazes.outline(maze),
            "exits": mazes.all_exits(maze),
            "trail": mazes.replay_trail(played),
            "marks": mazes.shown_marks(marks_in(result)),
            "thinker": thinker(SOLVER.read(result.solver), maze) if is_built_in else None,
        }
    architect = ARCHITECT.titles.get(result.architect, result.architect)
    solver = SOLVER.titles[SOLVER.read(result.solver)] if is_built_in else result.solver
    pairing = errors.printable(f"{architect} against {solver}")
    return {
        "number": result.number,
        "title": f"Game {result.number:,}: {pairing}",
        "summary": game_summary.summary(result),
        "faulty": bool(result.cause),
        "log": list(result.log),
        "game": shown,
    }
