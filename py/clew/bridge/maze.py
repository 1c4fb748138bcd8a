"""For playing a maze. A game is its maze and its moves, and the page holds both."""

from zlib import crc32

from clew.bridge import Json, offered
from clew.bridge.fog import all_exits, outline, parsed, trail
from clew.jobs import Job
from clew.maze import player
from clew.maze.bots import ARCHITECT, ARCHITECTS, SOLVER, SOLVERS, build, solving
from clew.maze.fog import Game
from clew.maze.grid import index
from clew.maze.rules import SEED, SIZE, Maze, score_text, step_limit

_latest: list[Game] = []
"""The game last played, to save going through its moves again at each key."""


def resume(maze: str, moves: str) -> Game:
    if not any(game.maze is parsed(maze) and game.moves == moves for game in _latest):
        _latest[:] = [Game(parsed(maze), moves)]
    return _latest[0]


@offered
def generate(architect: str, size: str, seed: str) -> Json:
    maze = build(size, seed, architect=architect)
    builder = ARCHITECTS[ARCHITECT.read(architect)].title
    return opening(maze, f"{builder}, size {SIZE.read(size)}, seed {SEED.read(seed)}")


def opening(maze: Maze, title: str) -> Json:
    text = str(maze)
    return {
        **outline(maze),
        "maze": text,
        "id": f"{maze.size}-{crc32(text.encode()):08x}",
        "title": title,
        "turn": restore(text, ""),
    }


@offered
def restore(maze: str, moves: str) -> Json:
    game = resume(maze, moves)
    return turn(game, moves, index(game.maze.start, game.maze.size))


@offered
def play(maze: str, moves: str, actions: list[Json]) -> Json:
    """Carry out what the player did, in order, and say what that adds to the game."""
    game = resume(maze, moves)
    origin = index(game.view.position, game.maze.size)
    for action in actions:
        match action:
            case {"step": way}:
                player.step(game, player.WAYS[way])
            case {"run": way}:
                player.run(game, player.WAYS[way])
            case {"walk": cell}:
                player.walk(game, divmod(cell, game.maze.size))
    return turn(game, game.moves[len(moves) :], origin)


def turn(game: Game, moves: str, origin: int) -> Json:
    return {
        "moves": moves,
        "trail": trail(game.maze, moves, origin),
        "said": player.whereabouts(game.view),
        "over": game.over,
    }


@offered
def hint(maze: str, moves: str) -> str:
    return player.hint(resume(maze, moves))


@offered
def outcome(maze: str, moves: str) -> Json:
    """How a game went, with the fog lifted."""
    game = resume(maze, moves)
    size = game.maze.size
    if game.finished:
        status = f"Solved in {game.steps:,} step{'s' * (game.steps != 1)}."
    else:
        cause = "Out of steps" if game.over else "Not finished"
        status = f"{cause}, which is scored as {step_limit(size):,} steps."
    return {
        "status": f"{status} The shortest path takes {game.shortest:,}.",
        "finished": game.finished,
        "exits": all_exits(game.maze),
        "path": [index(cell, size) for cell in game.maze.shortest_path()],
        "row": row("You", game),
    }


@offered
def rival(maze: str, solver: str) -> Job[Json]:
    """How a bot does in the same maze."""
    game = yield from solving(parsed(maze), solver)
    return run_of(SOLVERS[SOLVER.read(solver)].title, game)


LONGEST_REPLAY = 1_000_000


def run_of(name: str, game: Game) -> Json:
    return {"row": row(name, game), "trail": trail(game.maze, game.moves[:LONGEST_REPLAY])}


def row(name: str, game: Game) -> list[str]:
    """Who, steps, wasted steps, the solver's score and the architect's."""
    counts = (f"{game.steps:,}", f"{game.wasted:,}") if game.finished else ("unfinished", "–")
    return [name, *counts, score_text(game.solver_score), score_text(game.architect_score)]
