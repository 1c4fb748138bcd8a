"""Numbers in sentences."""


def counted(number: int, one: str, several: str = "") -> str:
    """As in "1 step" and "1,024 steps"."""
    return f"{number:,} {one if number == 1 else several or f'{one}s'}"
