"""What may differ between two pictures of the same knot."""

from dataclasses import dataclass
from typing import NamedTuple


class Pen(NamedTuple):
    role: str
    colour: str


@dataclass(frozen=True)
class Look:
    """Colours are `#rrggbb`."""

    ink: str = "#000000"
    paper: str | None = "#ffffff"
    """None is transparent."""
    strands: tuple[str, str, str] | None = None
    """A colour for each of the three strands, in place of the ink."""
    mirror: bool = False
    """The other weave: over for under, at every crossing."""

    def pen(self, strand: int) -> Pen:
        if self.strands:
            return Pen(f"strand-{strand + 1}", self.strands[strand])
        return Pen("ink-line", self.ink)


PLAIN = Look()
"""The challenge's own picture."""
