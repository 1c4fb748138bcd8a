"""For playing a maze. A game is its maze and its moves, and the page holds both."""

from datetime import date
from zlib import crc32

from clew.bridge import Json, offered
from clew.bridge.maze_encoding import LONGEST_REPLAY, all_exits, outline, parsed, trail
from clew.jobs import Job
from clew.maze import player
from clew.maze.bots import ARCHITECT, ARCHITECTS, SOLVER, SOLVERS, build, solving
from clew.maze.challenge import SECONDS_TO_SOLVE, Challenge, daily
from clew.maze.game import Game
from clew.maze.grid import index
from clew.maze.rules import SEED, SIZE, Maze, score_text, step_limit

HINTED = ", with a hint"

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


@offered
def of_the_day(year: int, month: int, day: int) -> Json:
    return daily(date(year, month, day))


@offered
def from_link(link: str) -> Json:
    set_by = Challenge.from_link(link)
    rival = set_by.to_beat  # Impossible moves are refused now, and not once the game is played.
    if set_by.cobb:
        return opening(
            set_by.maze, "Cobb’s test: one minute, from your first step", link, timed=True
        )
    if rival:
        return opening(set_by.maze, f"A challenge: beat {rival.scored_steps:,} steps", link)
    return opening(set_by.maze, f"A shared maze of size {set_by.maze.size}", link)


def opening(maze: Maze, title: str, link: str = "", *, timed: bool = False) -> Json:
    text = str(maze)
    return {
        **outline(maze),
        "maze": text,
        "id": f"{maze.size}-{crc32(text.encode()):08x}{'-cobb' * timed}",
        "link": link,
        "limit": 1000 * SECONDS_TO_SOLVE * timed,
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
    played = turn(game, game.moves[len(moves) :], origin)
    if not game.over and any("hint" in action for action in actions):
        way, cells = player.hint(game)
        played |= {"said": f"Hint: go {way}. {played['said']}", "hint": cells}
    return played


def turn(game: Game, moves: str, origin: int) -> Json:
    return {
        "moves": moves,
        "trail": trail(game.maze, moves, origin),
        "said": player.whereabouts(game.view),
        "over": game.over,
    }


@offered
def challenge(maze: str, moves: str, hinted: bool) -> str:
    """A link to the maze that carries the game too, if it was won."""
    game = resume(maze, moves)
    return Challenge(game.maze, moves * game.finished, hinted and game.finished).link


@offered
def outcome(maze: str, moves: str, hinted: bool, link: str) -> Json:
    """How a game went, with the fog lifted."""
    game = resume(maze, moves)
    size = game.maze.size
    set_by = Challenge.from_link(link) if link else Challenge(game.maze)
    friend = set_by.to_beat
    if game.finished:
        status = f"Solved in {game.steps:,} step{'s' * (game.steps != 1)}{HINTED * hinted}."
    else:
        cause = "Out of steps" if game.over else "Not finished"
        status = f"{cause}, which is scored as {step_limit(size):,} steps."
    return {
        "status": f"{status} The shortest path takes {game.shortest:,}. {set_by.verdict(game)}",
        "finished": game.finished,
        "exits": all_exits(game.maze),
        "path": [index(cell, size) for cell in game.maze.shortest_path()],
        "friend": friend and run_of(f"Friend{HINTED * set_by.hinted}", friend),
        **run_of(f"You{HINTED * hinted}", game),
    }


@offered
def rival(maze: str, solver: str) -> Job[Json]:
    """How a bot does in the same maze."""
    game = yield from solving(parsed(maze), solver)
    return run_of(SOLVERS[SOLVER.read(solver)].title, game)


def run_of(name: str, game: Game) -> Json:
    return {"row": row(name, game), "trail": trail(game.maze, game.moves[:LONGEST_REPLAY])}


def row(name: str, game: Game) -> list[str]:
    """Who, steps, wasted steps, the solver's score and the architect's."""
    counts = (f"{game.steps:,}", f"{game.wasted:,}") if game.finished else ("unfinished", "–")
    return [name, *counts, score_text(game.solver_score), score_text(game.architect_score)]
