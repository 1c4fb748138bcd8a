"""Choices as a file: whether they can be one, what it will measure, and the file itself."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from clew.errors import InputError
from clew.knot.design import A_PAGE, Change, Complaint, DesignError, any_of, lower_degree
from clew.knot.formats import FORMAT, FORMATS, Place, Writing
from clew.knot.options import DEGREE, PAGE
from clew.knot.reading import read_design
from clew.knot.styles import STYLE, STYLES, sheet_of
from clew.parameters import tidy


class Export:
    """Making one draws nothing, and checks every limit. So a refusal comes before any work."""

    def __init__(self, choices: Mapping[str, str], place: Place) -> None:
        """The choices are the degree, the format, and those options that the user can change."""
        self.choices, self.place = choices, place
        self.format = FORMAT.read(choices[FORMAT.name])
        self.style = STYLE.read(choices.get(STYLE.name, STYLE.default))
        self._check_style()
        self._check_degree()
        self.design = read_design(**{**choices, FORMAT.name: self.format})
        self.sheet = sheet_of(self.design)
        self.dimensions = FORMATS[self.format].dimensions(self.design, place)

    def _check_style(self) -> None:
        if self.format not in (formats := STYLES[self.style].formats):
            suited = [other for other, it in STYLES.items() if self.format in it.formats]
            raise DesignError(
                STYLE.name,
                "format for style",
                f"The {self.style} style comes as {' or '.join(map(str.upper, formats))}.",
                any_of(FORMAT.name, formats),
                *(any_of(STYLE.name, [other]) for other in suited),
            )

    def _check_degree(self) -> None:
        degree = DEGREE.read(self.choices[DEGREE.name])
        highest = FORMATS[self.format].highest_degree.get(self.place, DEGREE.high)
        if degree > highest and not tidy(str(self.choices.get(PAGE.name, ""))):
            raise DesignError(
                DEGREE.name,
                "degree for format",
                f"{self.format.upper()} goes up to degree {highest} {self.place.name}.",
                lower_degree(degree),
                A_PAGE,
                any_of(FORMAT.name, STYLES[self.style].formats),
            )

    def complaints(self) -> Iterator[Complaint]:
        """What may disappoint in the file."""
        for caution in (*STYLES[self.style].cautions, *FORMATS[self.format].cautions):
            yield from caution(self.design)

    def write(self) -> Writing:
        return FORMATS[self.format].write(self.design, self.place)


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
