"""Bridge calls for the maze designer, where a user draws walls and sees how solvers do.

The maze being edited is called a draft. The page holds it as text, in the five-line format, and
sends it with each call.

A *solver* is a built-in bot that walks through a maze, and an *architect* is one that builds them.
Cells are numbered row by row, and a cell's *exits* are a bit mask of its open sides.

A `Work` is a generator that sends the page events, such as progress, before it returns.
"""

from base64 import b64decode
from typing import Literal, Never, TypedDict

from clew.bridge import File, Work, file_of, offered
from clew.bridge.messages import mazes, protocol
from clew.bridge.messages.thinker import Thinker, thinker
from clew.maze import Maze, bots, grid, render, rules
from clew.maze.formats.detect import read_noting
from clew.maze.play import challenge, player

LARGEST_LIVE = 50
"""The largest draft that the solvers try after every edit. They try larger ones on request."""


class MazeAnalysis(mazes.Outline):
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

    trail: mazes.Steps
    thinker: Thinker | None


def analyse(maze: Maze, note: str = "") -> MazeAnalysis:
    """Describe a maze for the designer. It need not have a solution."""
    try:
        path, problem = [grid.index(cell, maze.size) for cell in maze.shortest_path()], ""
    except rules.InvalidMaze as error:
        path, problem = [], str(error)
    shared = challenge.Challenge(maze)  # The content of a link to this maze.
    return {
        **mazes.outline(maze),
        "maze": str(maze),
        "exits": mazes.all_exits(maze),
        "walls": maze.wall_count,
        "path": path,
        "problem": problem,
        "live": maze.size <= LARGEST_LIVE,
        "id": shared.id,
        "link": shared.link,
        "note": note,
    }


@offered
def empty(size: str) -> MazeAnalysis:
    """Return a draft with no walls, from the bottom left corner to the top right."""
    side = rules.SIZE.read(size)
    return analyse(rules.from_exits(grid.open_field(side), side, side * (side - 1), side - 1))


@offered
def generated(architect: str, size: str, seed: str) -> MazeAnalysis:
    """Return a draft built by one of the built-in architects."""
    return analyse(bots.build(size, seed, architect=architect))


@offered
def from_text(text: str) -> MazeAnalysis:
    return analyse(*read_noting(text))


@offered
def from_file(base64: str) -> MazeAnalysis:
    return analyse(*read_noting(b64decode(base64)))


@offered
def from_link(link: str) -> MazeAnalysis:
    return analyse(challenge.Challenge.from_link(link).maze)


@offered
def cobb_link(maze: str, invitation: str) -> str:
    """Return a link for Cobb's test, a game that gives whoever opens it one minute in the maze.

    `invitation` is a random id, which makes each such link a separate game.
    """
    return challenge.Challenge(mazes.parse_maze(maze), cobb=True, invitation=invitation).link


@offered
def edit(maze: str, edits: list[WallEdit | EndEdit]) -> MazeAnalysis:
    """Return the draft after applying some edits. The outer wall cannot be changed."""
    draft = mazes.parse_maze(maze)
    size, exits, no_walls = draft.size, bytearray(draft.exits), grid.open_field(draft.size)
    size_and_ends = mazes.outline(draft)
    for change in edits:
        cell = change["cell"]
        if cell >= len(no_walls):
            continue  # An undo that was queued before this edit has made the draft smaller.
        if change["kind"] != "wall":
            size_and_ends[change["kind"]] = cell
        # `field` is a maze with no inner walls, so this bit is clear only for the outer wall.
        elif no_walls[cell] & change["side"]:
            grid.set_wall(exits, size, cell, change["side"], built=change["built"])
    return analyse(rules.from_exits(exits, **size_and_ends))


@offered
def describe(maze: str, cell: int) -> str:
    """Describe a cell for a screen reader. A designer counts from 0, as the maze's text does."""
    draft = mazes.parse_maze(maze)
    return player.describe_cell(draft, divmod(cell, draft.size), first=0)


@offered
def scores(maze: str) -> Work[SolverScore, None]:
    """Run every built-in solver on a draft, and send each score as soon as it is known.

    The solvers take turns, so that a slow one does not delay the others.
    """
    # `solving` is a generator that plays a little at each `next`, and yields the fraction done. It
    # returns the finished game. All the solvers take the same number of steps at each turn, so
    # those that are still playing have the same fraction.
    games = {name: bots.solving(mazes.parse_maze(maze), name) for name in bots.SOLVERS}
    while games:
        share = 1.0
        for name, job in list(games.items()):
            try:
                share = next(job)
            except StopIteration as end:
                game = end.value
                steps = f"{game.steps:,}" if game.finished else "unfinished"
                score = rules.score_text(game.architect_score)
                yield protocol.partial_result(SolverScore(solver=name, steps=steps, score=score))
                del games[name]
        yield protocol.progress(share)


@offered
def watch(maze: str, solver: str) -> Work[Never, WatchedWalk]:
    """Return a solver's game in the draft, for the page to replay."""
    draft, name = mazes.parse_maze(maze), bots.SOLVER.read(solver)
    game = yield from protocol.with_progress(bots.solving(draft, name))
    return {"trail": mazes.replay_trail(game), "thinker": thinker(name, draft)}


@offered
def file(maze: str, format: str, solution: bool) -> File:
    """Return the draft as a file to download: its text, or a picture with or without the solution."""
    draft = mazes.parse_maze(maze)
    if format == "txt":
        return file_of(f"maze-{draft.size}.txt", f"{draft}\n".encode())
    name = f"maze-{draft.size}{'-solved' if solution else ''}.{format}"
    return file_of(name, render(draft, format=format, solution=solution))
