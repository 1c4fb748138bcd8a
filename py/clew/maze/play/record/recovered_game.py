"""Write a game that an older release stored as entries of a *record*, today's log of a maze's games.

Stored entries may refer to a recovered game by its id, so those ids must not change.
"""

from collections.abc import Iterator
from typing import NamedTuple

from clew.maze.play.record.entries import Ending, Entry, EntryOfGame, Played


class Moment(NamedTuple):
    """A time in milliseconds since 1970, with the player's time zone in minutes east of UTC."""

    at: float
    zone: float = 0


LONG_AGO = Moment(0)
"""The time given to an event whose real time was not stored."""


class RecoveredGame(NamedTuple):
    """All that is known about an old game."""

    source_id: str
    """The id of the old entry that held the game."""
    played: Played
    test: str = ""
    """It is "cobb" if the game was Cobb's test, a timed game, and otherwise empty."""
    began: Moment = LONG_AGO
    last_move: Moment = LONG_AGO
    duration: float = 0
    ending: Ending | None = None

    @property
    def game_id(self) -> str:
        """One of "first", "again", "firstcobb" and "againcobb". Copies of a game get the same id."""
        return ("again" if self.played["practice"] else "first") + self.test

    def entries(self) -> Iterator[Entry]:
        """Yield the entries for the game's start, moves, time, hint and end, as they apply."""
        game, moves = self.game_id, self.played["moves"]
        at, zone = self.last_move
        # In a record, a game's id is the id of its "begin" entry. The others name it as `game`.
        yield {"kind": "begin", "id": game, "at": self.began.at, "zone": self.began.zone}
        # They take the old entry's id, so if one proves to be damaged, the old entry is reported.
        shared: EntryOfGame = {"id": self.source_id, "at": at, "game": game}
        yield {**shared, "kind": "moves", "moves": moves}
        if moves:  # A "spell" is an interval for which the game's clock ran, starting from `at`.
            yield {**shared, "kind": "spell", "at": at - self.duration, "length": self.duration}
        if self.played["hinted"]:
            yield {**shared, "kind": "hint"}
        if self.ending:
            yield {**shared, "kind": "end", "zone": zone, "moves": moves, "how": self.ending}
