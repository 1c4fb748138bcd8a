"""Choices as a file: whether they can be one, what it will measure, and the file itself."""

from collections.abc import Iterator, Mapping

from clew.knot.choices.complaints import A_PAGE, Complaint, DesignError, any_of, lower_degree
from clew.knot.choices.options import DEGREE, PAGE
from clew.knot.files.formats import FORMAT, FORMATS
from clew.knot.files.places import Place
from clew.knot.files.png import Writing
from clew.knot.styles.reading import read_design
from clew.knot.styles.table import STYLE, STYLES, sheet_of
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
