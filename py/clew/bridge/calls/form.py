"""For any page's form."""

from clew.bridge import offered
from clew.errors import InputError
from clew.parameters import Whole

ANY_NUMBER = Whole("number", "A number", 0, 0, 0, "")


@offered
def number_in(text: str) -> float | None:
    """The whole number that a field's text is read as, if any, in range or not."""
    try:
        return float(ANY_NUMBER.number_in(text))
    except InputError:
        return None
