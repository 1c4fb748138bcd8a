"""Write a game that an older release stored as entries of a *record*, today's log of a maze's games.

Stored entries may refer to a recovered game by its id, so those ids must not change.
"""

from collections.abc import Iterator
from typing import NamedTuple

from clew.maze.play.record.entries import EndEntry, Ending, Entry, Played


class Moment(NamedTuple):
    """A time in milliseconds since 1970, with the player's time zone in minutes east of UTC."""

    at: float
    zone: float = 0


LONG_AGO = Moment(0)
"""The time given to an event whose real time was not stored."""


class RecoveredGame(NamedTuple):
    """All that is known about an old game."""

    source: str
    """The id of the old entry. The new ones take it too, so that it is reported if they are damaged."""
    played: Played
    test: str = ""
    """It is "cobb" if the game was Cobb's test, a timed game, and otherwise empty."""
    began: Moment = LONG_AGO
    last_move: Moment = LONG_AGO
    duration: float = 0
    ending: Ending | None = None

    @property
    def id(self) -> str:
        """One of "first", "again", "firstcobb" and "againcobb". Copies of a game get the same id."""
        return ("again" if self.played["practice"] else "first") + self.test

    def entries(self) -> Iterator[Entry]:
        """Yield entries for its start, moves, running clock ("spell"), hint and end, as they apply."""
        id, game, moves = self.source, self.id, self.played["moves"]
        at, zone = self.last_move
        yield {"kind": "begin", "id": game, "at": self.began.at, "zone": self.began.zone}
        yield {"kind": "moves", "id": id, "at": at, "game": game, "moves": moves}
        if moves:
            length = self.duration
            yield {"kind": "spell", "id": id, "at": at - length, "game": game, "length": length}
        if self.played["hinted"]:
            yield {"kind": "hint", "id": id, "at": at, "game": game}
        if how := self.ending:
            yield EndEntry(kind="end", id=id, at=at, zone=zone, game=game, moves=moves, how=how)
