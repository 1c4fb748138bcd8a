"""Numbers in sentences."""


def counted(number: int, one: str) -> str:
    """As in "1 step" and "1,024 steps"."""
    return f"{number:,} {one if number == 1 else f'{one}s'}"
