"""A bridge call that the number fields of every page's form share."""

from clew.bridge import offered
from clew.errors import InputError
from clew.parameters import Whole

ANY_NUMBER = Whole("number", "A number", 0, 0, 0, "")


@offered
def number_in(text: str) -> float | None:
    """Parse a field's text as a whole number, without checking its range. Return None if it is not
    one.
    """
    try:
        return float(ANY_NUMBER.number_in(text))
    except InputError:
        return None
