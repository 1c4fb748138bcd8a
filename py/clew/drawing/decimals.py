"""Formats numbers for SVG, PDF and DXF files."""


def number(value: float, places: int = 3) -> str:
    """Format a number for a file, with no trailing zeros, exponent or minus zero.

    `places` is the most decimal places to show, and must be at least 1.
    """
    if isinstance(value, int):
        return str(value)
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def line_width(width: float) -> str:
    """Format a width to at least four significant figures, so that a hairline is not rounded to 0."""
    exponent = int(f"{width:e}".partition("e")[2])
    return number(width, max(3, 3 - exponent))
