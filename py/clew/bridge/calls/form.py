"""A bridge call that the number fields of every page's form share.

The − and + buttons beside a field must know what number it holds, even if that was typed as "1,000"
or "1e3". The page asks here, so that numbers are parsed in only one place. A page's JavaScript can
call each function that is marked `@offered`, with JSON in and out.
"""

from clew.bridge import offered
from clew.errors import InputError
from clew.parameters import Whole

ANY_NUMBER = Whole("number", "A number", 0, 0, 0, "")
"""A parameter that is used only for its parser, so its range does not matter."""


@offered
def number_in(text: str) -> float | None:
    """Parse a field's text as a whole number, without checking its range. Return None if it is not
    one.
    """
    try:
        return float(ANY_NUMBER.number_in(text))
    except InputError:
        return None
