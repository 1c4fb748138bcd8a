"""Choices as a file: whether they can be one, what it will measure, and the file itself."""

from collections.abc import Iterator, Mapping

from clew.drawing.length import Length
from clew.knot.choices.complaints import (
    A_PAGE,
    Complaint,
    DesignError,
    any_of,
    lower_degree,
    size_of,
)
from clew.knot.choices.options import DEGREE, PAGE, SIZE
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
        options = dict(choices)
        self.format = FORMAT.read(options.pop(FORMAT.name))
        self.style = STYLE.read(options.get(STYLE.name, STYLE.default))
        self._check_style()
        self._check_degree()
        self.design = read_design(**options)
        if place.asks_for_unit:
            self._check_unit()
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

    def _check_unit(self) -> None:
        for code, _, remedies in self._missing_unit():
            raise DesignError(SIZE.name, code, "The size needs its unit.", *remedies)

    def _missing_unit(self) -> Iterator[Complaint]:
        if self.design.lacks_unit and (size := self.design.size):
            width = Length(size.to("mm"), "mm")
            cause = f"A size with no unit is in pixels, so the knot is {width} wide."
            yield Complaint("size's unit", cause, [size_of(Length(size.amount, "mm"))])

    def complaints(self) -> Iterator[Complaint]:
        """What may disappoint in the file."""
        yield from self._missing_unit()
        for caution in (*STYLES[self.style].cautions, *FORMATS[self.format].cautions):
            yield from caution(self.design)

    def write(self) -> Writing:
        return FORMATS[self.format].write(self.design, self.place)
