"""A maze that one person sets another: with a game to beat, or as Cobb's test."""

from dataclasses import dataclass
from zlib import crc32

from clew import links
from clew.errors import InputError
from clew.maze.formats.detect import read
from clew.maze.game import Game
from clew.maze.rules import Maze, score_text, steps_text

SECONDS_TO_DESIGN, SECONDS_TO_SOLVE = 120, 60


def marked(text: str, hinted: bool, practice: bool) -> str:
    """Words about a game, with what made it easier."""
    if hinted:
        text += ", with a hint"
    return f"{text}, as practice" if practice else text


@dataclass(frozen=True)
class Challenge:
    maze: Maze
    moves: str = ""
    """The challenger's own game, if there is one to beat."""
    hinted: bool = False
    cobb: bool = False
    practice: bool = False
    """Whether the challenger had seen the whole maze before playing it."""

    @property
    def id(self) -> str:
        """The name under which a browser keeps its games."""
        checksum = crc32(str(self.maze).encode())
        return f"{self.maze.size}-{checksum:08x}{'-cobb' if self.cobb else ''}"

    @property
    def link(self) -> str:
        extras = {
            "moves": self.moves,
            "hinted": self.hinted,
            "cobb": self.cobb,
            "practice": self.practice,
        }
        return links.pack({"maze": str(self.maze)} | {k: v for k, v in extras.items() if v})

    @classmethod
    def from_link(cls, link: str) -> "Challenge":
        content = links.unpack(link)
        try:
            maze = read(links.field(content, "maze", str))
        except InputError:
            raise InputError(links.DAMAGED) from None
        flags = (links.field(content, name, bool, False) for name in ("hinted", "cobb", "practice"))
        return cls(maze, links.field(content, "moves", str, ""), *flags)

    @property
    def to_beat(self) -> Game | None:
        return Game(self.maze, self.moves) if self.moves else None

    def verdict(self, game: Game) -> str:
        """Who won. In Cobb's test, `game` is as it stood when the minute was up."""
        if self.cobb:
            return (
                f"The {'solver' if game.finished else 'architect'} wins Cobb’s test. "
                f"The architect scores {score_text(game.architect_score)}, "
                f"and the solver {score_text(game.solver_score)}."
            )
        if (rival := self.to_beat) is None:
            return ""
        lead = rival.scored_steps - game.scored_steps
        if lead == 0:
            return "You and your friend are level."
        winner = "You win" if lead > 0 else "Your friend wins"
        return f"{winner} by {steps_text(abs(lead))}." if game.finished else f"{winner}."
