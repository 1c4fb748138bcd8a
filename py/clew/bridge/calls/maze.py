"""The calls that open a maze on the free-play page: a generated one, or one from a shared link.

A maze is normally played in *fog*, which hides each wall until the player is beside it. The browser
keeps a *record* of each maze, which is a list of entries such as "a game began".

A maze's *aid* is the kind of hints that it gets. "thread" shows which cells the player's own path
has cut off from the end. "numbers" reasons from the clues on each row and column of a *Tally* maze.
"""

from clew.bridge import offered
from clew.bridge.calls.playable import PlayableMaze, playable
from clew.bridge.messages.mazes import all_exits
from clew.maze import Game, Maze, bots
from clew.maze.play import free
from clew.maze.play.aids import AIDS, AidName
from clew.maze.play.challenge import SECONDS_TO_SOLVE, Challenge, with_caveats
from clew.maze.play.record.entries import EndEntry, Ending, Entry
from clew.maze.rules import SEED, SIZE
from clew.parameters import Choice
from clew.words import counted

FOG = Choice("fog", "Fog", {"on": "In fog", "off": "No fog"}, "on", "Whether walls are hidden")
COBB_TIME_LIMIT = 1000 * SECONDS_TO_SOLVE
"""In milliseconds."""
SENT_GAME = "sent"
"""The id, in the record, of a game that a solver has sent back to the maze's designer."""


class FreePlay(PlayableMaze):
    needs_guesses: bool
    """Whether to warn the player that the right branch cannot always be worked out."""


@offered
def generate(architect: str, size: str, seed: str, fog: str = FOG.default) -> FreePlay:
    """Return a maze by an *architect*, which is one of the built-in bots that build mazes."""
    maze = bots.build(size, seed, architect=architect)
    builder = bots.ARCHITECTS[bots.ARCHITECT.read(architect)].title
    return free_play(maze, f"{builder}, size {SIZE.read(size)}, seed {SEED.read(seed)}", fog=fog)


@offered
def puzzle(kind: str, difficulty: str, seed: str, fog: str = FOG.default) -> FreePlay:
    """Return a maze that needs no guess: an ordinary one, or a Tally."""
    maze = free.puzzle(kind, difficulty, seed)
    kind = free.KIND.read(kind)
    title = f"{free.KIND.titles[kind]}, {free.DIFFICULTY.read(difficulty)}, seed {SEED.read(seed)}"
    return free_play(maze, title, free.AID_OF[kind], fog)


def free_play(maze: Maze, title: str, aid: AidName = "thread", fog: str = FOG.default) -> FreePlay:
    """Prepare a maze to be played."""
    prepared = playable(maze, title, aid)
    if FOG.read(fog) == "on":
        return {**prepared, "needs_guesses": not AIDS[aid].is_fair(maze)}
    # Show every wall, and record that the player has seen them, so that no game here counts.
    seen: list[Entry] = [{"kind": "reveal", "id": "reveal", "at": 0}]
    return {**prepared, "needs_guesses": False, "exits": all_exits(maze), "initial_entries": seen}


@offered
def from_link(link: str) -> FreePlay:
    """Return the maze in a shared link. The link's `Challenge` may also carry the sender's game."""
    challenge = Challenge.from_link(link)
    aid: AidName = "numbers" if challenge.tally else "thread"
    if challenge.cobb:
        return {**cobbs_test(challenge, aid), "link": link}
    return {**free_play(challenge.maze, title_of(challenge), aid), "link": link}


def title_of(challenge: Challenge) -> str:
    """Return the heading for a shared maze. Raise an InputError if its game is impossible."""
    if not (game := challenge.senders_game):
        return f"A shared {'Tally' if challenge.tally else 'maze'} of size {challenge.maze.size}"
    if not game.finished:
        return "A challenge: your friend did not get out"
    target = with_caveats(counted(game.steps, "step"), challenge.hinted, challenge.practice)
    return f"A challenge: beat {target}"


def cobbs_test(challenge: Challenge, aid: AidName) -> FreePlay:
    """Prepare *Cobb's test*, in which one person designs a maze and another has a minute to solve it.

    The designer's link has only the maze. The solver sends back a link with their game in it.
    """
    game = challenge.senders_game
    stage = "the solver’s game" if game else "one minute, from your first step"
    return {
        **playable(challenge.maze, f"Cobb’s test: {stage}", aid),
        "id": challenge.id,
        "limit": COBB_TIME_LIMIT,
        "initial_entries": entries_for(game, min(challenge.time, COBB_TIME_LIMIT)) if game else [],
        "needs_guesses": False,  # The solver is told nothing about the maze.
    }


def entries_for(game: Game, time: int) -> list[Entry]:
    """Return the entries that put the solver's game, of `time` milliseconds, in the record.

    The keys are a stored format. A "spell" is an interval for which the clock ran. `zone` is the
    player's offset from UTC, which matters only in a daily maze. `game` is the id of the "begin".
    """
    how: Ending = "arrival" if game.finished else "time"
    return [
        {"kind": "begin", "id": SENT_GAME, "at": 0, "zone": 0},
        {"kind": "spell", "id": "spell", "at": 0, "game": SENT_GAME, "length": time},
        EndEntry(kind="end", id="end", at=time, zone=0, game=SENT_GAME, moves=game.moves, how=how),
    ]
