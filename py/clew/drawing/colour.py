"""Parses colours as people type them, and measures the contrast between two.

Every colour is converted to `#rrggbb`, so no typed text ever reaches a file.
"""

import re

import webcolors

from clew.errors import quoted

COLOURS = "a colour such as #b8281e, navy or rgb(184, 40, 30)"
"""What is accepted, for help and error messages."""
NEWER_NAMES = {"rebeccapurple": "#663399"}
"""The names added to CSS since level 3, which is the last that webcolors knows."""


def parse_colour(text: str) -> str:
    """Return a hex colour, a CSS name or `rgb(…)` as `#rrggbb`.

    Raises a ValueError whose message is only the cause. The caller puts it after "… must be a
    colour such as …:".
    """
    plain = text.lower()
    if found := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", plain):
        return str(webcolors.normalize_hex(f"#{found[1]}"))
    if found := re.fullmatch(r"rgb\( *([0-9]+)[ ,]+([0-9]+)[ ,]+([0-9]+) *\)", plain):
        channels = [int(channel) for channel in found.groups()]
        if max(channels) > 255:
            raise ValueError(f"{max(channels)} is more than 255")
        return f"#{bytes(channels).hex()}"
    name = plain.replace(" ", "")
    try:
        return NEWER_NAMES.get(name) or str(webcolors.name_to_hex(name))
    except ValueError:
        raise ValueError(f"{quoted(text)} is not" if text else "it is empty") from None


def luminance(colour: str) -> float:
    """Return WCAG's relative luminance, from 0 for black to 1 for white."""
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(a: str, b: str) -> float:
    """Return WCAG's contrast ratio, from 1 for equal lightness to 21 for black and white."""
    dark, light = sorted((luminance(a), luminance(b)))
    return (light + 0.05) / (dark + 0.05)
