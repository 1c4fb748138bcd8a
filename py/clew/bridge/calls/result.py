"""For the end of a game in a maze: how it went, why each wrong turn was wrong, and rivals."""

from itertools import islice
from typing import Never, TypedDict

from clew.bridge import offered
from clew.bridge.calls.moves import resume, unasked
from clew.bridge.messages.mazes import LONGEST_REPLAY, Steps, all_exits, parsed, trail
from clew.bridge.messages.protocol import Work, with_progress
from clew.maze import forks
from clew.maze.bots import SOLVER, SOLVERS, solving
from clew.maze.forks import Mark
from clew.maze.game import Game
from clew.maze.play.aids import AIDS, AidName
from clew.maze.play.aids.shown import Overlay
from clew.maze.play.challenge import Challenge, marked
from clew.maze.play.record.attempts import Attempt, Record
from clew.maze.play.record.entries import Played
from clew.maze.rules import score_text, step_limit
from clew.words import counted

MOST_WRONG_TURNS = 200
SHORT_OF_THE_END = {"steps": "Out of steps.", "restart": "Restarted before the end."}


class SharedGame(Played):
    """As much of a game as is sent to a friend."""

    time: float


class ScoredGame(TypedDict):
    """One solver's way through a maze."""

    row: list[str]
    """Who, steps, wasted steps, the solver's score and the architect's."""
    summary: str
    trail: Steps


class GameResult(TypedDict):
    played: SharedGame
    text: str
    finished: bool
    exits: str
    overlay: Overlay
    """The way, and the cells into which the wrong turns led."""
    forks: list[Mark]
    """Empty unless the maze is fair."""
    wrong_turns: list[int]
    """Steps, counted from 0."""
    scoring_note: str
    own: ScoredGame
    friend: ScoredGame | None


class WrongTurnReason(TypedDict):
    text: str
    overlay: Overlay


def result_of(attempt: Attempt, record: Record, set_by: Challenge, aid: AidName) -> GameResult:
    """How a game went, with the fog lifted. After practice, the first game's verdict stands."""
    game, practice = attempt.game_in(set_by.maze), record.is_practice(attempt)
    first = record.counted
    first_game = first.game_in(set_by.maze) if first else None
    at_par = game.finished and not game.wasted
    sentences = [
        ending(attempt, game, practice),
        "That is par." if at_par else f"Par is {game.shortest:,}.",
    ]
    if practice and first and first_game:
        sentences.append(f"Your first game stands: {ending(first, first_game)}")
    sentences.append(set_by.verdict(first_game, hinted=bool(first and first.hinted)))
    friend = None if set_by.cobb else set_by.to_beat
    limit = counted(step_limit(game.maze.size), "step")
    thread = forks.thread_of(game)
    wrong_turns = list(islice(forks.wrong_turns(game.maze, thread), MOST_WRONG_TURNS))
    overlay: Overlay = {
        "path": forks.way_of(game.maze),
        "crossed": [thread[it + 1] for it in wrong_turns],
    }
    if left := unasked(game, aid).overlay.get("left"):
        overlay["left"] = left
    return {
        "played": {
            "moves": attempt.moves,
            "hinted": attempt.hinted,
            "practice": practice,
            "time": attempt.time,
        },
        "text": " ".join(filter(None, sentences)),
        "finished": game.finished,
        "exits": all_exits(game.maze),
        "overlay": overlay,
        "forks": forks.marks(game) if AIDS[aid].decides(game.maze) else [],
        "wrong_turns": wrong_turns,
        "scoring_note": ""
        if game.finished
        else f"A game that is not finished is scored as {limit}.",
        "friend": scored_game(marked("Friend", set_by.hinted, set_by.practice), friend)
        if friend
        else None,
        "own": scored_game(
            marked("Solver" if set_by.cobb else "You", attempt.hinted, practice), game
        ),
    }


def ending(attempt: Attempt, game: Game, practice: bool = False) -> str:
    if game.finished:
        return marked(f"Solved in {counted(game.steps, 'step')}", attempt.hinted, practice) + "."
    how = attempt.end["how"] if attempt.end else "give-up"
    return SHORT_OF_THE_END.get(how, "Not finished.")


@offered
def reason(maze: str, moves: str, step: int, aid: AidName = "thread") -> WrongTurnReason:
    """Why a wrong turn was wrong, from what could be known when it was made."""
    game = resume(maze, moves)
    thread = forks.thread_of(game)
    shown = AIDS[aid].reason(game.maze, thread[: step + 1], thread[step + 1])
    return {"text": shown.text, "overlay": shown.overlay}


@offered
def challenge(maze: str, played: SharedGame, cobb: bool = False) -> str:
    """A link to the maze that carries a game too. Practice that was not finished is left out."""
    game = resume(maze, played["moves"])
    if played["practice"] and (cobb or not game.finished):
        return Challenge(game.maze).link
    return sent(game, played, cobb).link


def sent(game: Game, played: SharedGame, cobb: bool = False) -> Challenge:
    flags = played["hinted"], played["practice"], not game.finished
    return Challenge(game.maze, game.moves, *flags, int(played["time"]), cobb)


@offered
def rival(maze: str, solver: str) -> Work[Never, ScoredGame]:
    """How a bot does in the same maze."""
    game = yield from with_progress(solving(parsed(maze), solver))
    return scored_game(SOLVERS[SOLVER.read(solver)].title, game)


def scored_game(name: str, game: Game) -> ScoredGame:
    counts = (f"{game.steps:,}", f"{game.wasted:,}") if game.finished else ("unfinished", "–")
    row = [name, *counts, score_text(game.solver_score), score_text(game.architect_score)]
    shown = trail(game.maze, game.moves[:LONGEST_REPLAY])
    return {"row": row, "summary": summary_of(game), "trail": shown}


def summary_of(game: Game) -> str:
    return counted(game.steps, "step") if game.finished else "Not finished"
