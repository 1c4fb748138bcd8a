"""What may be wrong with a design, and the changes that might mend it.

A remedy here is only a proposal. `files/advice.py` tries each, and recommends those that work.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from clew.drawing.length import Length
from clew.errors import InputError
from clew.knot.choices.options import DEGREE, PAGE, SIZE

Change = Mapping[str, str]
"""For each of a few fields, what to type there."""
Remedy = Sequence[Change]
"""Changes of one kind, with the mildest first."""


class Complaint(NamedTuple):
    code: str
    """It is cured when no complaint has this code."""
    cause: str
    remedies: Sequence[Remedy] = ()


class DesignError(InputError):
    """A complaint that leaves no file to be made."""

    def __init__(self, field: str, code: str, cause: str, *remedies: Remedy) -> None:
        super().__init__(cause, field)
        self.complaint = Complaint(code, cause, remedies)


def any_of(field: str, values: Iterable[object]) -> Remedy:
    return [{field: str(value)} for value in values]


def lower_degree(degree: int) -> Remedy:
    return any_of(DEGREE.name, range(degree - 1, DEGREE.low - 1, -1))


def size_of(width: Length) -> Remedy:
    return any_of(SIZE.name, [width])


A_PAGE = any_of(PAGE.name, ["A4", "A3", "A2", "A1", "A0"])
