"""A maze that one person sets another: with a game to beat, or as Cobb's test."""

from dataclasses import dataclass
from zlib import crc32

from clew import links
from clew.errors import InputError
from clew.maze.formats.detect import read
from clew.maze.game import Game
from clew.maze.rules import Maze, score_text
from clew.words import counted

SECONDS_TO_DESIGN, SECONDS_TO_SOLVE = 120, 60
"""The two time limits of Cobb's test."""


def marked(text: str, hinted: bool, practice: bool) -> str:
    """Words about a game, with what made it easier."""
    if hinted:
        text += ", with a hint"
    return f"{text}, as practice" if practice else text


@dataclass(frozen=True)
class Challenge:
    maze: Maze
    moves: str = ""
    """The sender's own game, if there is one."""
    hinted: bool = False
    practice: bool = False
    """Whether the sender had seen the whole maze before playing it."""
    unfinished: bool = False
    """Whether their game ended short of the end, which it may do with no move."""
    time: int = 0
    """The milliseconds that it took, if they are known."""
    cobb: bool = False
    """Whether it is Cobb's test. The game, if there is one, is then the solver's answer to it."""
    invitation: str = ""
    """A random name, which gives each link to a Cobb's test a record of its own."""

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
        return self._packed(str(self.maze))

    @property
    def game_link(self) -> str:
        """A shorter link, for an address that names the maze already."""
        return self._packed("")

    def _packed(self, maze: str) -> str:
        content = vars(self) | {"maze": maze}
        return links.pack({key: value for key, value in content.items() if value})

    @classmethod
    def from_link(cls, link: str) -> "Challenge":
        content = links.unpack(link)
        try:
            maze = read(links.field(content, "maze", str))
        except InputError:
            raise InputError(links.DAMAGED) from None
        return cls._from_content(content, maze)

    @classmethod
    def from_game_link(cls, link: str, maze: Maze) -> "Challenge":
        return cls._from_content(links.unpack(link) | {"cobb": False}, maze)

    @classmethod
    def _from_content(cls, content: dict[str, object], maze: Maze) -> "Challenge":
        hinted, practice, unfinished, cobb = (
            links.field(content, name, bool, False)
            for name in ("hinted", "practice", "unfinished", "cobb")
        )
        time = links.field(content, "time", int, 0)
        if not 0 <= time < 10**12:
            raise InputError(links.DAMAGED)
        moves, invitation = (links.field(content, it, str, "") for it in ("moves", "invitation"))
        return cls(maze, moves, hinted, practice, unfinished, time, cobb, invitation)

    @property
    def to_beat(self) -> Game | None:
        return Game(self.maze, self.moves) if self.moves or self.unfinished else None

    def verdict(self, first_game: Game | None, hinted: bool, time: float | None = None) -> str:
        """Say who won. Fewer steps win, then a game without a hint, then the shorter time.

        The arguments describe the game that counts on this side. With no `time`, time breaks no tie.
        """
        if self.cobb:
            return verdict_of_test(first_game) if first_game else ""
        if (rival := self.to_beat) is None:
            return ""
        if self.practice or not first_game:
            who = "Your friend" if self.practice else "You"
            return f"{who} had seen the maze, so there is no winner."
        lead = rival.scored_steps - first_game.scored_steps
        unit, both_finished = "step", first_game.finished and rival.finished
        if lead == 0 and both_finished and hinted != self.hinted:
            winner = "Your friend wins" if hinted else "You win"
            return f"{winner}, with the same steps and no hint."
        if lead == 0 and both_finished and time is not None:
            unit, lead = "second", self.time // 1000 - int(time) // 1000
        if lead == 0:
            return "You and your friend are level."
        winner = "You win" if lead > 0 else "Your friend wins"
        return f"{winner} by {counted(abs(lead), unit)}." if both_finished else f"{winner}."


def verdict_of_test(game: Game) -> str:
    """Say who won Cobb's test, given the solver's game as it stood after one minute."""
    return (
        f"The {'solver' if game.finished else 'architect'} wins Cobb’s test. "
        f"The architect scores {score_text(game.architect_score)}, "
        f"and the solver {score_text(game.solver_score)}."
    )
