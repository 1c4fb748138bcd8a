"""For opening a maze to be played."""

from clew.bridge import offered
from clew.bridge.calls.record import RecordStatus, status_of
from clew.bridge.messages.mazes import Outline, all_exits, outline
from clew.bridge.messages.move_table import MoveTable, table_of
from clew.maze.bots import ARCHITECT, ARCHITECTS, build
from clew.maze.forks import is_fair
from clew.maze.game import Game
from clew.maze.play.aids import AIDS, AidName
from clew.maze.play.challenge import SECONDS_TO_SOLVE, Challenge, marked
from clew.maze.play.record.attempts import Record
from clew.maze.play.record.entries import EndEntry, Ending, Entry
from clew.maze.rules import SEED, SIZE, Maze, shortest
from clew.parameters import Choice
from clew.words import counted

FOG = Choice("fog", "Fog", {"on": "In fog", "off": "No fog"}, "on", "Whether walls are hidden")


class PlayableMaze(Outline):
    """A maze, ready to be played."""

    maze: str
    """The five lines. Only Python reads them."""
    link: str
    """The challenge that it came from, if any."""
    aid: AidName
    id: str
    limit: int
    """Milliseconds allowed, or 0."""
    par: int
    title: str
    exits: str
    """Empty unless it is played with no fog."""
    initial_entries: list[Entry]
    """What opening it adds to the record. Their times count from then."""
    initial_status: RecordStatus
    """The status while the record is empty."""
    table: MoveTable | None


class FreePlay(PlayableMaze):
    needs_guesses: bool
    """Whether to warn the player that a fork cannot be worked out."""


@offered
def generate(architect: str, size: str, seed: str, fog: str = FOG.default) -> FreePlay:
    maze = build(size, seed, architect=architect)
    builder = ARCHITECTS[ARCHITECT.read(architect)].title
    opening = playable(maze, f"{builder}, size {SIZE.read(size)}, seed {SEED.read(seed)}")
    if FOG.read(fog) == "off":
        opening["exits"] = all_exits(maze)
        opening["initial_entries"] = [{"kind": "reveal", "id": "reveal", "at": 0}]
    return {**opening, "needs_guesses": not opening["exits"] and not is_fair(maze)}


@offered
def from_link(link: str) -> FreePlay:
    set_by = Challenge.from_link(link)
    rival = set_by.to_beat  # Impossible moves are refused now, and not once the game is played.
    opening = playable(set_by.maze, title_of(set_by, rival))
    opening["link"] = link
    if set_by.cobb:
        opening["id"], opening["limit"] = set_by.id, 1000 * SECONDS_TO_SOLVE
        opening["initial_entries"] = solvers_game(rival, set_by.time) if rival else []
    # The solver of a Cobb's test is told nothing about its maze.
    return {**opening, "needs_guesses": not set_by.cobb and not is_fair(set_by.maze)}


def title_of(set_by: Challenge, rival: Game | None) -> str:
    if set_by.cobb:
        return (
            f"Cobb’s test: {'the solver’s game' if rival else 'one minute, from your first step'}"
        )
    if not rival:
        return f"A shared maze of size {set_by.maze.size}"
    if not rival.finished:
        return "A challenge: your friend did not get out"
    return (
        f"A challenge: beat {marked(counted(rival.steps, 'step'), set_by.hinted, set_by.practice)}"
    )


def solvers_game(game: Game, time: int) -> list[Entry]:
    """Return the record of the game that the result of a Cobb's test carries."""
    how: Ending = "arrival" if game.finished else "time"
    time = min(time, 1000 * SECONDS_TO_SOLVE)
    return [
        {"kind": "begin", "id": "sent", "at": 0, "zone": 0},
        {"kind": "spell", "id": "spell", "at": 0, "game": "sent", "length": time},
        EndEntry(kind="end", id="end", at=time, zone=0, game="sent", moves=game.moves, how=how),
    ]


def playable(maze: Maze, title: str, aid: AidName = "thread") -> PlayableMaze:
    set_by = Challenge(maze)
    return {
        **outline(maze),
        "maze": str(maze),
        "link": "",
        "aid": aid,
        "id": set_by.id,
        "limit": 0,
        "par": shortest(maze),
        "title": title,
        "exits": "",
        "initial_entries": [],
        "initial_status": status_of(Record([]), set_by, aid),
        "table": table_of(maze, AIDS[aid]),
    }
