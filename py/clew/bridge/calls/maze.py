"""Bridge calls that open a maze for a person to play, either generated or from a shared link.

A maze is played in *fog*: the player sees a wall only from a cell beside it. *Free play* is the
page on which any maze can be played. It offers a *quick* maze (an ordinary one that needs no
guess), a *Tally* (one with a number on each row and column as a clue), or a maze by an *architect*
(a bot that builds mazes).

A `Challenge` is the content of a shared link: a maze, and perhaps the sender's game in it. *Cobb's
test* is a game for two, in which one person designs a maze and the other has a minute to solve it.
A maze's *record* is the log that the browser keeps of it: a list of *entries* such as "a game
began", its moves, "a hint was taken" and "the game ended". Only the first game in a maze counts,
and later ones are *practice*. An *aid* is the kind of help that goes with a maze: its hints, and
the *overlay* that is painted over it.

A page's JavaScript can call each function that is marked `@offered`, and the TypedDicts describe
the JSON that is exchanged.
"""

from typing import TypedDict

from clew.bridge import offered
from clew.bridge.calls.record import RecordStatus, status_of
from clew.bridge.messages.mazes import Outline, all_exits, outline
from clew.bridge.messages.move_table import MoveTable, table_of
from clew.maze.bots import ARCHITECT, ARCHITECTS, build
from clew.maze.forks import is_fair
from clew.maze.game import Game
from clew.maze.play import free
from clew.maze.play.aids import AIDS, AidName
from clew.maze.play.challenge import SECONDS_TO_SOLVE, Challenge, qualified
from clew.maze.play.record.attempts import Record
from clew.maze.play.record.entries import EndEntry, Ending, Entry
from clew.maze.rules import SEED, SIZE, Maze, shortest
from clew.parameters import Choice
from clew.words import counted

FOG = Choice("fog", "Fog", {"on": "In fog", "off": "No fog"}, "on", "Whether walls are hidden")


class PuzzleChoice(TypedDict):
    """A kind of puzzle and a difficulty, as free play's address gives them."""

    kind: str
    difficulty: str


class PlayableMaze(Outline):
    """Everything that a page needs to start a game in a maze."""

    maze: str
    """The maze as text. The page only passes it back to Python."""
    link: str
    """The packed challenge that the maze came from, or empty."""
    aid: AidName
    id: str
    """The name under which the browser stores the maze's record of games."""
    limit: int
    """The time limit in milliseconds, or 0 for none."""
    is_lesson: bool
    """Whether the player may start again freely, with no game counted as practice."""
    par: int
    """The fewest steps that solve the maze."""
    title: str
    exits: str
    """The open sides of every cell if the maze is played without fog, and otherwise empty."""
    initial_entries: list[Entry]
    """Entries to add to the record on opening. Their times are relative to that moment."""
    initial_status: RecordStatus
    """The status to show while the record is empty."""
    table: MoveTable | None
    """Lets the page make moves before Python has loaded."""
    similar: PuzzleChoice
    """The free-play puzzles that are most like this maze, for "Another one"."""


class FreePlay(PlayableMaze):
    needs_guesses: bool
    """Whether to warn the player that a fork cannot be worked out."""


@offered
def generate(architect: str, size: str, seed: str, fog: str = FOG.default) -> FreePlay:
    """Return a maze by a built-in architect. Without fog, every game in it is practice."""
    maze = build(size, seed, architect=architect)
    builder = ARCHITECTS[ARCHITECT.read(architect)].title
    opening = playable(maze, f"{builder}, size {SIZE.read(size)}, seed {SEED.read(seed)}")
    return with_fog(opening, maze, fog, needs_guesses=not is_fair(maze))


@offered
def puzzle(kind: str, difficulty: str, seed: str, fog: str = FOG.default) -> FreePlay:
    """Return a quick maze or a Tally that belongs to no date."""
    maze, kind = free.puzzle(kind, difficulty, seed), free.KIND.read(kind)
    title = f"{free.KIND.titles[kind]}, {free.DIFFICULTY.read(difficulty)}, seed {SEED.read(seed)}"
    return with_fog(playable(maze, title, free.AID_OF[kind]), maze, fog, needs_guesses=False)


def with_fog(opening: PlayableMaze, maze: Maze, fog: str, *, needs_guesses: bool) -> FreePlay:
    """Apply the player's choice of fog to a maze."""
    if FOG.read(fog) == "off":
        opening["exits"] = all_exits(maze)
        opening["initial_entries"] = [{"kind": "reveal", "id": "reveal", "at": 0}]
    return {**opening, "needs_guesses": needs_guesses and not opening["exits"]}


@offered
def from_link(link: str) -> FreePlay:
    """Return the maze in a shared link."""
    challenge = Challenge.from_link(link)
    # Impossible moves are refused now, and not once the game is played.
    rival = challenge.senders_game
    aid: AidName = "numbers" if challenge.tally else "thread"
    opening = playable(challenge.maze, title_of(challenge, rival), aid)
    opening["link"] = link
    if challenge.cobb:
        opening["id"], opening["limit"] = challenge.id, 1000 * SECONDS_TO_SOLVE
        opening["initial_entries"] = solvers_game(rival, challenge.time) if rival else []
    # The solver of a Cobb's test is told nothing about its maze.
    return {
        **opening,
        "needs_guesses": not challenge.cobb and not AIDS[aid].is_fair(challenge.maze),
    }


def title_of(challenge: Challenge, rival: Game | None) -> str:
    """Return the heading for a shared maze. `rival` is the sender's game, if the link has one."""
    if challenge.cobb:
        part = "the solver’s game" if rival else "one minute, from your first step"
        return f"Cobb’s test: {part}"
    if not rival:
        return f"A shared {'Tally' if challenge.tally else 'maze'} of size {challenge.maze.size}"
    if not rival.finished:
        return "A challenge: your friend did not get out"
    target = qualified(counted(rival.steps, "step"), challenge.hinted, challenge.practice)
    return f"A challenge: beat {target}"


def solvers_game(game: Game, time: int) -> list[Entry]:
    """Return record entries for the solver's game in the result of a Cobb's test.

    They say that it began, that its clock ran for `time` milliseconds (a "spell"), and that it
    ended.
    """
    how: Ending = "arrival" if game.finished else "time"
    time = min(time, 1000 * SECONDS_TO_SOLVE)
    return [
        {"kind": "begin", "id": "sent", "at": 0, "zone": 0},
        {"kind": "spell", "id": "spell", "at": 0, "game": "sent", "length": time},
        EndEntry(kind="end", id="end", at=time, zone=0, game="sent", moves=game.moves, how=how),
    ]


def playable(maze: Maze, title: str, aid: AidName = "thread") -> PlayableMaze:
    """Prepare a maze to be played in fog, with no time limit."""
    challenge, kind = Challenge(maze), "tally" if aid == "numbers" else "quick"
    return {
        **outline(maze),
        "maze": str(maze),
        "link": "",
        "aid": aid,
        "id": challenge.id,
        "limit": 0,
        "is_lesson": False,
        "par": shortest(maze),
        "title": title,
        "exits": "",
        "initial_entries": [],
        "initial_status": status_of(Record([]), challenge, aid),
        "table": table_of(maze, AIDS[aid]),
        "similar": {"kind": kind, "difficulty": free.nearest_difficulty(kind, maze.size)},
    }
