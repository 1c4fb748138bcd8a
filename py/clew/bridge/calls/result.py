"""Bridge calls for a finished maze game: its result, its wrong turns, its link, and bots' games.

*Par* is the fewest steps that solve a maze. A *fork* is a junction on the path to the end, and a
*wrong turn* is a step off that path. The *thread* is the list of cells that the player stood on.
Only the first game in a maze counts, and later ones are *practice*. An *aid* is the kind of help
that goes with a maze: its hints, and the *overlay* that is painted over it.

A `Challenge` is the content of a shared link: a maze, and perhaps the sender's game in it. *Cobb's
test* is a game for two, in which one person designs a maze and the other has a minute to solve it.

A page's JavaScript can call each function that is marked `@offered`, and the TypedDicts describe
the JSON that is exchanged. A `Work` is a generator that reports progress before it returns.
"""

from dataclasses import replace
from itertools import islice
from typing import Never, TypedDict

from clew.bridge import offered
from clew.bridge.calls.moves import aid_view, resume
from clew.bridge.messages.mazes import LONGEST_REPLAY, Steps, all_exits, parsed, trail
from clew.bridge.messages.protocol import Work, with_progress
from clew.maze import forks
from clew.maze.bots import SOLVER, SOLVERS, solving
from clew.maze.forks import Mark
from clew.maze.game import Game
from clew.maze.play.aids import AIDS, AidName
from clew.maze.play.aids.interface import Overlay
from clew.maze.play.challenge import Challenge, qualified
from clew.maze.play.record.attempts import Attempt, Record
from clew.maze.play.record.entries import Played
from clew.maze.rules import score_text, step_limit
from clew.words import counted

MAX_WRONG_TURNS = 200
UNFINISHED_ENDINGS = {"steps": "Out of steps.", "restart": "Restarted before the end."}


class SharedGame(Played):
    """The facts about a game that are sent to a friend. `time` is in milliseconds."""

    time: float


class ScoredGame(TypedDict):
    """One game, by a person or a bot, as a row of the results table and a trail to replay."""

    row: list[str]
    """The player's name, steps, wasted steps, the solver's score and the architect's score."""
    summary: str
    trail: Steps


class GameResult(TypedDict):
    """Everything that the page shows once a game has ended and the whole maze is revealed."""

    played: SharedGame
    headline: str
    """A few words of praise for a win, and otherwise empty."""
    text: str
    finished: bool
    perfect: bool
    """Whether the game was won in the fewest steps, at the first attempt and without a hint."""
    exits: str
    overlay: Overlay
    """The shortest path, and the cells that the wrong turns led into."""
    forks: list[Mark]
    """How each fork went. It is empty if the maze needs luck."""
    wrong_turns: list[int]
    """The number of each step that was a wrong turn, counting from 0."""
    scoring_note: str
    own: ScoredGame
    friend: ScoredGame | None


class WrongTurnReason(TypedDict):
    """One part of why a turn was wrong, in words and as an overlay on the maze."""

    text: str
    overlay: Overlay


def result_of(attempt: Attempt, record: Record, shared: Challenge, aid: AidName) -> GameResult:
    """Return the result of a game. After a practice game, the first game still decides who won."""
    game, practice = attempt.game_in(shared.maze), record.is_practice(attempt)
    # `attempt` is the stored game that has just ended, and `first` is the one that counts. They are
    # the same unless this was practice. `shared` has the maze, and any friend's game from its link.
    first = record.counted
    first_game = first.game_in(shared.maze) if first else None
    at_par = game.finished and not game.wasted
    perfect = at_par and not (attempt.hinted or practice)
    headline = "Perfect!" if perfect else "You found the way!"
    sentences = [
        describe_ending(attempt, game, practice),
        "There is no shorter way." if at_par else f"Par is {game.shortest:,}.",
    ]
    if practice and first and first_game:
        sentences.append(f"Your first game stands: {describe_ending(first, first_game)}")
    sentences.append(shared.verdict(first_game, hinted=bool(first and first.hinted)))
    # Name the rows of the results table. `qualified` adds a remark about hints or practice.
    friend = None if shared.cobb else shared.senders_game
    friends_name = qualified("Friend", shared.hinted, shared.practice)
    own_name = qualified("Solver" if shared.cobb else "You", attempt.hinted, practice)
    note = (
        f"A game that is not finished is scored as {counted(step_limit(game.maze.size), 'step')}."
    )
    thread = forks.thread_of(game)
    wrong_turns = list(islice(forks.wrong_turns(game.maze, thread), MAX_WRONG_TURNS))
    # Paint the shortest path, and a cross on the cell that each wrong turn entered.
    overlay: Overlay = {
        "path": forks.way_of(game.maze),
        "crossed": [thread[it + 1] for it in wrong_turns],
    }
    # A maze with number clues keeps them: the cells still to walk in each row and column.
    if left := aid_view(game, aid).overlay.get("left"):
        overlay["left"] = left
    return {
        "played": {
            "moves": attempt.moves,
            "hinted": attempt.hinted,
            "practice": practice,
            "time": attempt.time,
        },
        # A Cobb's test is also shown to its architect, who did not play.
        "headline": headline if game.finished and not shared.cobb else "",
        "text": " ".join(filter(None, sentences)),
        "finished": game.finished,
        "perfect": perfect,
        "exits": all_exits(game.maze),
        "overlay": overlay,
        "forks": forks.marks(game) if AIDS[aid].is_fair(game.maze) else [],
        "wrong_turns": wrong_turns,
        "scoring_note": "" if game.finished else note,
        "friend": scored_game(friends_name, friend) if friend else None,
        "own": scored_game(own_name, game),
    }


def describe_ending(attempt: Attempt, game: Game, practice: bool = False) -> str:
    """Return a sentence that says whether the game was solved, and in how many steps."""
    if game.finished:
        return qualified(f"Solved in {summary_of(game)}", attempt.hinted, practice) + "."
    how = attempt.end["how"] if attempt.end else "give-up"
    return UNFINISHED_ENDINGS.get(how, "Not finished.")


@offered
def reason(maze: str, moves: str, step: int, aid: AidName = "thread") -> list[WrongTurnReason]:
    """Explain the wrong turn at a step, using only what the player could know at the time."""
    game = resume(maze, moves)
    thread = forks.thread_of(game)
    views = AIDS[aid].reason(game.maze, thread[: step + 1], thread[step + 1])
    return [{"text": it.text, "overlay": it.overlay} for it in views]


@offered
def challenge(maze: str, played: SharedGame, cobb: bool = False, tally: bool = False) -> str:
    """Return a link that carries the maze and the player's game, for a friend to beat.

    A practice game is left out if it is unfinished, or if the maze is a Cobb's test.
    """
    game = resume(maze, played["moves"])
    if played["practice"] and (cobb or not game.finished):
        return Challenge(game.maze, tally=tally).link
    return replace(sent(game, played, cobb), tally=tally).link


def sent(game: Game, played: SharedGame, cobb: bool = False) -> Challenge:
    """Return the challenge that carries this game."""
    hinted, practice, time = played["hinted"], played["practice"], int(played["time"])
    unfinished = not game.finished
    return Challenge(game.maze, game.moves, hinted, practice, unfinished, time, cobb)


@offered
def rival(maze: str, solver: str) -> Work[Never, ScoredGame]:
    """Return a built-in solver's game in the same maze."""
    game = yield from with_progress(solving(parsed(maze), solver))
    return scored_game(SOLVERS[SOLVER.read(solver)].title, game)


def scored_game(name: str, game: Game) -> ScoredGame:
    """Return a game's row of the results table, and its trail."""
    counts = (f"{game.steps:,}", f"{game.wasted:,}") if game.finished else ("unfinished", "–")
    row = [name, *counts, score_text(game.solver_score), score_text(game.architect_score)]
    shown = trail(game.maze, game.moves[:LONGEST_REPLAY])
    return {"row": row, "summary": summary_of(game), "trail": shown}


def summary_of(game: Game) -> str:
    return counted(game.steps, "step") if game.finished else "Not finished"
