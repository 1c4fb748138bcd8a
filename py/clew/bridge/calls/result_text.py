"""The sentences that tell a person how their game in a maze went.

An `Attempt` is a game as the browser stored it, and replaying its moves gives a `Game`. The `Record`
has all the attempts at one maze. Only the first counts, and later ones are *practice*. The
`Challenge` is the maze, with any friend's game to beat. *Par* is the fewest steps that solve it.
"""

from clew.maze import Game
from clew.maze.play.challenge import Challenge, with_caveats
from clew.maze.play.record.attempts import Attempt
from clew.maze.play.record.counting import Record
from clew.maze.play.verdict import Performance, verdict
from clew.words import counted

UNFINISHED_ENDINGS = {"steps": "Out of steps.", "restart": "Restarted before the end."}


def summary(attempt: Attempt, game: Game, record: Record, challenge: Challenge) -> str:
    """Return a text such as: Solved in 20 steps. Par is 18. You win by 2 steps."""
    practice = record.is_practice(attempt)
    is_at_par = game.finished and not game.wasted
    par = "There is no shorter way." if is_at_par else f"Par is {game.shortest:,}."
    sentences = [ending(attempt, game, practice), par]
    # Only the attempt that counts is compared with the friend's, even if this is a later one.
    mine = None
    if first := record.attempt_that_counts:
        mine = Performance(first.game_in(challenge.maze), first.hinted)
        if practice:
            sentences.append(f"Your first game stands: {ending(first, mine.game, practice=False)}")
    return " ".join([*sentences, verdict(challenge, mine)]).rstrip()


def ending(attempt: Attempt, game: Game, practice: bool) -> str:
    """Return a sentence such as: Solved in 20 steps, with a hint."""
    if game.finished:
        return f"Solved in {with_caveats(counted(game.steps, 'step'), attempt.hinted, practice)}."
    how = attempt.end["how"] if attempt.end else "give-up"
    return UNFINISHED_ENDINGS.get(how, "Not finished.")


def scoring_note(game: Game) -> str:
    """Return a sentence that explains the score of an unfinished game, or "" for a finished one."""
    steps = counted(game.scored_steps, "step")
    return "" if game.finished else f"A game that is not finished is scored as {steps}."
