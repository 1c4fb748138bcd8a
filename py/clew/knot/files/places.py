"""Where a file is made."""

from typing import NamedTuple


class Place(NamedTuple):
    name: str
    """As it stands in a sentence."""
    least_dpi: int
    """How coarse a printed PNG may become, so as to fit. Only the page shows that beforehand."""


IN_PAGE = Place("on the website", least_dpi=72)
ON_HOST = Place("from the command", least_dpi=300)
