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
UNNAMED_TEST = "cobb"
"""The test of a link that names none."""
LONGEST_NAME = 40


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
    test: str = ""
    """In Cobb's test, a name that tells it from any other test in the same maze."""

    @property
    def id(self) -> str:
        """The name under which a browser keeps the maze's record."""
        return f"{self.maze.size}-{crc32(str(self.maze).encode()):08x}"

    @property
    def link(self) -> str:
        extras = vars(self) | {"maze": str(self.maze), "cobb": bool(self.test)}
        return links.pack({key: value for key, value in extras.items() if value})

    @classmethod
    def from_link(cls, link: str) -> "Challenge":
        content = links.unpack(link)
        try:
            maze = read(links.field(content, "maze", str))
        except InputError:
            raise InputError(links.DAMAGED) from None
        hinted, practice, unfinished, cobb = (
            links.field(content, name, bool, False)
            for name in ("hinted", "practice", "unfinished", "cobb")
        )
        time = links.field(content, "time", int, 0)
        test = links.field(content, "test", str, UNNAMED_TEST) if cobb else ""
        if not 0 <= time < 10**12 or len(test) > LONGEST_NAME:
            raise InputError(links.DAMAGED)
        moves = links.field(content, "moves", str, "")
        return cls(maze, moves, hinted, practice, unfinished, time, test)

    @property
    def to_beat(self) -> Game | None:
        return Game(self.maze, self.moves) if self.moves or self.unfinished else None

    def verdict(self, first_game: Game | None) -> str:
        """Who won, given the game that counts on this side. Both sides are told the same."""
        if self.test:
            return verdict_of_test(first_game) if first_game else "The test was called off."
        if (rival := self.to_beat) is None:
            return ""
        if self.practice or not first_game:
            who = "Your friend" if self.practice else "You"
            return f"{who} had seen the maze, so there is no winner."
        lead = rival.scored_steps - first_game.scored_steps
        if lead == 0:
            return "You and your friend are level."
        winner = "You win" if lead > 0 else "Your friend wins"
        both_finished = first_game.finished and rival.finished
        return f"{winner} by {counted(abs(lead), 'step')}." if both_finished else f"{winner}."


def verdict_of_test(game: Game) -> str:
    """The game is as it stood when the minute was up."""
    return (
        f"The {'solver' if game.finished else 'architect'} wins Cobb’s test. "
        f"The architect scores {score_text(game.architect_score)}, "
        f"and the solver {score_text(game.solver_score)}."
    )
