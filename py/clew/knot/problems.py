"""What can be wrong with the options for a knot, and the changes that might put it right.

A `Problem` becomes a warning, or an error if it is raised in a `DesignError`. The `try_…` functions
build its suggestions. These need not be right: `advice.py` tests them before the user sees any.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from clew.drawing.length import Length
from clew.errors import InputError
from clew.knot.options import DEGREE, PAGE, SIZE

NO_UNIT = "no unit"
"""The code of the problem that a length has no unit, which the web page treats specially."""

Change = Mapping[str, str]
"""New text for one or more options, by name, such as `{"degree": "5"}`."""
Fix = Sequence[Change]
"""One idea, such as a lower degree, as a list of changes to try. The mildest is first."""


class Problem(NamedTuple):
    """Something wrong with a design: the subject of a warning or of an error."""

    code: str
    """Names the kind of problem, so that we can tell whether a change has removed it."""
    cause: str
    """A sentence for the user."""
    fixes: Sequence[Fix] = ()


class DesignError(InputError):
    """An error for a problem that makes the file impossible. `field` is the option at fault."""

    def __init__(self, field: str, code: str, cause: str, *fixes: Fix) -> None:
        super().__init__(cause, field)
        self.problem = Problem(code, cause, fixes)


def try_values(field: str, values: Iterable[object]) -> Fix:
    """Suggest setting an option to each of these values in turn."""
    return [{field: str(value)} for value in values]


def try_lower_degree(degree: int) -> Fix:
    """Suggest each lower degree, from the highest down."""
    return try_values(DEGREE.name, range(degree - 1, DEGREE.low - 1, -1))


def try_size(width: Length) -> Fix:
    """Suggest this width as the size."""
    return try_values(SIZE.name, [width])


ANY_PAGE = try_values(PAGE.name, ["A4", "A3", "A2", "A1", "A0"])
"""Suggests putting the knot on a page, from the smallest up."""
