"""Checks a request for a knot file, and words its errors and warnings with advice that works.

The knot is a woven ribbon, and the user chooses its *degree* (how intricate it is), a *style* (such
as a picture or a file for a laser cutter), a file format and other options. Not every combination
can be made. A `Platform` is the website or the command, which have different limits.

The page, the command and the library all call `checked_export`. Each `Problem` suggests some
changes. They are tried here exactly as the user would type them, and only those that remove the
problem are recommended, as in "Try degree 7, or a page of A4."

A `Change` is new text for some options, such as {"degree": "7"}. A problem's `fixes` are lists of
changes to try, one list for each kind. If a change causes a different error, that error's own fixes
are added to it, which gives advice such as "the rope style with STL". `advice` looks for cures of
one step, then of two, and so on, and stops at the first number that has any.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from clew.errors import InputError
from clew.knot.design import ANY_PAGE, Change, DesignError, Problem, try_lower_degree, try_values
from clew.knot.formats import FORMAT, FORMATS, FileJob, Platform
from clew.knot.options import DEGREE, PAGE
from clew.knot.reading import read_design
from clew.knot.styles import STYLE, STYLES, sheet_of
from clew.parameters import tidy


class Export:
    """A checked request for one file. Creating it tests every limit, but draws nothing."""

    def __init__(self, choices: Mapping[str, str], platform: Platform) -> None:
        """`choices` holds the degree, the format, and the options that the user is able to change."""
        self.choices, self.platform = choices, platform
        self.format = FORMAT.read(choices[FORMAT.name])
        self.style = STYLE.read(choices.get(STYLE.name, STYLE.default))
        self._check_style()
        self._check_degree()
        self.design = read_design(**{**choices, FORMAT.name: self.format})
        self.sheet = sheet_of(self.design)
        self.dimensions = FORMATS[self.format].dimensions(self.design, platform)

    def _check_style(self) -> None:
        """Raise an error if the style does not come in this format."""
        if self.format not in (formats := STYLES[self.style].formats):
            suited = [other for other, it in STYLES.items() if self.format in it.formats]
            raise DesignError(
                STYLE.name,
                "format for style",
                f"The {self.style} style comes as {' or '.join(map(str.upper, formats))}.",
                try_values(FORMAT.name, formats),
                *(try_values(STYLE.name, [other]) for other in suited),
            )

    def _check_degree(self) -> None:
        """Raise an error if the degree is too high for this format on this platform."""
        degree = DEGREE.read(self.choices[DEGREE.name])
        highest = self.platform.highest_degree.get(self.format, DEGREE.high)
        if degree > highest and not tidy(str(self.choices.get(PAGE.name, ""))):
            raise DesignError(
                DEGREE.name,
                "degree for format",
                f"{self.format.upper()} goes up to degree {highest} {self.platform.name}.",
                try_lower_degree(degree),
                ANY_PAGE,
                try_values(FORMAT.name, STYLES[self.style].formats),
            )

    def problems(self) -> Iterator[Problem]:
        """Yield the problems that deserve a warning."""
        for check in (*STYLES[self.style].checks, *FORMATS[self.format].checks):
            yield from check(self.design)

    def write(self) -> FileJob:
        """Return the generator that writes the file."""
        return FORMATS[self.format].write(self.design, self.platform)


MOST_STEPS = 4
"""The most changes in one recommendation. One change may cause an error that needs another."""


def checked_export(choices: Mapping[str, str], platform: Platform) -> Export:
    """Return the export, or raise an InputError whose message says what would work instead."""
    try:
        return Export(choices, platform)
    except DesignError as error:
        error.args = (worded(error.problem, choices, platform),)
        raise


def warnings(export: Export) -> list[str]:
    """Return the export's warnings as sentences, each with its advice."""
    return [worded(it, export.choices, export.platform) for it in export.problems()]


def worded(problem: Problem, choices: Mapping[str, str], platform: Platform) -> str:
    """Return the problem's cause, followed by the changes that remove it, if there are any."""
    ways = ", or ".join(
        " with ".join(phrase(field, value) for field, value in change.items())
        for change in advice(problem, choices, platform)
    )
    return f"{problem.cause} Try {ways}." if ways else problem.cause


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


def advice(problem: Problem, choices: Mapping[str, str], platform: Platform) -> list[Change]:
    """Return the first change of each kind that removes the problem in the fewest steps."""

    def cures(changes: Iterable[Change], steps: int) -> Iterator[Change]:
        """Yield the changes that work, each extended by up to `steps - 1` further changes."""
        for change in changes:
            if not change.keys() <= choices.keys():  # The user's form has no such field.
                continue
            try:
                left = [it.code for it in Export({**choices, **change}, platform).problems()]
            except DesignError as error:
                if steps > 1 and error.problem.code != problem.code:
                    yield from cures(extended(change, error.problem), steps - 1)
            except InputError:  # The value is out of its field's range.
                continue
            else:
                if problem.code not in left:
                    yield change

    for steps in range(1, MOST_STEPS + 1):
        found = [it for candidates in problem.fixes for it in islice(cures(candidates, steps), 1)]
        if found:
            return found
    return []


def extended(change: Change, error: Problem) -> Iterator[Change]:
    """Yield the change combined with each suggested fix for the error that it caused."""
    for candidates in error.fixes:
        yield from ({**change, **more} for more in candidates if not more.keys() & change.keys())
