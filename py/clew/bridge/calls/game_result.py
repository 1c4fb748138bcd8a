"""What a page shows once a person's game in a maze has ended. `result_of` puts it together.

An `Attempt` is a stored game, and the `Record` has all the attempts at one maze. Only the first
counts, and later ones are *practice*. The `Challenge` is the maze, with any friend's game that came
in its link. It may be *Cobb's test*, a timed game in which a solver plays a friend's maze.
"""

from itertools import islice
from typing import TypedDict

from clew.bridge.calls.moves import aid_view
from clew.bridge.calls.result import ScoredGame, SharedGame, scored_game, steps_taken
from clew.bridge.messages.mazes import all_exits
from clew.maze import Game, forks
from clew.maze.play.aids import AIDS, AidName, Overlay
from clew.maze.play.challenge import Challenge, with_caveats
from clew.maze.play.record.attempts import Attempt
from clew.maze.play.record.counting import Record
from clew.words import counted

MAX_WRONG_TURNS = 200
UNFINISHED_ENDINGS = {"steps": "Out of steps.", "restart": "Restarted before the end."}


class GameResult(TypedDict):
    played: SharedGame
    headline: str
    """A few words of praise for a win, and otherwise empty."""
    text: str
    finished: bool
    perfect: bool
    """Whether the game was won in the fewest steps, at the first attempt and without a hint."""
    exits: str
    """The open sides of every cell, to reveal the whole maze."""
    overlay: Overlay
    forks: list[forks.Mark]
    """How each junction on the shortest path went. It is empty if the maze needs luck."""
    wrong_turns: list[int]
    """The number of each step that left the shortest path, counting from 0."""
    scoring_note: str
    own: ScoredGame
    friend: ScoredGame | None


def result_of(attempt: Attempt, record: Record, challenge: Challenge, aid: AidName) -> GameResult:
    """Return the result of an attempt that has ended. `aid` names the maze's kind of hints."""
    game = attempt.game_in(challenge.maze)
    hinted, practice = attempt.hinted, record.is_practice(attempt)
    is_perfect = is_at_par(game) and not hinted and not practice
    praise = "Perfect!" if is_perfect else "You found the way!"
    own_name = with_caveats("Solver" if challenge.cobb else "You", hinted, practice)
    cells_walked = forks.thread_of(game)
    wrong_turns = list(islice(forks.wrong_turns(game.maze, cells_walked), MAX_WRONG_TURNS))
    scoring_note = f"A game that is not finished is scored as {counted(game.scored_steps, 'step')}."
    return {
        "played": SharedGame(moves=game.moves, hinted=hinted, practice=practice, time=attempt.time),
        # The result of a Cobb's test is also shown to the maze's designer, who did not play.
        "headline": praise if game.finished and not challenge.cobb else "",
        "text": result_text(attempt, game, record, challenge),
        "finished": game.finished,
        "perfect": is_perfect,
        "exits": all_exits(game.maze),
        "overlay": review_overlay(game, [cells_walked[step + 1] for step in wrong_turns], aid),
        "forks": forks.marks(game) if AIDS[aid].is_fair(game.maze) else [],
        "wrong_turns": wrong_turns,
        "scoring_note": "" if game.finished else scoring_note,
        "friend": friends_game(challenge),
        "own": scored_game(own_name, game),
    }


def is_at_par(game: Game) -> bool:
    """Return whether the game was solved in the fewest possible steps, which is called *par*."""
    return game.finished and not game.wasted


def result_text(attempt: Attempt, game: Game, record: Record, challenge: Challenge) -> str:
    """Return a text such as: Solved in 20 steps. Par is 18. You win by 2 steps."""
    practice = record.is_practice(attempt)
    par = "There is no shorter way." if is_at_par(game) else f"Par is {game.shortest:,}."
    verdict = verdict_sentences(record, challenge, after_practice=practice)
    return " ".join(filter(None, [ending_sentence(attempt, game, practice), par, *verdict]))


def ending_sentence(attempt: Attempt, game: Game, practice: bool) -> str:
    """Return a sentence that says whether the game was solved, and in how many steps."""
    if game.finished:
        return with_caveats(f"Solved in {steps_taken(game)}", attempt.hinted, practice) + "."
    how = attempt.end["how"] if attempt.end else "give-up"
    return UNFINISHED_ENDINGS.get(how, "Not finished.")


def verdict_sentences(record: Record, challenge: Challenge, after_practice: bool) -> list[str]:
    """Return the sentences about the attempt that counts: a reminder of it, and who won."""
    if not (first := record.counted):
        return [challenge.verdict(None, hinted=False)]
    game = first.game_in(challenge.maze)
    reminder = f"Your first game stands: {ending_sentence(first, game, practice=False)}"
    return [reminder if after_practice else "", challenge.verdict(game, first.hinted)]


def review_overlay(game: Game, wrong_cells: list[int], aid: AidName) -> Overlay:
    """Paint the shortest path, a cross where each wrong turn led, and any number clues ("left")."""
    overlay: Overlay = {"path": forks.way_of(game.maze), "crossed": wrong_cells}
    if clues := aid_view(game, aid).overlay.get("left"):
        overlay["left"] = clues
    return overlay


def friends_game(challenge: Challenge) -> ScoredGame | None:
    if challenge.cobb or not (game := challenge.senders_game):
        return None
    return scored_game(with_caveats("Friend", challenge.hinted, challenge.practice), game)
