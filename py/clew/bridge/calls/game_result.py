"""What a page shows once a person's game in a maze has ended. `result_of` puts it together.

An `Attempt` is a game as the browser stored it, and replaying its moves gives a `Game`. The `Record`
has all the attempts at one maze. Only the first counts, and later ones are *practice*.

The `Challenge` is the maze, with any friend's game that came in its link. If `challenge.cobb` is
set, the friend designed the maze for a timed test, and is sent this same result afterwards.
"""

from itertools import islice
from typing import TypedDict

from clew.bridge.calls import moves, result_text
from clew.bridge.calls.result import ScoredGame, SharedGame, scored_game
from clew.bridge.messages.mazes import all_exits
from clew.maze import Game, forks
from clew.maze.play.aids import AIDS, AidName, Overlay
from clew.maze.play.challenge import Challenge, with_caveats
from clew.maze.play.record.attempts import Attempt
from clew.maze.play.record.counting import Record

MAX_WRONG_TURNS = 200


class Review(TypedDict):
    """The revealed maze, and where the player went wrong in it."""

    exits: str
    """The open sides of every cell."""
    overlay: Overlay
    """What to paint on the maze: the shortest path, and a cross where each wrong turn led."""
    forks: list[forks.Mark]
    """How each junction on the shortest path went. It is empty unless the maze *is fair*, which
    means that every junction can be worked out without luck."""
    wrong_turns: list[int]
    """The number of each step that left the shortest path, counting from 0."""


class GameResult(Review):
    played: SharedGame
    """What the page needs in order to share the game as a link."""
    headline: str
    """A few words of praise for a win, and otherwise empty."""
    text: str
    scoring_note: str
    finished: bool
    perfect: bool
    """Whether the game was won in the fewest steps, at the first attempt and without a hint."""
    own: ScoredGame
    """The player's row in the table of scores."""
    friend: ScoredGame | None
    """The friend's row, if they sent a game to beat."""


def result_of(attempt: Attempt, record: Record, challenge: Challenge, aid: AidName) -> GameResult:
    """Return the result of an attempt that has ended. `aid` names the maze's kind of hints."""
    game = attempt.game_in(challenge.maze)
    hinted, practice = attempt.hinted, record.is_practice(attempt)
    is_perfect = game.finished and not (game.wasted or hinted or practice)
    praise = "Perfect!" if is_perfect else "You found the way!"
    # Two people read the result of a timed test, so it neither praises the reader nor says "You".
    own_name = with_caveats("Solver" if challenge.cobb else "You", hinted, practice)
    return {
        **review_of(game, aid),
        "played": SharedGame(moves=game.moves, hinted=hinted, practice=practice, time=attempt.time),
        "headline": praise if game.finished and not challenge.cobb else "",
        "text": result_text.summary(attempt, game, record, challenge),
        "scoring_note": result_text.scoring_note(game),
        "finished": game.finished,
        "perfect": is_perfect,
        "own": scored_game(own_name, game),
        "friend": friends_game(challenge),
    }


def review_of(game: Game, aid: AidName) -> Review:
    cells_walked = forks.thread_of(game)
    wrong_turns = list(islice(forks.wrong_turns(game.maze, cells_walked), MAX_WRONG_TURNS))
    wrong_cells = [cells_walked[step + 1] for step in wrong_turns]
    overlay = Overlay(path=forks.way_of(game.maze), crossed=wrong_cells)
    # Keep any number clues on screen. They say how many cells are "left" in each row and column.
    if clues := moves.aid_view(game, aid).overlay.get("left"):
        overlay["left"] = clues
    marks = forks.marks(game) if AIDS[aid].is_fair(game.maze) else []
    return Review(exits=all_exits(game.maze), overlay=overlay, forks=marks, wrong_turns=wrong_turns)


def friends_game(challenge: Challenge) -> ScoredGame | None:
    if challenge.cobb or not (game := challenge.senders_game):
        return None
    return scored_game(with_caveats("Friend", challenge.hinted, challenge.practice), game)
