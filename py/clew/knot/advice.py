"""Finds the changes to a knot's options that remove a problem, and words them as advice.

A *change* is new text for some options, such as {"degree": "7"}. A problem suggests some *fixes*. Each
is a list of changes to try: every lower degree, say, or every larger page. The first change in each
fix that really works is recommended, as in "Try degree 7, or a page of A4."

If none works, that may be because each causes a new error. The changes are then extended with the fixes
for those errors, and tried again. This gives advice such as "Try the rope style with STL."
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from clew.errors import InputError
from clew.knot.problems import Change, DesignError, Problem

MOST_ROUNDS = 4
"""How many suggestions may be combined into one change."""


class Adviser(NamedTuple):
    """The search for the changes that remove one problem."""

    problem: Problem
    choices: Mapping[str, str]
    """The text of each option that the user is able to change."""
    check: Callable[[Mapping[str, str]], Iterable[Problem]]
    """Returns the warnings for some choices, or raises their error."""

    def message(self) -> str:
        """Return the problem's cause, followed by the advice if there is any."""
        advice = ", or ".join(map(described, self.working_changes()))
        return f"{self.problem.cause} Try {advice}." if advice else self.problem.cause

    def working_changes(self) -> list[Change]:
        """Return the first change that works in each fix, from the first round that has any."""
        fixes = self.problem.fixes
        for _ in range(MOST_ROUNDS):
            first_of_each = [next(filter(self.works, fix), None) for fix in fixes]
            if found := [change for change in first_of_each if change]:
                return found
            fixes = [list(chain.from_iterable(map(self.extensions, fix))) for fix in fixes]
        return []

    def works(self, change: Change) -> bool:
        """Whether the file can be made after this change, and no longer has the problem."""
        try:
            return all(warning.code != self.problem.code for warning in self.attempt(change))
        except InputError:
            return False

    def extensions(self, change: Change) -> list[Change]:
        """If a change causes a new error, return it combined with each suggestion for that error."""
        try:
            self.attempt(change)
        except InputError as error:
            if isinstance(error, DesignError) and error.problem.code != self.problem.code:
                further = chain.from_iterable(error.problem.fixes)
                return [{**change, **more} for more in further if more.keys().isdisjoint(change)]
        return []

    def attempt(self, change: Change) -> Iterable[Problem]:
        """Check the choices as they would be if the user made this change."""
        if not change.keys() <= self.choices.keys():
            raise InputError("The user's form has no such field.")
        return self.check({**self.choices, **change})


def described(change: Change) -> str:
    return " with ".join(phrase(field, value) for field, value in change.items())


def phrase(field: str, value: str) -> str:
    """Describe one option's new value, as in "a size of 100 mm"."""
    match field:
        case "degree":
            return f"degree {value}"
        case "style":
            return f"the {value} style"
        case "format":
            return value.upper()
    article = "an" if field[0] in "aeiou" else "a"
    return f"{article} {field} of {value}" if value else f"leaving out the {field}"
