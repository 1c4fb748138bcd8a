"""What may differ between two pictures of the same knot."""

from dataclasses import dataclass
from typing import NamedTuple

from clew.drawing.colour import contrast

LEAST_CONTRAST = 2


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
    themed: bool = False
    """Whether a page may put its own colours in place of these."""
    fill: str | None = None
    """The ribbon's middle. With None, the paper shows there."""
    weight: float = 1
    """The borders' width, in widths of the challenge's own."""

    @property
    def fill_leads(self) -> bool:
        """Whether it is the fill, more than the borders, that stands out from the paper."""
        if self.fill is None:
            return False
        paper = self.paper or "#ffffff"
        return all(
            contrast(self.fill, paper) > contrast(it, paper) for it in self.strands or [self.ink]
        )

    def pen(self, strand: int) -> Pen:
        role = f"strand-{strand + 1}" if self.strands else "ink-line"
        return Pen(role if self.themed else "", self.strands[strand] if self.strands else self.ink)


PLAIN = Look()
"""The challenge's own picture."""


def least_contrast(inks: tuple[str, ...], paper: str) -> float:
    return min(contrast(ink, paper) for ink in inks)


def hard_to_see(look: Look) -> bool:
    """Whether nothing of the ribbon stands out from the paper."""
    if look.paper is None or (look.fill and contrast(look.fill, look.paper) >= LEAST_CONTRAST):
        return False
    return least_contrast(look.strands or (look.ink,), look.paper) < LEAST_CONTRAST
