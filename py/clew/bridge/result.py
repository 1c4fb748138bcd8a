"""For the end of a game in a maze: how it went, why each wrong turn was wrong, and rivals."""

from itertools import islice
from typing import Never, TypedDict

from clew.bridge import offered
from clew.bridge.maze import resume
from clew.bridge.maze_encoding import LONGEST_REPLAY, Steps, all_exits, parsed, trail
from clew.bridge.protocol import Work, with_progress
from clew.maze import forks, player
from clew.maze.bots import SOLVER, SOLVERS, solving
from clew.maze.challenge import Challenge, marked
from clew.maze.forks import Mark
from clew.maze.game import Game
from clew.maze.rules import score_text, step_limit, steps_text

MOST_WRONG_TURNS = 200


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
    finished: bool
    sets_best: bool
    exits: str
    path: list[int]
    forks: list[Mark]
    """Empty unless the maze is fair."""
    wrong_turns: list[int]
    """Steps, counted from 0."""
    scoring_note: str
    own: Run
    friend: Run | None


class Reason(TypedDict):
    text: str
    pocket: list[int]


@offered
def outcome(maze: str, attempt: Attempt, link: str, first: Attempt | None) -> GameResult:
    """How a game went, with the fog lifted. After practice, the `first` game's verdict stands."""
    game, hinted, practice = resume(maze, attempt["moves"]), attempt["hinted"], attempt["practice"]
    set_by = Challenge.from_link(link) if link else Challenge(game.maze)
    at_par = game.finished and not game.wasted
    sentences = [
        ending(game, hinted, practice),
        "That is par." if at_par else f"Par is {game.shortest:,}.",
    ]
    if not practice:
        sentences.append(set_by.verdict(game))
    elif first:
        counted = Game(game.maze, first["moves"])
        standing = f"Your first game stands: {ending(counted, first['hinted']).lower()}"
        sentences += [standing, set_by.verdict(counted)]
    friend = set_by.to_beat
    limit = steps_text(step_limit(game.maze.size))
    return {
        "summary": " ".join(sentences).strip(),
        "finished": game.finished,
        "sets_best": game.finished and not (hinted or practice),
        "exits": all_exits(game.maze),
        "path": forks.way_of(game.maze),
        "forks": forks.marks(game) if forks.is_fair(game.maze) else [],
        "wrong_turns": list(
            islice(forks.wrong_turns(game.maze, forks.thread_of(game)), MOST_WRONG_TURNS)
        ),
        "scoring_note": ""
        if game.finished
        else f"A game that is not finished is scored as {limit}.",
        "friend": run_of(marked("Friend", set_by.hinted, set_by.practice), friend)
        if friend
        else None,
        "own": run_of(marked("You", hinted, practice), game),
    }


def ending(game: Game, hinted: bool, practice: bool = False) -> str:
    if game.finished:
        return marked(f"Solved in {steps_text(game.steps)}", hinted, practice) + "."
    return "Out of steps." if game.over else "Not finished."


@offered
def reason(maze: str, moves: str, step: int) -> Reason:
    """Why a wrong turn was wrong, from what could be known when it was made."""
    game = resume(maze, moves)
    thread = forks.thread_of(game)
    went = f"You went {player.way_between(thread[step], thread[step + 1], game.maze.size)}"
    if pocket := forks.pocket_entered(game.maze, thread, step):
        cells = "one cell" if len(pocket) == 1 else f"{len(pocket):,} cells"
        text = f"{went}, into a pocket of {cells} that your thread had cut off from E."
    else:
        text = f"{went}. For all that you had seen, E could lie that way: plain bad luck."
    return {"text": text, "pocket": sorted(pocket)}


@offered
def challenge(maze: str, attempt: Attempt) -> str:
    """A link to the maze that carries the game too, if it was won."""
    game = resume(maze, attempt["moves"])
    if not game.finished:
        return Challenge(game.maze).link
    return Challenge(game.maze, game.moves, attempt["hinted"], practice=attempt["practice"]).link


@offered
def rival(maze: str, solver: str) -> Work[Never, Run]:
    """How a bot does in the same maze."""
    game = yield from with_progress(solving(parsed(maze), solver))
    return run_of(SOLVERS[SOLVER.read(solver)].title, game)


def run_of(name: str, game: Game) -> Run:
    counts = (f"{game.steps:,}", f"{game.wasted:,}") if game.finished else ("unfinished", "–")
    row = [name, *counts, score_text(game.solver_score), score_text(game.architect_score)]
    return {"row": row, "trail": trail(game.maze, game.moves[:LONGEST_REPLAY])}
