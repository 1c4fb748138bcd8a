"""Complaints in words. A change is recommended only when it has been tried, as it will be typed."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from clew.errors import InputError
from clew.knot.choices.complaints import Change, Complaint, DesignError
from clew.knot.files.export import Export
from clew.knot.files.places import Place

MOST_STEPS = 4
"""A change may meet another refusal, which takes a further change."""


def checked(choices: Mapping[str, str], place: Place) -> Export:
    """The export, or a refusal that says what would work."""
    try:
        return Export(choices, place)
    except DesignError as error:
        error.args = (worded(error.complaint, choices, place),)
        raise


def warnings(export: Export) -> list[str]:
    return [worded(it, export.choices, export.place) for it in export.complaints()]


def worded(complaint: Complaint, choices: Mapping[str, str], place: Place) -> str:
    ways = ", or ".join(
        " with ".join(phrase(field, value) for field, value in change.items())
        for change in advice(complaint, choices, place)
    )
    return f"{complaint.cause} Try {ways}." if ways else complaint.cause


def phrase(field: str, value: str) -> str:
    match field:
        case "degree":
            return f"degree {value}"
        case "style":
            return f"the {value} style"
        case "format":
            return value.upper()
    article = "an" if field[0] in "aeiou" else "a"
    return f"{article} {field} of {value}" if value else f"leaving out the {field}"


def advice(complaint: Complaint, choices: Mapping[str, str], place: Place) -> list[Change]:
    """The mildest cure of each kind, among those that take the fewest steps."""

    def cures(changes: Iterable[Change], steps: int) -> Iterator[Change]:
        for change in changes:
            if not change.keys() <= choices.keys():  # The user has no such field.
                continue
            try:
                left = [it.code for it in Export({**choices, **change}, place).complaints()]
            except DesignError as error:
                if steps > 1 and error.complaint.code != complaint.code:
                    yield from cures(extended(change, error.complaint), steps - 1)
            except InputError:  # The value is out of its field's range.
                continue
            else:
                if complaint.code not in left:
                    yield change

    for steps in range(1, MOST_STEPS + 1):
        found = [it for remedy in complaint.remedies for it in islice(cures(remedy, steps), 1)]
        if found:
            return found
    return []


def extended(change: Change, refusal: Complaint) -> Iterator[Change]:
    """A change together with each that might mend the refusal which it met."""
    for remedy in refusal.remedies:
        yield from ({**change, **more} for more in remedy if not more.keys() & change.keys())
