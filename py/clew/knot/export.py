"""Checks a request for a knot file. The page, the command and the library all call `checked_export`.

The user chooses the knot's *degree* (how intricate it is), a *style* (such as a picture, or a file for a
laser cutter), a file format and other options. Not every combination can be made, and the limits depend
on the `Platform`: the website or the command. Errors and warnings come with advice on what to change.
"""

from collections.abc import Iterator, Mapping

from clew.knot import options, platforms, reading, styles
from clew.knot.advice import Adviser
from clew.knot.formats import FORMAT, FORMATS
from clew.knot.problems import ANY_PAGE, DesignError, Problem, try_lower_degree, try_values
from clew.parameters import tidy


class Export:
    """A checked request for one file. Creating it tests every limit, but draws nothing."""

    def __init__(self, choices: Mapping[str, str], platform: platforms.Platform) -> None:
        """`choices` holds the degree, the format, and the options that the user is able to change."""
        self.choices = choices
        self.platform = platform
        self.format = FORMAT.read(choices["format"])
        self.style = styles.STYLE.read(choices.get("style", styles.STYLE.default))
        self._check_style()
        self._check_degree()
        self.design = reading.read_design(**{**choices, "format": self.format})
        self.sheet = styles.sheet_of(self.design)
        self.dimensions = FORMATS[self.format].dimensions(self.design, platform)

    def _check_style(self) -> None:
        """Raise an error if the style does not come in this format."""
        formats = styles.STYLES[self.style].formats
        if self.format not in formats:
            cause = f"The {self.style} style comes as {' or '.join(map(str.upper, formats))}."
            suited = [name for name, style in styles.STYLES.items() if self.format in style.formats]
            fixes = try_values("format", formats), *(try_values("style", [name]) for name in suited)
            raise DesignError("style", "format for style", cause, *fixes)

    def _check_degree(self) -> None:
        """Raise an error if the degree is too high for this format on this platform."""
        degree = options.DEGREE.read(self.choices["degree"])
        highest = self.platform.highest_degree.get(self.format, options.DEGREE.high)
        # On a page, such as A4, detail that is too fine to see is left out. So any degree will do.
        has_page = tidy(str(self.choices.get("page", ""))) != ""
        if degree > highest and not has_page:
            cause = f"{self.format.upper()} goes up to degree {highest} {self.platform.name}."
            other_formats = try_values("format", styles.STYLES[self.style].formats)
            fixes = try_lower_degree(degree), ANY_PAGE, other_formats
            raise DesignError("degree", "degree for format", cause, *fixes)

    def problems(self) -> Iterator[Problem]:
        """Yield the problems that deserve a warning."""
        for check in (*styles.STYLES[self.style].checks, *FORMATS[self.format].checks):
            yield from check(self.design)

    def write(self) -> platforms.FileJob:
        """Return the generator that writes the file."""
        return FORMATS[self.format].write(self.design, self.platform)


def checked_export(choices: Mapping[str, str], platform: platforms.Platform) -> Export:
    """Return the export, or raise an InputError whose message says what would work instead."""
    try:
        return Export(choices, platform)
    except DesignError as error:
        error.args = (message(error.problem, choices, platform),)
        raise


def warnings(export: Export) -> list[str]:
    """Return the export's warnings as sentences, each with its advice."""
    return [message(problem, export.choices, export.platform) for problem in export.problems()]


def message(problem: Problem, choices: Mapping[str, str], platform: platforms.Platform) -> str:
    """Return the problem's cause, followed by the changes that remove it on this platform."""
    return Adviser(problem, choices, lambda changed: Export(changed, platform).problems()).message()
