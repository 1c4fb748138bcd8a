"""For playing a maze. A game is its maze and its moves, and the page holds both."""

from datetime import date
from typing import Literal, Never, NotRequired, TypedDict

from clew.bridge import offered
from clew.bridge.maze_encoding import (
    LONGEST_REPLAY,
    Outline,
    Steps,
    all_exits,
    outline,
    parsed,
    trail,
)
from clew.bridge.protocol import Work, with_progress
from clew.maze import player
from clew.maze.bots import ARCHITECT, ARCHITECTS, SOLVER, SOLVERS, build, solving
from clew.maze.challenge import SECONDS_TO_SOLVE, Challenge, daily
from clew.maze.game import Game
from clew.maze.grid import index
from clew.maze.rules import SEED, SIZE, Maze, score_text, step_limit, steps_text


class Move(TypedDict):
    """One step, or a run to the next junction."""

    kind: Literal["step", "run"]
    way: str


class Walk(TypedDict):
    kind: Literal["walk"]
    cell: int


class Hint(TypedDict):
    kind: Literal["hint"]


class Turn(TypedDict):
    """What some actions have added to a game."""

    moves: str
    trail: Steps
    whereabouts: str
    over: bool
    hint: NotRequired[list[int]]


class Opening(Outline):
    """A maze, ready to be played."""

    maze: str
    """The five lines. Only Python reads them."""
    id: str
    link: str
    """The challenge that it came from, if any."""
    limit: int
    """Milliseconds allowed, or 0."""
    title: str
    turn: Turn


class MazeChoices(TypedDict):
    architect: str
    size: str
    seed: str


class Attempt(TypedDict):
    """A person's game."""

    moves: str
    hinted: bool
    practice: bool
    """Whether they had seen the whole maze before."""


class Run(TypedDict):
    """One solver's way through a maze."""

    row: list[str]
    """Who, steps, wasted steps, the solver's score and the architect's."""
    trail: Steps


class GameResult(TypedDict):
    summary: str
    sets_best: bool
    exits: str
    path: list[int]
    own: Run
    friend: Run | None


_latest: list[Game] = []
"""The game last played, to save going through its moves again at each key."""


def resume(maze: str, moves: str) -> Game:
    if not any(game.maze is parsed(maze) and game.moves == moves for game in _latest):
        _latest[:] = [Game(parsed(maze), moves)]
    return _latest[0]


@offered
def generate(architect: str, size: str, seed: str) -> Opening:
    maze = build(size, seed, architect=architect)
    builder = ARCHITECTS[ARCHITECT.read(architect)].title
    return opening(maze, f"{builder}, size {SIZE.read(size)}, seed {SEED.read(seed)}")


@offered
def of_the_day(year: int, month: int, day: int) -> MazeChoices:
    architect, size, seed = daily(date(year, month, day))
    return {"architect": architect, "size": str(size), "seed": str(seed)}


@offered
def from_link(link: str) -> Opening:
    set_by = Challenge.from_link(link)
    rival = set_by.to_beat  # Impossible moves are refused now, and not once the game is played.
    if set_by.cobb:
        return opening(
            set_by.maze, "Cobb’s test: one minute, from your first step", link, timed=True
        )
    if rival:
        to_beat = marked(steps_text(rival.scored_steps), set_by.hinted, set_by.practice)
        return opening(set_by.maze, f"A challenge: beat {to_beat}", link)
    return opening(set_by.maze, f"A shared maze of size {set_by.maze.size}", link)


def opening(maze: Maze, title: str, link: str = "", *, timed: bool = False) -> Opening:
    text = str(maze)
    return {
        **outline(maze),
        "maze": text,
        "id": Challenge(maze, cobb=timed).id,
        "link": link,
        "limit": 1000 * SECONDS_TO_SOLVE if timed else 0,
        "title": title,
        "turn": restore(text, ""),
    }


@offered
def restore(maze: str, moves: str) -> Turn:
    game = resume(maze, moves)
    return turn(game, moves, index(game.maze.start, game.maze.size))


@offered
def play(maze: str, moves: str, actions: list[Move | Walk | Hint]) -> Turn:
    """Carry out what the player did, in order, and say what that adds to the game."""
    game = resume(maze, moves)
    origin = index(game.view.position, game.maze.size)
    for action in actions:
        if action["kind"] == "step":
            player.step(game, player.WAYS[action["way"]])
        elif action["kind"] == "run":
            player.run(game, player.WAYS[action["way"]])
        elif action["kind"] == "walk":
            player.walk(game, divmod(action["cell"], game.maze.size))
    played = turn(game, game.moves[len(moves) :], origin)
    if not game.over and any(action["kind"] == "hint" for action in actions):
        way, played["hint"] = player.hint(game)
        played["whereabouts"] = f"Hint: go {way}. {played['whereabouts']}"
    return played


def turn(game: Game, moves: str, origin: int) -> Turn:
    return {
        "moves": moves,
        "trail": trail(game.maze, moves, origin),
        "whereabouts": player.whereabouts(game.view),
        "over": game.over,
    }


@offered
def challenge(maze: str, attempt: Attempt) -> str:
    """A link to the maze that carries the game too, if it was won."""
    game = resume(maze, attempt["moves"])
    if not game.finished:
        return Challenge(game.maze).link
    return Challenge(game.maze, game.moves, attempt["hinted"], practice=attempt["practice"]).link


@offered
def outcome(maze: str, attempt: Attempt, link: str, first: Attempt | None) -> GameResult:
    """How a game went, with the fog lifted. After practice, the `first` game's verdict stands."""
    game, hinted, practice = resume(maze, attempt["moves"]), attempt["hinted"], attempt["practice"]
    set_by = Challenge.from_link(link) if link else Challenge(game.maze)
    friend = set_by.to_beat
    sentences = [ending(game, hinted, practice), f"The shortest path takes {game.shortest:,}."]
    if not practice:
        sentences.append(set_by.verdict(game))
    elif first:
        counted = Game(game.maze, first["moves"])
        sentences += [
            "Your first game stands:",
            ending(counted, first["hinted"]),
            set_by.verdict(counted),
        ]
    return {
        "summary": " ".join(sentences).strip(),
        "sets_best": game.finished and not (hinted or practice),
        "exits": all_exits(game.maze),
        "path": [index(cell, game.maze.size) for cell in game.maze.shortest_path()],
        "friend": run_of(marked("Friend", set_by.hinted, set_by.practice), friend)
        if friend
        else None,
        "own": run_of(marked("You", hinted, practice), game),
    }


def ending(game: Game, hinted: bool, practice: bool = False) -> str:
    if game.finished:
        return marked(f"Solved in {steps_text(game.steps)}", hinted, practice) + "."
    cause = "Out of steps" if game.over else "Not finished"
    return f"{cause}, which is scored as {step_limit(game.maze.size):,} steps."


@offered
def rival(maze: str, solver: str) -> Work[Never, Run]:
    """How a bot does in the same maze."""
    game = yield from with_progress(solving(parsed(maze), solver))
    return run_of(SOLVERS[SOLVER.read(solver)].title, game)


def marked(text: str, hinted: bool, practice: bool) -> str:
    """Words about a game, with what made it easier."""
    if hinted:
        text += ", with a hint"
    return f"{text}, as practice" if practice else text


def run_of(name: str, game: Game) -> Run:
    return {"row": row(name, game), "trail": trail(game.maze, game.moves[:LONGEST_REPLAY])}


def row(name: str, game: Game) -> list[str]:
    counts = (f"{game.steps:,}", f"{game.wasted:,}") if game.finished else ("unfinished", "–")
    return [name, *counts, score_text(game.solver_score), score_text(game.architect_score)]
