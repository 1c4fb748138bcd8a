"""Challenges: mazes that one person sends to another as a link. There are four kinds:

    kind                  `cobb`   has a game   the friend who opens it
    a shared maze         no       no           plays the maze
    a game to beat        no       yes          plays it, and is compared with the sender
    a Cobb's test         yes      no           has one minute to solve it
    that test's result    yes      yes          sees how the solver did

It has a game if it has `moves` or is `unfinished`, and `verdict.py` then says who won.

In *Cobb's test*, one person designs a maze against the clock, and another has to solve it. A
*record* is the log of games that a browser keeps for one maze. Only the first game in it counts,
and later ones are *practice*.
"""

from dataclasses import dataclass, fields
from typing import Any
from zlib import crc32

from clew import InputError, links
from clew.maze import Game, Maze
from clew.maze.formats.detect import read
from clew.maze.play.tally.checking import is_tally

SECONDS_TO_DESIGN, SECONDS_TO_SOLVE = 120, 60
"""The two time limits of Cobb's test."""
MAX_TIME = 10**12
"""Milliseconds, about 30 years. A link that claims a longer game is damaged."""


def with_caveats(text: str, hinted: bool, practice: bool) -> str:
    """Add ", with a hint" and ", as practice" to a phrase about a game, where they apply."""
    if hinted:
        text += ", with a hint"
    return f"{text}, as practice" if practice else text


@dataclass(frozen=True)
class Challenge:
    """A shared maze, with the sender's game if there is one. The field names are a link's keys."""

    maze: Maze
    moves: str = ""
    """The sender's moves, as the letters U, D, L and R."""
    hinted: bool = False
    practice: bool = False
    """Whether the sender had seen the whole maze before playing it."""
    unfinished: bool = False
    """Whether the sender's game stopped before the end. Such a game may have no moves."""
    time: int = 0
    """The length of the sender's game in milliseconds, or 0 if it is not known."""
    cobb: bool = False
    """Whether this is Cobb's test, or its result."""
    invitation: str = ""
    """A random name, which gives each link to a Cobb's test a record of its own."""
    tally: bool = False
    """Whether the maze is played as a *Tally*, with a number on each row and column as a clue."""

    @property
    def id(self) -> str:
        """The name of the record in which a browser keeps this challenge's games.

        Each invitation to a Cobb's test has its own, and so has each result. No other game in
        the same maze can then take the solver's place.
        """
        is_test_result = self.cobb and (self.moves or self.unfinished)
        suffix = f"{self.moves} {self.time}" if is_test_result else self.invitation
        return f"{self.maze.size}-{crc32(f'{self.maze}{suffix}'.encode()):08x}"

    @property
    def link(self) -> str:
        """The whole challenge, packed for use in an address."""
        return self._pack(str(self.maze))

    @property
    def game_link(self) -> str:
        """The challenge packed without its maze, for an address that already names the maze."""
        return self._pack("")

    def _pack(self, maze: str) -> str:
        content = vars(self) | {"maze": maze}
        return links.pack({key: value for key, value in content.items() if value})

    @classmethod
    def from_link(cls, link: str) -> "Challenge":
        """Unpack a `link`. Raise an InputError if it is damaged."""
        content = links.unpack(link)
        try:
            maze = read(links.field(content, "maze", str))
        except InputError:
            raise InputError(links.DAMAGED) from None
        challenge = cls._from_content(content, maze)
        if challenge.tally and not is_tally(maze):
            raise InputError(links.DAMAGED)
        return challenge

    @classmethod
    def from_game_link(cls, link: str, maze: Maze) -> "Challenge":
        """Unpack a `game_link`, given the maze that it was played in."""
        # Such a link is a game to beat in a daily maze, so it cannot be a Cobb's test.
        return cls._from_content(links.unpack(link) | {"cobb": False}, maze)

    @classmethod
    def _from_content(cls, content: dict[str, object], maze: Maze) -> "Challenge":
        values: dict[str, Any] = {}
        for key in fields(cls)[1:]:  # All but the maze. Each must have the type of its default.
            values[key.name] = links.field(content, key.name, type(key.default), key.default)
        if not 0 <= values["time"] < MAX_TIME:
            raise InputError(links.DAMAGED)
        return cls(maze, **values)

    @property
    def senders_game(self) -> Game | None:
        """The game that the link carries, if any. Raises an InputError if its moves are impossible."""
        return Game(self.maze, self.moves) if self.moves or self.unfinished else None
