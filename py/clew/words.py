"""Helpers for writing numbers in English sentences."""


def counted(number: int, noun: str) -> str:
    """Return a number with its noun in the singular or plural, as in "1 step" or "1,024 steps"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
