"""`PlayableMaze`, which is returned by every call that opens a maze for a person to play.

The browser keeps a *record* of each maze: a list of entries such as "a game began" and "it ended".
Only the first game in a record counts, and later ones are *practice*.
"""

from typing import TypedDict

from clew.bridge.calls.record import RecordStatus, status_of
from clew.bridge.messages import mazes, move_table
from clew.maze import Maze, rules
from clew.maze.play import free
from clew.maze.play.aids import AIDS, AidName
from clew.maze.play.challenge import Challenge
from clew.maze.play.record import counting, entries


class PuzzleChoice(TypedDict):
    """A kind of puzzle and a difficulty, as the address of the free-play page gives them."""

    kind: str
    difficulty: str


class PlayableMaze(mazes.Outline):
    """Everything that a page needs to start a game in a maze, besides its size, start and end."""

    maze: str
    """The maze as text. The page only passes it back to Python."""
    link: str
    """The shared link that the maze came from, or empty."""
    aid: AidName
    """The kind of hints that go with it: "thread" for an ordinary maze, "numbers" for a Tally."""
    id: str
    """The name under which the browser stores the maze's record."""
    limit: int
    """The time limit in milliseconds, or 0 for none."""
    is_lesson: bool
    """Whether the player may start again freely, with no game counted as practice."""
    par: int
    """The fewest steps that solve the maze."""
    title: str
    exits: str
    """The open sides of every cell. It is empty if walls are hidden until the player reaches them."""
    initial_entries: list[entries.Entry]
    """Entries to add to the record on opening. Their times are relative to that moment."""
    initial_status: RecordStatus
    """The status to show while the record is empty."""
    table: move_table.MoveTable | None
    """Lets the page make moves before Python has loaded."""
    similar: PuzzleChoice
    """The free-play puzzles that are most like this maze, for the button "Another one"."""


def playable(maze: Maze, title: str, aid: AidName = "thread") -> PlayableMaze:
    """Prepare a maze to be played with its walls hidden, and with no time limit."""
    challenge = Challenge(maze)  # The content of a link to this maze.
    kind = "tally" if aid == "numbers" else "quick"
    return {
        **mazes.outline(maze),
        "maze": str(maze),
        "link": "",
        "aid": aid,
        "id": challenge.id,
        "limit": 0,
        "is_lesson": False,
        "par": rules.shortest(maze),
        "title": title,
        "exits": "",
        "initial_entries": [],
        "initial_status": status_of(counting.Record([]), challenge, aid),
        "table": move_table.table_of(maze, AIDS[aid]),
        "similar": {"kind": kind, "difficulty": free.nearest_difficulty(kind, maze.size)},
    }
