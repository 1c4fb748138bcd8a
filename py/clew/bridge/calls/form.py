"""A bridge call that the number fields of every page's form share.

The − and + buttons beside a field must know what number it holds, even if that was typed as "1,000"
or "1e3". The page asks here, so that numbers are parsed in only one place.
"""

from clew import InputError, parameters
from clew.bridge import offered

ANY_NUMBER = parameters.Whole("number", "A number", 0, 0, 0, "")
"""A parameter that is used only for its parser, so its range does not matter."""


@offered
def number_in(text: str) -> float | None:
    """Return the whole number in a field's text, as JavaScript would hold it, or else None."""
    try:
        return float(ANY_NUMBER.number_in(text))
    except InputError:
        return None
