"""For the designer. A draft is its five lines, and the page holds it."""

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
"""Solvers try larger drafts only on request."""


class Draft(Outline):
    """All that the designer shows of a maze."""

    maze: str
    exits: str
    walls: int
    path: list[int]
    problem: str
    """Why it cannot be played, if it cannot."""
    live: bool
    """Whether the solvers try it unasked."""
    id: str
    link: str
    note: str


class WallEdit(TypedDict):
    kind: Literal["wall"]
    cell: int
    side: int
    built: bool


class EndEdit(TypedDict):
    kind: Literal["start", "end"]
    cell: int


class SolverScore(TypedDict):
    solver: str
    steps: str
    score: str


class WatchedWalk(TypedDict):
    trail: Steps
    thinker: Thinker | None


def draft_of(maze: Maze, note: str = "") -> Draft:
    try:
        path, problem = [index(cell, maze.size) for cell in maze.shortest_path()], ""
    except InvalidMaze as flaw:
        path, problem = [], str(flaw)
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
    side = SIZE.read(size)
    return draft_of(from_exits(open_field(side), side, side * (side - 1), side - 1))


@offered
def generated(architect: str, size: str, seed: str) -> Draft:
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
    """Return a link that gives its solver one minute in the maze."""
    return Challenge(parsed(maze), cobb=True, invitation=invitation).link


@offered
def edit(maze: str, edits: list[WallEdit | EndEdit]) -> Draft:
    draft = parsed(maze)
    size, exits, field = draft.size, bytearray(draft.exits), open_field(draft.size)
    ends = outline(draft)
    for change in edits:
        cell = change["cell"]
        if cell >= len(field):
            continue  # It was aimed at a larger draft, since undone.
        if change["kind"] != "wall":
            ends[change["kind"]] = cell
        elif field[cell] & change["side"]:
            set_wall(exits, size, cell, change["side"], built=change["built"])
    return draft_of(from_exits(exits, **ends))


@offered
def describe(maze: str, cell: int) -> str:
    draft = parsed(maze)
    return describe_cell(draft, divmod(cell, draft.size))


@offered
def scores(maze: str) -> Work[SolverScore, None]:
    """The solvers take turns, so that a slow one keeps no other's result waiting."""
    games = {name: solving(parsed(maze), name) for name in SOLVERS}
    while games:
        share = 1.0
        for name, playing in list(games.items()):
            try:
                share = next(playing)
            except StopIteration as end:
                game = end.value
                steps = f"{game.steps:,}" if game.finished else "unfinished"
                score = score_text(game.architect_score)
                yield partial_result(SolverScore(solver=name, steps=steps, score=score))
                del games[name]
        yield progress(share)


@offered
def watch(maze: str, solver: str) -> Work[Never, WatchedWalk]:
    draft, name = parsed(maze), SOLVER.read(solver)
    game = yield from with_progress(solving(draft, name))
    return {"trail": trail(draft, game.moves[:LONGEST_REPLAY]), "thinker": thinker(name, draft)}


@offered
def file(maze: str, format: str, solution: bool) -> File:
    draft = parsed(maze)
    if format == "txt":
        return file_of(f"maze-{draft.size}.txt", f"{draft}\n".encode())
    name = f"maze-{draft.size}{'-solved' if solution else ''}.{format}"
    return file_of(name, render(draft, format=format, solution=solution))
