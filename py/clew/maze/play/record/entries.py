"""What a record may hold. Times are in milliseconds, and a zone is in minutes east of Greenwich."""

from typing import Literal, NotRequired, TypedDict

Ending = Literal["arrival", "steps", "time", "give-up", "restart"]


class BaseEntry(TypedDict):
    id: str
    at: float


class BeginEntry(BaseEntry):
    """A game has begun. Its other entries name it by this one's id."""

    kind: Literal["begin"]
    zone: float


class MovesEntry(BaseEntry):
    """All of a game's moves so far."""

    kind: Literal["moves"]
    game: str
    moves: str


class IntervalEntry(BaseEntry):
    """A game was on screen in some tab, after its first step."""

    kind: Literal["spell"]
    game: str
    length: float


class HintEntry(BaseEntry):
    kind: Literal["hint"]
    game: str


class EndEntry(BaseEntry):
    kind: Literal["end"]
    game: str
    moves: str
    how: Ending
    zone: float


class PlainEntry(BaseEntry):
    """The whole maze was seen, or something could not be read.

    Release 1 wrote `call-off` when an architect ended a Cobb's test to see its maze.
    """

    kind: Literal["reveal", "call-off", "unread"]


class SeeEntry(BaseEntry):
    """Another record is to be read with this one."""

    kind: Literal["see"]
    record: str


class Played(TypedDict):
    moves: str
    hinted: bool
    practice: bool
    """Whether it was not the game that counts."""


class KeptGame(Played):
    time: float
    at: float
    over: bool


class EarlierGame(BaseEntry):
    """This and the next three hold what was stored under keys of its own. See `earlier.py`."""

    kind: Literal["earlier-game"]
    test: str
    value: KeptGame


class Best(TypedDict):
    steps: int
    time: float


class EarlierBest(BaseEntry):
    kind: Literal["earlier-best"]
    test: str
    value: Best


class KeptFirst(Played):
    id: str


class KeptRevealed(TypedDict):
    first: NotRequired[KeptFirst]


class EarlierRevealed(BaseEntry):
    kind: Literal["earlier-revealed"]
    value: KeptRevealed


class KeptResult(TypedDict):
    attempt: Played
    solved: bool
    time: float
    ended: str


class KeptDay(TypedDict):
    began: str
    """Empty if the day could not be read."""
    result: NotRequired[KeptResult]


class EarlierDay(BaseEntry):
    kind: Literal["earlier-day"]
    value: KeptDay


GameEntry = MovesEntry | IntervalEntry | HintEntry | EndEntry
EarlierEntry = EarlierGame | EarlierBest | EarlierRevealed | EarlierDay
Entry = BeginEntry | GameEntry | PlainEntry | SeeEntry | EarlierEntry


class Unreadable(Exception):
    """An entry has the right shape, but cannot have happened."""

    def __init__(self, entry_id: str) -> None:
        self.entry_id = entry_id
