"""For the designer. A draft is its five lines, and the page holds it."""

from base64 import b64decode
from collections.abc import Generator
from dataclasses import replace

from clew.bridge import Json, download, offered
from clew.bridge.maze_encoding import all_exits, outline, parsed
from clew.drawing.svg import to_svg
from clew.maze import legend, render
from clew.maze.bots import SOLVERS, build, solving
from clew.maze.challenge import Challenge
from clew.maze.formats.detect import read_noting
from clew.maze.game import View
from clew.maze.grid import index, open_field, set_wall
from clew.maze.player import whereabouts
from clew.maze.rules import SIZE, InvalidMaze, Maze, from_exits, score_text

LARGEST_LIVE = 50
"""Solvers try larger drafts only on request."""


def sheet(maze: Maze, note: str = "") -> Json:
    """All that the designer shows of a draft."""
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
        "link": Challenge(maze).link,
        "note": note,
    }


@offered
def empty(size: str) -> Json:
    side = SIZE.read(size)
    return sheet(from_exits(open_field(side), side, side * (side - 1), side - 1))


@offered
def generated(architect: str, size: str, seed: str) -> Json:
    return sheet(build(size, seed, architect=architect))


@offered
def from_text(text: str) -> Json:
    return sheet(*read_noting(text))


@offered
def from_file(base64: str) -> Json:
    return sheet(*read_noting(b64decode(base64)))


@offered
def from_link(link: str) -> Json:
    return sheet(Challenge.from_link(link).maze)


@offered
def edit(maze: str, edits: list[Json]) -> Json:
    draft = parsed(maze)
    size, exits, field = draft.size, bytearray(draft.exits), open_field(draft.size)
    ends = outline(draft)
    for change in edits:
        match change:
            case {"cell": cell} if cell >= len(field):
                pass  # It was aimed at a larger draft, since undone.
            case {"cell": cell, "side": side, "built": built} if field[cell] & side:
                set_wall(exits, size, cell, side, built=built)
            case {"cell": cell, "put": which}:
                ends[which] = cell
    return sheet(from_exits(exits, **ends))


@offered
def describe(maze: str, cell: int) -> str:
    draft = parsed(maze)
    view = View(draft.size, draft.start, draft.end)
    view.stand(divmod(cell, draft.size), draft.exits[cell])
    return whereabouts(view)


@offered
def scores(maze: str) -> Generator[Json, None, None]:
    """The solvers take turns, so that a slow one keeps no other's result waiting."""
    games = {name: solving(parsed(maze), name) for name in SOLVERS}
    while games:
        share, results = 1.0, {}
        for name, playing in list(games.items()):
            try:
                share = next(playing)
            except StopIteration as end:
                game = end.value
                steps = f"{game.steps:,}" if game.finished else "unfinished"
                results[name] = [steps, score_text(game.architect_score)]
                del games[name]
        yield {"share": share, "results": results}


@offered
def cobb_link(maze: str) -> str:
    return Challenge(parsed(maze), cobb=True).link


@offered
def file(maze: str, format: str, solution: bool) -> Json:
    draft = parsed(maze)
    if format == "txt":
        return download(f"maze-{draft.size}.txt", f"{draft}\n".encode())
    name = f"maze-{draft.size}{'-solved' * solution}.{format}"
    return download(name, render(draft, format=format, solution=solution))


@offered
def explain(size: int, character: int, at: tuple[float, float] | None = None) -> Json:
    """One character of an example: the one named, or the one whose wall is nearest to a point."""
    character = legend.nearest(size, at) if at else character
    picture, said = legend.marked(legend.EXAMPLES[size], character)
    return {"svg": to_svg(replace(picture, width=None)), "said": said, "character": character}
