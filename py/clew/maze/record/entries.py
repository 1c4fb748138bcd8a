"""What a record may hold. Times are in milliseconds, and a zone is in minutes east of Greenwich."""

from typing import Literal, NotRequired, TypedDict

Ending = Literal["arrival", "steps", "time", "give-up", "restart"]


class Happening(TypedDict):
    id: str
    at: float


class BeginEntry(Happening):
    """A game has begun. Its other entries name it by this one's id."""

    kind: Literal["begin"]
    zone: float
    test: str
    """The Cobb's test that it belongs to, if any."""


class MovesEntry(Happening):
    """All of a game's moves so far."""

    kind: Literal["moves"]
    game: str
    moves: str


class SpellEntry(Happening):
    """A game was on screen in some tab, after its first step."""

    kind: Literal["spell"]
    game: str
    length: float


class HintEntry(Happening):
    kind: Literal["hint"]
    game: str


class EndEntry(Happening):
    kind: Literal["end"]
    game: str
    moves: str
    how: Ending
    zone: float


class PlainEntry(Happening):
    """The whole maze was seen; something could not be read; or an architect began to draw."""

    kind: Literal["reveal", "unread", "draw"]


class SeeEntry(Happening):
    """Another record is to be read with this one."""

    kind: Literal["see"]
    record: str


class PencilsDownEntry(Happening):
    kind: Literal["pencils-down"]
    maze: str


class HandOverEntry(Happening):
    kind: Literal["hand-over"]
    by: Literal["device", "link"]


class CallOffEntry(Happening):
    kind: Literal["call-off"]
    test: str


class Played(TypedDict):
    moves: str
    hinted: bool
    practice: bool
    """Whether it was not the game that counts."""


class KeptGame(Played):
    time: float
    at: float
    over: bool


class EarlierGame(Happening):
    """This and the next four hold what was stored under keys of its own. See `earlier.py`."""

    kind: Literal["earlier-game"]
    test: str
    value: KeptGame


class Best(TypedDict):
    steps: int
    time: float


class EarlierBest(Happening):
    kind: Literal["earlier-best"]
    test: str
    value: Best


class KeptFirst(Played):
    id: str


class KeptRevealed(TypedDict):
    first: NotRequired[KeptFirst]


class EarlierRevealed(Happening):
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


class EarlierDay(Happening):
    kind: Literal["earlier-day"]
    value: KeptDay


class KeptDrawing(TypedDict):
    stage: Literal["drawing"]
    began: float


class KeptDrawn(TypedDict):
    stage: Literal["drawn", "handed"]
    id: str
    link: str


class EarlierCobb(Happening):
    kind: Literal["earlier-cobb"]
    value: KeptDrawing | KeptDrawn


GameEntry = MovesEntry | SpellEntry | HintEntry | EndEntry
TestEntry = PencilsDownEntry | HandOverEntry | CallOffEntry
EarlierEntry = EarlierGame | EarlierBest | EarlierRevealed | EarlierDay | EarlierCobb
Entry = BeginEntry | GameEntry | PlainEntry | SeeEntry | TestEntry | EarlierEntry


class Unreadable(Exception):
    """An entry has the right shape, but cannot have happened."""

    def __init__(self, entry_id: str) -> None:
        self.entry_id = entry_id
