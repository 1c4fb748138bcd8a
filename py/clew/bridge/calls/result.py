"""The calls that a page makes after a game in a maze: explain a mistake, share, and compare."""

from dataclasses import replace
from typing import Never, TypedDict

from clew.bridge import offered
from clew.bridge.calls.moves import resume
from clew.bridge.messages import mazes, protocol
from clew.maze import Game, bots, forks, rules
from clew.maze.play.aids import AIDS, AidName, Overlay
from clew.maze.play.challenge import Challenge
from clew.maze.play.record.entries import Played
from clew.words import counted


class SharedGame(Played):
    """A game's moves, whether it had a hint or was practice, and its time in milliseconds."""

    time: float


class ScoredGame(TypedDict):
    """One game, by a person or a bot, as a row of the results table and a walk to replay."""

    row: list[str]
    """The player's name, steps, wasted steps, and the scores of the maze's solver and its builder."""
    summary: str
    trail: mazes.Steps


class WrongTurnReason(TypedDict):
    """One part of why a turn was wrong, in words and as an overlay on the maze."""

    text: str
    overlay: Overlay


@offered
def reason(maze: str, moves: str, step: int, aid: AidName = "thread") -> list[WrongTurnReason]:
    """Explain the wrong turn at a step. `aid` names the kind of hints that go with the maze.

    The page rewinds the board to that step, so only the walls that had been seen by then are used.
    """
    game = resume(maze, moves)
    cells_walked = forks.thread_of(game)
    views = AIDS[aid].reason(game.maze, cells_walked[: step + 1], wrong=cells_walked[step + 1])
    return [{"text": view.text, "overlay": view.overlay} for view in views]


@offered
def challenge(maze: str, played: SharedGame, cobb: bool = False, tally: bool = False) -> str:
    """Return a link that carries the maze and the player's game, for a friend to beat.

    `cobb` marks the result of a timed test, and `tally` a maze with number clues. A practice game
    is left out of the link if it is unfinished, or if the maze was a timed test.
    """
    game = resume(maze, played["moves"])
    if played["practice"] and (cobb or not game.finished):
        return Challenge(game.maze, tally=tally).link
    return replace(challenge_from(game, played), cobb=cobb, tally=tally).link


@offered
def rival(maze: str, solver: str) -> protocol.Work[Never, ScoredGame]:
    """Return a built-in bot's game in the same maze, sending the page its progress on the way."""
    game = yield from protocol.with_progress(bots.solving(mazes.parse_maze(maze), solver))
    return scored_game(bots.SOLVERS[bots.SOLVER.read(solver)].title, game)


def scored_game(name: str, game: Game) -> ScoredGame:
    counts = (f"{game.steps:,}", f"{game.wasted:,}") if game.finished else ("unfinished", "–")
    scores = map(rules.score_text, (game.solver_score, game.architect_score))
    return {
        "row": [name, *counts, *scores],
        "summary": steps_taken(game),
        "trail": mazes.replay_trail(game),
    }


def steps_taken(game: Game) -> str:
    return counted(game.steps, "step") if game.finished else "Not finished"


def challenge_from(game: Game, played: SharedGame) -> Challenge:
    """Return the content of a link that carries a maze with this game, for a friend to beat."""
    hinted, practice, time = played["hinted"], played["practice"], int(played["time"])
    return Challenge(game.maze, game.moves, hinted, practice, not game.finished, time)
