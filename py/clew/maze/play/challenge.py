"""Challenges: mazes that one person sends to another as a link.

A link can carry the sender's own game, for the friend to beat. It can also be *Cobb's test*, in
which an architect has two minutes to design a maze and a solver has one minute to get through it.

A *Tally* is a maze with a number on each row and column as a clue. A *record* is the log of games
that a browser keeps for one maze. Only the first game in it counts, and later ones are *practice*.
"""

from dataclasses import dataclass, fields
from typing import Any
from zlib import crc32

from clew import links, words
from clew.errors import InputError
from clew.maze.formats.detect import read
from clew.maze.game import Game
from clew.maze.play.tally.checking import is_tally
from clew.maze.rules import Maze, score_text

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
    """Whether this is Cobb's test. A game in it is then the solver's result, sent back."""
    invitation: str = ""
    """A random name, which gives each link to a Cobb's test a record of its own."""
    tally: bool = False
    """Whether the maze is played as a Tally, with its numbers."""

    @property
    def id(self) -> str:
        """The name of the record in which a browser keeps this challenge's games.

        Each invitation to a Cobb's test has its own, and so has each result. No other game in
        the same maze can then take the solver's place.
        """
        is_result = self.cobb and (self.moves or self.unfinished)
        suffix = f"{self.moves} {self.time}" if is_result else self.invitation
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

    def verdict(self, first_game: Game | None, hinted: bool, time: float | None = None) -> str:
        """Say who won. Fewer steps win, then a game without a hint, then the shorter time.

        The arguments describe the game that counts on this side. Time breaks a tie only if both
        times are known.
        """
        if self.cobb:
            return cobb_verdict(first_game) if first_game else ""
        if (rival := self.senders_game) is None:
            return ""
        if self.practice or not first_game:
            who = "Your friend" if self.practice else "You"
            return f"{who} had seen the maze, so there is no winner."
        lead = rival.scored_steps - first_game.scored_steps
        unit, both_finished = "step", first_game.finished and rival.finished
        if lead == 0 and both_finished and hinted != self.hinted:
            winner = "Your friend wins" if hinted else "You win"
            return f"{winner}, with the same steps and no hint."
        if lead == 0 and both_finished and time and self.time:
            unit, lead = "second", self.time // 1000 - int(time) // 1000
        if lead == 0:
            return "You and your friend are level."
        winner = "You win" if lead > 0 else "Your friend wins"
        return f"{winner} by {words.counted(abs(lead), unit)}." if both_finished else f"{winner}."


def cobb_verdict(game: Game) -> str:
    """Say who won Cobb's test, given the solver's game as it stood after one minute."""
    winner = "solver" if game.finished else "architect"
    architect, solver = score_text(game.architect_score), score_text(game.solver_score)
    return (
        f"The {winner} wins Cobb’s test. The architect scores {architect}, and the solver {solver}."
    )
