"""Bridge calls for the maze designer, where a user draws walls and sees how solvers do.

The maze being edited is called a draft. The page holds it as text, in the five-line format, and
sends it with each call.

A *solver* is a built-in bot that walks through a maze, and an *architect* is one that builds them.
Cells are numbered row by row, and a cell's *exits* are a bit mask of its open sides.

A page's JavaScript can call each function that is marked `@offered`, and the TypedDicts describe
the JSON that is exchanged. A `Work` is a generator that sends the page events, such as progress,
before it returns.
"""

from base64 import b64decode
from typing import Literal, Never, TypedDict

from clew.bridge import offered
from clew.bridge.messages.mazes import (
    LONGEST_REPLAY,
    Outline,
    Steps,
    all_exits,
    outline,
    parsed,
    trail,
)
from clew.bridge.messages.protocol import (
    File,
    Work,
    file_of,
    partial_result,
    progress,
    with_progress,
)
from clew.bridge.messages.thinker import Thinker, thinker
from clew.maze import render
from clew.maze.bots import SOLVER, SOLVERS, build, solving
from clew.maze.formats.detect import read_noting
from clew.maze.grid import index, open_field, set_wall
from clew.maze.play.challenge import Challenge
from clew.maze.play.player import describe_cell
from clew.maze.rules import SIZE, InvalidMaze, Maze, from_exits, score_text

LARGEST_LIVE = 50
"""The largest draft that the solvers try after every edit. They try larger ones on request."""


class Draft(Outline):
    """Everything that the designer shows about a maze."""

    maze: str
    exits: str
    walls: int
    path: list[int]
    problem: str
    """Why the maze cannot be played, or empty if it can."""
    live: bool
    """Whether the solvers try it after every edit."""
    id: str
    link: str
    note: str
    """A remark on how an imported file was read, if one is needed."""


class WallEdit(TypedDict):
    """Add or remove the wall on one side of a cell."""

    kind: Literal["wall"]
    cell: int
    side: int
    built: bool


class EndEdit(TypedDict):
    """Move the start or the end to a cell."""

    kind: Literal["start", "end"]
    cell: int


class SolverScore(TypedDict):
    solver: str
    steps: str
    score: str


class WatchedWalk(TypedDict):
    """A solver's game for replay. `thinker` is set if the solver can show its reasoning."""

    trail: Steps
    thinker: Thinker | None


def draft_of(maze: Maze, note: str = "") -> Draft:
    """Describe a maze for the designer. It need not have a solution."""
    try:
        path, problem = [index(cell, maze.size) for cell in maze.shortest_path()], ""
    except InvalidMaze as error:
        path, problem = [], str(error)
    return {
        **outline(maze),
        "maze": str(maze),
        "exits": all_exits(maze),
        "walls": maze.wall_count,
        "path": path,
        "problem": problem,
        "live": maze.size <= LARGEST_LIVE,
        "id": Challenge(maze).id,
        "link": Challenge(maze).link,
        "note": note,
    }


@offered
def empty(size: str) -> Draft:
    """Return a draft with no walls, from the bottom left corner to the top right."""
    side = SIZE.read(size)
    return draft_of(from_exits(open_field(side), side, side * (side - 1), side - 1))


@offered
def generated(architect: str, size: str, seed: str) -> Draft:
    """Return a draft built by one of the built-in architects."""
    return draft_of(build(size, seed, architect=architect))


@offered
def from_text(text: str) -> Draft:
    return draft_of(*read_noting(text))


@offered
def from_file(base64: str) -> Draft:
    return draft_of(*read_noting(b64decode(base64)))


@offered
def from_link(link: str) -> Draft:
    return draft_of(Challenge.from_link(link).maze)


@offered
def cobb_link(maze: str, invitation: str) -> str:
    """Return a link for Cobb's test, a game that gives whoever opens it one minute in the maze.

    `invitation` is a random id, which makes each such link a separate game.
    """
    return Challenge(parsed(maze), cobb=True, invitation=invitation).link


@offered
def edit(maze: str, edits: list[WallEdit | EndEdit]) -> Draft:
    """Return the draft after applying some edits. The outer wall cannot be changed."""
    draft = parsed(maze)
    size, exits, field = draft.size, bytearray(draft.exits), open_field(draft.size)
    ends = outline(draft)
    for change in edits:
        cell = change["cell"]
        if cell >= len(field):
            continue  # The edit was made on a larger draft, before an undo.
        if change["kind"] != "wall":
            ends[change["kind"]] = cell
        # `field` is a maze with no inner walls, so this bit is clear only for the outer wall.
        elif field[cell] & change["side"]:
            set_wall(exits, size, cell, change["side"], built=change["built"])
    return draft_of(from_exits(exits, **ends))


@offered
def describe(maze: str, cell: int) -> str:
    """Describe a cell for a screen reader."""
    draft = parsed(maze)
    return describe_cell(draft, divmod(cell, draft.size))


@offered
def scores(maze: str) -> Work[SolverScore, None]:
    """Run every built-in solver on a draft, and send each score as soon as it is known.

    The solvers take turns, so that a slow one does not delay the others.
    """
    # `solving` is a generator that plays a little at each `next`, and yields the fraction done. It
    # returns the finished game.
    games = {name: solving(parsed(maze), name) for name in SOLVERS}
    while games:
        share = 1.0
        for name, job in list(games.items()):
            try:
                share = next(job)
            except StopIteration as end:
                game = end.value
                steps = f"{game.steps:,}" if game.finished else "unfinished"
                score = score_text(game.architect_score)
                yield partial_result(SolverScore(solver=name, steps=steps, score=score))
                del games[name]
        yield progress(share)


@offered
def watch(maze: str, solver: str) -> Work[Never, WatchedWalk]:
    """Return a solver's game in the draft, for the page to replay."""
    draft, name = parsed(maze), SOLVER.read(solver)
    game = yield from with_progress(solving(draft, name))
    return {"trail": trail(draft, game.moves[:LONGEST_REPLAY]), "thinker": thinker(name, draft)}


@offered
def file(maze: str, format: str, solution: bool) -> File:
    """Return the draft as a file to download: its text, or a picture with or without the solution."""
    draft = parsed(maze)
    if format == "txt":
        return file_of(f"maze-{draft.size}.txt", f"{draft}\n".encode())
    name = f"maze-{draft.size}{'-solved' if solution else ''}.{format}"
    return file_of(name, render(draft, format=format, solution=solution))
